#pragma once

#include <utility>

#include "numeric/view.hpp"

namespace gw {

/// A matrix or its transpose, as one side of a product.
struct Factor {
  Factor(View matrix, bool is_transposed = false)
      : view(std::move(matrix)), transposed(is_transposed) {}
  Factor(const Floats& matrix) : Factor(View(matrix)) {}

  int rows() const { return transposed ? view.columns() : view.rows(); }
  int columns() const { return transposed ? view.rows() : view.columns(); }

  View view;
  bool transposed;
};

inline Factor transpose(const Factor& factor) { return {factor.view, !factor.transposed}; }

/// A block of a row-major matrix, as a View.
inline View view_of(const Eigen::Ref<const Floats>& block) {
  return {block.data(), static_cast<int>(block.rows()), static_cast<int>(block.cols()),
          static_cast<int>(block.outerStride())};
}

// Threads share out the result and never a sum, so every thread count gives the same bits.

enum class Precision {
  kSingle,
  /// In 16-bit whole numbers: twice as fast, and wrong by about 1e-5 of the two vectors' lengths.
  kRough
};

Floats product(const Factor& a, const Factor& b, Precision precision = Precision::kSingle);

/// a times its own transpose, in half the time.
Floats gram(const Factor& a, Precision precision = Precision::kSingle);

/// Copies what lies below the diagonal to above it.
void mirror_lower_triangle(Floats& square);

struct ProductOptions {
  float scale = 1;
  /// Leaves what lies above the diagonal undefined.
  bool lower_triangle_only = false;
  Precision precision = Precision::kSingle;
};

/// result += scale * a * b.
void add_product(const Factor& a, const Factor& b, Eigen::Ref<Floats> result,
                 const ProductOptions& options = {});

}  // namespace gw
