#pragma once

#include <cstdint>
#include <optional>

#include "numeric/product.hpp"
#include "panel/compendium.hpp"
#include "panel/model/predictor.hpp"

namespace gw {

enum class Regression { kRidge, kPcr, kLeastSquares };

struct RegressionOptions {
  Regression method = Regression::kRidge;
  /// Ridge's penalty, as a multiple of the panel's mean eigenvalue, and its taper (see Covariance).
  /// `tuned` fills in those that are absent.
  std::optional<double> penalty;
  std::optional<double> taper;
};

/// Chooses ridge's open settings by cross-validation over whole studies.
RegressionOptions tuned(RegressionOptions options, const Compendium& compendium,
                        const Indices& panel, uint32_t seed);

Predictor fit_predictor(const Compendium& compendium, const Indices& panel,
                        const RegressionOptions& tuned_options);

/// The same predictions, sooner. Its weights are left as two factors and it lacks the predicted
/// variances, so it can be neither saved nor asked for intervals.
Predictor fit_for_trial(const Compendium& compendium, const Indices& panel,
                        const RegressionOptions& tuned_options);

/// What a penalty, as the options give it, adds to the diagonal of the panel's covariance.
float absolute_penalty(double penalty, const Floats& covariance);

/// Over many columns the 16-bit product's errors average out to a few parts in a million.
Precision precision_for(const View& values);

}  // namespace gw
