#include "numeric/principal_components.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "numeric/parallel.hpp"
#include "numeric/product.hpp"
#include "numeric/progress.hpp"
#include "numeric/random.hpp"
#include "numeric/symmetric_eigen.hpp"

namespace gw {
namespace {

int count_to_keep(const SymmetricEigen& eigen, double total, const ComponentOptions& options) {
  int count = 0;
  for (double held = 0; count < eigen.rank() && held < options.share * total; ++count) {
    held += eigen.values()[count];
  }
  return count;
}

Eigen::VectorXd shares_of(const SymmetricEigen& eigen, double total) {
  return eigen.values().head(eigen.rank()) / total;
}

Components exact_components(const View& matrix, double total, const ComponentOptions& options) {
  const bool is_wide = matrix.rows() <= matrix.columns();
  const SymmetricEigen eigen(gram(Factor(matrix, !is_wide), options.precision));
  const int count = count_to_keep(eigen, total, options);
  Floats vectors = eigen.leading_vectors(count);
  if (is_wide) {
    Floats scores = product(vectors, matrix, options.precision);
    return {std::move(vectors), std::move(scores), shares_of(eigen, total)};
  }
  const Eigen::VectorXf lengths = eigen.values().head(count).cwiseSqrt().cast<float>();
  Floats loadings = product(vectors, transpose(matrix), options.precision);
  loadings.array().colwise() /= lengths.array();
  vectors.array().colwise() *= lengths.array();
  return {std::move(loadings), std::move(vectors), shares_of(eigen, total)};
}

/// Replaces `rows` by `mixing * rows`, a slab at a time so as to need no second copy.
void mix_rows(const Floats& mixing, Floats& rows, Precision precision) {
  constexpr int kSlab = 3072;
  for (int first = 0; first < rows.cols(); first += kSlab) {
    auto slab = rows.middleCols(first, std::min<int>(kSlab, rows.cols() - first));
    slab.topRows(mixing.rows()) = product(mixing, view_of(slab), precision);
  }
  rows.conservativeResize(mixing.rows(), Eigen::NoChange);
}

/// Makes the rows an orthonormal basis of their span, and so turns them towards its main axes.
void orthonormalise(Floats& rows, Precision precision) {
  for (auto row : rows.rowwise()) row.normalize();
  const SymmetricEigen eigen(gram(rows, precision));
  Floats mixing = eigen.leading_vectors(eigen.rank());
  mixing.array().colwise() /= eigen.values().head(eigen.rank()).cwiseSqrt().cast<float>().array();
  mix_rows(mixing, rows, precision);
}

/// Random signed sums of the columns, each column in a few of them: one cheap pass.
Floats sketch_of_columns(const View& matrix, int size) {
  constexpr int kSumsPerColumn = 4;
  Random random(0);
  Indices sums(static_cast<size_t>(matrix.columns()) * kSumsPerColumn);
  for (size_t i = 0; i < sums.size(); ++i) sums[i] = static_cast<int>(i % (2 * size_t(size)));
  random.shuffle(sums);
  Floats sketch(size, matrix.rows());
  parallel_blocks(matrix.rows(), 64, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) {
      const Eigen::RowVectorXf row = matrix.row(i);
      Eigen::VectorXf parts = Eigen::VectorXf::Zero(2 * ptrdiff_t{size});
      for (size_t k = 0; k < sums.size(); ++k) parts[sums[k]] += row[k / kSumsPerColumn];
      sketch.col(i) = parts.head(size) - parts.tail(size);
    }
  });
  return sketch;
}

/// Leaving out fewer than a third would save less than the scattered reading costs.
View refining_columns(const View& matrix, int size, const ComponentOptions& options) {
  const int wanted = size * options.columns_per_axis.value_or(0);
  if (wanted == 0 || 3 * wanted > 2 * matrix.columns()) return matrix;
  Indices columns = Random(1).sample(all_indices(matrix.columns()), wanted);
  std::ranges::sort(columns);
  return matrix.with_columns(columns);
}

/// Nothing if a subspace of that size holds too little.
std::optional<Components> components_in_subspace(const View& matrix, double total, int size,
                                                 const ComponentOptions& options) {
  Floats basis = sketch_of_columns(matrix, size);
  const View sample = refining_columns(matrix, size, options);
  for (int pass = 0;; ++pass) {
    const bool refines = pass < options.refinements;
    const Stage stage("", 1.0 / (options.refinements + 1));
    orthonormalise(basis, options.precision);
    Floats scores = product(basis, refines ? sample : matrix, options.precision);
    const SymmetricEigen eigen(gram(scores, options.precision));
    stage.report(0.5);
    if (refines) {
      // Along their own axes the rows stay nearly orthogonal, which single precision needs.
      basis.resize(0, 0);
      mix_rows(eigen.leading_vectors(eigen.rank()), scores, options.precision);
      basis = product(scores, transpose(sample), options.precision);
      continue;
    }
    const int count = count_to_keep(eigen, total, options);
    const bool holds_enough = eigen.values().head(count).sum() >= options.share * total;
    if (!holds_enough || count > options.fullest * size) return std::nullopt;
    const Floats rotation = eigen.leading_vectors(count);
    mix_rows(rotation, basis, options.precision);
    mix_rows(rotation, scores, options.precision);
    return Components{std::move(basis), std::move(scores), shares_of(eigen, total)};
  }
}

}  // namespace

Components principal_components(const View& matrix, const ComponentOptions& options) {
  const double total = row_squares(matrix).sum();
  if (total == 0) return {Floats(0, matrix.rows()), Floats(0, matrix.columns())};
  const int side = std::min(matrix.rows(), matrix.columns());
  if (side > options.exact_up_to) {
    // Large real matrices need about 8% as many components as they have rows.
    const int first_size = std::max(std::min(side / 7, matrix.rows() / 11), 16);
    for (int size = first_size; size < 0.6 * side; size *= 2) {
      if (auto found = components_in_subspace(matrix, total, size, options))
        return std::move(*found);
    }
  }
  return exact_components(matrix, total, options);
}

}  // namespace gw
