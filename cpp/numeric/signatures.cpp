#include "numeric/signatures.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/parallel.hpp"
#include "numeric/standardise.hpp"

namespace gw {
namespace {

constexpr int kRowsPerTask = 1024;

/// A variance under this, of z-scores, is rounding error.
constexpr double kNoVariance = 1e-10;

Doubles correlations_of(const Doubles& z) {
  constexpr int kStrip = 16;
  const int count = z.cols();
  Doubles lower = Doubles::Zero(count, count);
  parallel_blocks(count, kStrip, [&](int begin, int end) {
    lower.block(begin, 0, end - begin, end).noalias() =
        z.middleCols(begin, end - begin).transpose() * z.leftCols(end);
  });
  Doubles correlations = lower.selfadjointView<Eigen::Lower>();
  correlations = (correlations / (z.rows() - 1)).cwiseMin(1).cwiseMax(-1);
  correlations.diagonal().setOnes();
  return correlations;
}

/// By power iteration: the leading eigenvalue dwarfs the rest wherever columns share anything.
Eigen::VectorXd leading_eigenvector(const Doubles& correlations) {
  constexpr int kMostSteps = 1000;
  // Slightly uneven, so that it cannot itself be a lesser eigenvector.
  Eigen::VectorXd vector = Eigen::VectorXd::LinSpaced(correlations.rows(), 1, 1.01).normalized();
  for (int step = 0; step < kMostSteps; ++step) {
    const Eigen::VectorXd next = (correlations * vector).normalized();
    const double change = (next - vector).norm();
    vector = next;
    if (change < 1e-14) break;
  }
  return vector.sum() < 0 ? Eigen::VectorXd(-vector) : vector;
}

}  // namespace

Eigen::VectorXd blend_weights(const Doubles& correlations, Blend blend) {
  Eigen::VectorXd weights = Eigen::VectorXd::Ones(correlations.rows());
  if (blend == Blend::kSingularVector) weights = leading_eigenvector(correlations);
  const double variance = weights.dot(correlations * weights);
  return weights * (variance > kNoVariance ? 1 / std::sqrt(variance) : 0);
}

Signatures peel_common_signature(const Doubles& values, Blend blend) {
  Signatures signatures;
  signatures.raw = standardised(values, all_indices(values.rows()));
  signatures.raw_similarity = correlations_of(signatures.raw);
  const Eigen::VectorXd weights = blend_weights(signatures.raw_similarity, blend);
  const Eigen::RowVectorXd loadings = signatures.raw_similarity * weights;
  const Eigen::RowVectorXd scales = loadings.unaryExpr(
      [](double r) { return 1 - r * r > kNoVariance ? 1 / std::sqrt(1 - r * r) : 0; });

  signatures.common.resize(values.rows());
  signatures.adjusted.resize(values.rows(), values.cols());
  parallel_blocks(values.rows(), kRowsPerTask, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) {
      const auto raw = signatures.raw.row(i);
      signatures.common[i] = raw.dot(weights);
      signatures.adjusted.row(i) = (raw - signatures.common[i] * loadings).cwiseProduct(scales);
    }
  });

  // Partial correlations need no second pass over the rows.
  const Doubles covariance = signatures.raw_similarity - loadings.transpose() * loadings;
  const Doubles scale_products = scales.transpose() * scales;
  signatures.similarity = covariance.cwiseProduct(scale_products).cwiseMin(1).cwiseMax(-1);
  signatures.similarity.diagonal().setOnes();
  return signatures;
}

Doubles sigmoid(const Doubles& z) {
  return z.unaryExpr([](double value) { return 1 / (1 + std::exp(-value)); });
}

}  // namespace gw
