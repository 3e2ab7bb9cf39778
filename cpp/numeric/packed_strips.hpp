#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "numeric/product.hpp"
#include "numeric/product_kernel.hpp"

namespace gw {

/// One side of a product, turned so that the sums run along its rows.
struct Side {
  const View& view;
  bool transposed;
  Precision precision;

  int rows() const { return transposed ? view.columns() : view.rows(); }
  int columns() const { return transposed ? view.rows() : view.columns(); }

  /// The columns that are packed together, which fill 1 KB a row.
  int slab_width() const { return precision == Precision::kRough ? 512 : 256; }
};

/// A block of a side, laid out for the product kernel. Its buffers are reused.
class PackedStrips {
 public:
  static constexpr int kMostRows = 256;

  /// Takes one slab of up to `most` rows, from `first_row` on. A rough side's rows are each brought
  /// to the greatest length whose products cannot overflow, in 16 bits.
  void pack(const Side& side, int first_row, int most, int slab);

  int first_row() const { return first_row_; }
  int rows() const { return rows_; }
  int steps() const { return steps_; }

  template <class Word>
  kernel::Strips<Word> strips() const {
    return {std::get<std::vector<Word>>(words_).data(), kernel::strips_for(rows_),
            ptrdiff_t{steps_} * kernel::kStrip};
  }

  /// For each row, what a packed 1 stands for.
  const std::array<float, kMostRows>& units() const { return units_; }

 private:
  int first_row_ = 0;
  int rows_ = 0;
  int steps_ = 0;
  std::tuple<std::vector<float>, std::vector<int32_t>> words_;
  std::array<float, kMostRows> units_{};
};

}  // namespace gw
