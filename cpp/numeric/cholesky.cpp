#include "numeric/cholesky.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/product.hpp"

namespace gw {
namespace {

constexpr int kBlock = 96;

/// No true pivot is under the ridge. Holding them to it keeps rounding from breaking the factor.
Floats inverse_factor_of(Doubles block, double ridge) {
  const auto size = block.rows();
  Doubles inverse = Doubles::Identity(size, size);
  for (int i = 0; i < size; ++i) {
    auto row = block.row(i);
    for (int j = 0; j < i; ++j) {
      row[j] = (row[j] - row.head(j).dot(block.row(j).head(j))) / block(j, j);
      inverse.row(i).head(j + 1) -= row[j] * inverse.row(j).head(j + 1);
    }
    row[i] = std::sqrt(std::max(row[i] - row.head(i).squaredNorm(), ridge));
    inverse.row(i) /= row[i];
  }
  return inverse.cast<float>();
}

}  // namespace

Cholesky::Cholesky(Floats symmetric, float ridge) : factor_(std::move(symmetric)) {
  factor_.diagonal().array() += ridge;
  for (int first = 0; first < size(); first += kBlock) {
    const int count = std::min(kBlock, size() - first);
    const int rest = size() - first - count;
    auto diagonal = factor_.block(first, first, count, count);
    auto below = factor_.block(first + count, first, rest, count);
    diagonal = inverse_factor_of(diagonal.cast<double>(), ridge);
    below = product(view_of(below), transpose(view_of(diagonal)));
    add_product(view_of(below), transpose(view_of(below)), factor_.bottomRightCorner(rest, rest),
                {.scale = -1, .lower_triangle_only = true});
  }
}

void Cholesky::substitute(int first, int count, Eigen::Ref<Floats> columns) const {
  const int rest = size() - first - count;
  auto rows = columns.middleRows(first, count);
  rows = product(view_of(factor_.block(first, first, count, count)), view_of(rows));
  add_product(view_of(factor_.block(first + count, first, rest, count)), view_of(rows),
              columns.bottomRows(rest), {.scale = -1});
}

Floats Cholesky::solve(Floats columns) const {
  for (int first = 0; first < size(); first += kBlock) {
    substitute(first, std::min(kBlock, size() - first), columns);
  }
  for (int first = (size() - 1) / kBlock * kBlock; first >= 0; first -= kBlock) {
    const int count = std::min(kBlock, size() - first);
    auto rows = columns.middleRows(first, count);
    rows = product(transpose(view_of(factor_.block(first, first, count, count))), view_of(rows));
    add_product(transpose(view_of(factor_.block(first, 0, count, first))), view_of(rows),
                columns.topRows(first), {.scale = -1});
  }
  return columns;
}

Floats Cholesky::inverse() const {
  // L's inverse is triangular too, so each step can leave out the columns to its right.
  Floats inverse_factor = Floats::Identity(size(), size());
  Floats inverse = Floats::Zero(size(), size());
  for (int first = 0; first < size(); first += kBlock) {
    const int end = std::min(first + kBlock, size());
    substitute(first, end - first, inverse_factor.leftCols(end));
    const View rows = view_of(inverse_factor.block(first, 0, end - first, end));
    add_product(transpose(rows), rows, inverse.topLeftCorner(end, end),
                {.lower_triangle_only = true});
  }
  mirror_lower_triangle(inverse);
  return inverse;
}

}  // namespace gw
