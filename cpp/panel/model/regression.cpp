#include "panel/model/regression.hpp"

#include <algorithm>
#include <utility>

#include "numeric/parallel.hpp"
#include "numeric/symmetric_eigen.hpp"
#include "panel/covariance.hpp"

namespace gw {
namespace {

/// The paper's ratio of the last kept eigenvalue to the first.
constexpr double kPcrCutOff = 0.01;

/// Methods without a penalty still need one to solve for missing panel genes.
constexpr double kGapPenalty = 0.03;

/// The weights are the genes' covariance with the panel, times the panel's precision.
Predictor fit_ridge(const Compendium& compendium, const Indices& panel, double penalty,
                    double taper) {
  const Covariance covariance(compendium);
  Predictor predictor{panel, Eigen::VectorXf::Zero(compendium.genes())};
  predictor.covariance = covariance.among(panel, taper);
  predictor.set_penalty(absolute_penalty(penalty, predictor.covariance));
  predictor.loadings = covariance.between(all_indices(compendium.genes()), panel, taper,
                                          precision_for(covariance.factor()));
  predictor.basis = predictor.precision;
  return predictor;
}

/// Multiplies the two factors out, a block of genes at a time, and notes what each gene is due.
void settle_ridge(Predictor& predictor) {
  predictor.predicted_variances.resize(predictor.genes());
  parallel_blocks(predictor.genes(), 768, [&](int begin, int end) {
    auto between = predictor.loadings.middleRows(begin, end - begin);
    const Floats weights = product(view_of(between), predictor.basis);
    predictor.predicted_variances.segment(begin, end - begin) =
        weights.cwiseProduct(between).rowwise().sum();
    between = weights;
  });
  predictor.basis.resize(0, 0);
}

/// Few comparisons span few directions, in which the weights take less room.
void factor_along_axes(Predictor& predictor) {
  const SymmetricEigen eigen(predictor.covariance);
  predictor.basis = eigen.leading_vectors(eigen.rank());
  predictor.loadings = product(predictor.loadings, transpose(predictor.basis));
}

Predictor fit_components(const Compendium& compendium, const Indices& panel, bool is_pcr) {
  const View values = is_pcr ? compendium.filled.centred() : compendium.filled;
  const View measured = values.with_rows(panel);
  const auto columns = static_cast<float>(values.columns());
  Predictor predictor{panel,
                      Eigen::Map<const Eigen::VectorXf>(values.centres().data(), values.rows())};
  predictor.covariance = gram(measured) / columns;
  predictor.set_penalty(absolute_penalty(kGapPenalty, predictor.covariance));
  const SymmetricEigen eigen(predictor.covariance);
  const Eigen::ArrayXd eigenvalues = eigen.values().head(eigen.rank());
  const auto kept = (eigenvalues >= (is_pcr ? kPcrCutOff * eigen.values()[0] : 0)).count();
  const Eigen::ArrayXf variances = eigenvalues.head(kept).cast<float>();

  predictor.basis = eigen.leading_vectors(static_cast<int>(kept));
  const Floats scores =
      product(predictor.basis, measured).array().colwise() / (variances * columns);
  predictor.loadings = product(values, transpose(scores), precision_for(values));
  predictor.predicted_variances =
      (predictor.loadings.array().square().rowwise() * variances.transpose()).rowwise().sum();
  return predictor;
}

}  // namespace

float absolute_penalty(double penalty, const Floats& covariance) {
  return static_cast<float>(penalty * std::max<double>(covariance.diagonal().mean(), 1e-30));
}

Precision precision_for(const View& values) {
  return values.columns() >= 2048 ? Precision::kRough : Precision::kSingle;
}

Predictor fit_for_trial(const Compendium& compendium, const Indices& panel,
                        const RegressionOptions& tuned_options) {
  if (tuned_options.method == Regression::kRidge) {
    return fit_ridge(compendium, panel, tuned_options.penalty.value(), tuned_options.taper.value());
  }
  return fit_components(compendium, panel, tuned_options.method == Regression::kPcr);
}

Predictor fit_predictor(const Compendium& compendium, const Indices& panel,
                        const RegressionOptions& tuned_options) {
  Predictor predictor = fit_for_trial(compendium, panel, tuned_options);
  if (tuned_options.method == Regression::kRidge) {
    settle_ridge(predictor);
    if (tuned_options.taper == 0 && 2 * compendium.columns() <= predictor.size()) {
      factor_along_axes(predictor);
    }
  } else if (2 * predictor.basis.rows() > predictor.size()) {
    predictor.loadings = product(predictor.loadings, predictor.basis);
    predictor.basis.resize(0, 0);
  }
  for (const int gene : panel) predictor.loadings.row(gene).setZero();
  return predictor;
}

}  // namespace gw
