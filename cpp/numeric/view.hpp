#pragma once

#include <cmath>
#include <vector>

#include "numeric/dense.hpp"
#include "numeric/row_store.hpp"

namespace gw {

/// Chosen rows and columns of a float matrix that lives elsewhere, perhaps with gaps filled, rows
/// centred and columns scaled, in that order. It copies no values, so folds and clusters of the
/// largest matrix cost next to nothing.
class View {
 public:
  View() = default;
  View(const RowStore<float>& store);
  View(const Floats& matrix) : View(matrix.data(), matrix.rows(), matrix.cols(), matrix.cols()) {}
  View(const float* first, int rows, int columns, int stride);

  int rows() const { return static_cast<int>(rows_.size()); }
  int columns() const { return width_; }
  float operator()(int row, int column) const {
    float value = rows_[row][columns_.empty() ? column : columns_[column]];
    if (!fillings_.empty() && std::isnan(value)) value = fillings_[row];
    return (value - centres_[row]) * (scales_.empty() ? 1 : scales_[column]);
  }

  View with_rows(const Indices& rows) const;
  View with_columns(const Indices& columns) const;

  /// The same values less each row's mean.
  View centred() const;

  /// Each NaN replaced by the mean of its row's other values, or by 0 if there are none.
  View with_gaps_filled() const;

  View with_column_scales(std::vector<float> scales) const;

  /// Writes `count` values of a row, from column `first` on.
  void copy_row(int row, int first, int count, float* out) const;
  /// Brings those values towards the cache. WebAssembly has no prefetch, so it reads a few.
  void fetch(int row, int first, int count) const;
  Eigen::RowVectorXf row(int row) const;
  Floats copy() const;

  /// What `centred` took from each row.
  const std::vector<float>& centres() const { return centres_; }

 private:
  std::vector<const float*> rows_;
  std::vector<float> centres_;
  std::vector<float> fillings_;  // Empty leaves gaps as they are.
  std::vector<float> scales_;    // Empty stands for ones.
  Indices columns_;              // Empty stands for the first `width_`.
  int width_ = 0;
};

/// An array expression, so use it at once.
template <class Values>
auto gaps_as_zeros(const Values& values) {
  return values.array().isNaN().select(0, values.array());
}

/// Each row's, or each column's, sum of squares.
Eigen::VectorXd row_squares(const View& view);
Eigen::VectorXd column_squares(const View& view);

}  // namespace gw
