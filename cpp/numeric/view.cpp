#include "numeric/view.hpp"

#include <atomic>
#include <cmath>
#include <utility>

#include "numeric/parallel.hpp"

namespace gw {
namespace {

constexpr int kRowsPerTask = 256;

}  // namespace

View::View(const RowStore<float>& store) : centres_(store.rows()), width_(store.columns()) {
  for (int i = 0; i < store.rows(); ++i) rows_.push_back(store.row(i));
}

View::View(const float* first, int rows, int columns, int stride)
    : rows_(rows, first), centres_(rows), width_(columns) {
  for (ptrdiff_t i = 0; i < rows && columns > 0; ++i) rows_[i] += i * stride;
}

View View::with_rows(const Indices& rows) const {
  View view;
  view.scales_ = scales_;
  view.columns_ = columns_;
  view.width_ = width_;
  view.rows_ = pick(rows_, rows);
  view.centres_ = pick(centres_, rows);
  if (!fillings_.empty()) view.fillings_ = pick(fillings_, rows);
  return view;
}

View View::with_columns(const Indices& columns) const {
  View view = *this;
  view.columns_ = columns_.empty() ? columns : pick(columns_, columns);
  view.width_ = static_cast<int>(columns.size());
  if (!scales_.empty()) view.scales_ = pick(scales_, columns);
  if (view.columns_ == all_indices(view.width_)) view.columns_.clear();
  return view;
}

View View::centred() const {
  View view = *this;
  parallel_blocks(rows(), kRowsPerTask, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) {
      view.centres_[i] += static_cast<float>(row(i).cast<double>().mean());
    }
  });
  return view;
}

View View::with_gaps_filled() const {
  std::vector<float> means(rows());
  std::atomic<bool> has_gaps = false;
  parallel_blocks(rows(), kRowsPerTask, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) {
      const Eigen::RowVectorXf values = row(i);
      if (!std::isnan(values.sum())) continue;
      has_gaps = true;
      const auto present = std::max<Eigen::Index>(1, width_ - values.array().isNaN().count());
      means[i] = gaps_as_zeros(values).sum() / static_cast<float>(present);
    }
  });
  View view = *this;
  if (has_gaps) view.fillings_ = std::move(means);
  return view;
}

View View::with_column_scales(std::vector<float> scales) const {
  View view = *this;
  view.scales_ = std::move(scales);
  return view;
}

void View::copy_row(int row, int first, int count, float* out) const {
  const float* values = rows_[row];
  const float centre = centres_[row];
  if (columns_.empty()) {
    for (int j = 0; j < count; ++j) out[j] = values[first + j] - centre;
  } else {
    for (int j = 0; j < count; ++j) out[j] = values[columns_[first + j]] - centre;
  }
  if (!fillings_.empty()) {
    const float filling = fillings_[row] - centre;
    for (int j = 0; j < count; ++j) out[j] = std::isnan(out[j]) ? filling : out[j];
  }
  if (!scales_.empty()) {
    const float* scales = &scales_[first];
    for (int j = 0; j < count; ++j) out[j] *= scales[j];
  }
}

void View::fetch(int row, int first, int count) const {
  constexpr int kPerCacheLine = 16;
  const volatile float* values = rows_[row];
  for (int j = first; j < first + count; j += kPerCacheLine) {
    (void)values[columns_.empty() ? j : columns_[j]];
  }
}

Eigen::RowVectorXf View::row(int row) const {
  Eigen::RowVectorXf values(width_);
  copy_row(row, 0, width_, values.data());
  return values;
}

Floats View::copy() const {
  Floats matrix(rows(), width_);
  parallel_blocks(rows(), kRowsPerTask, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) copy_row(i, 0, width_, matrix.row(i).data());
  });
  return matrix;
}

Eigen::VectorXd row_squares(const View& view) {
  Eigen::VectorXd squares(view.rows());
  parallel_blocks(view.rows(), kRowsPerTask, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) squares[i] = view.row(i).cast<double>().squaredNorm();
  });
  return squares;
}

Eigen::VectorXd column_squares(const View& view) {
  constexpr int kColumnsPerTask = 512;
  Eigen::VectorXd squares = Eigen::VectorXd::Zero(view.columns());
  parallel_blocks(view.columns(), kColumnsPerTask, [&](int begin, int end) {
    Eigen::VectorXf part(end - begin);
    for (int i = 0; i < view.rows(); ++i) {
      view.copy_row(i, begin, end - begin, part.data());
      squares.segment(begin, end - begin) += part.cwiseAbs2().cast<double>();
    }
  });
  return squares;
}

}  // namespace gw
