#pragma once

#include "panel/model/panel_solver.hpp"
#include "panel/model/reliability.hpp"

namespace gw {

struct Extrapolation {
  /// Genes x columns. Measured values pass through.
  Floats values;
  /// Of the 90% intervals; 0 for measured values.
  Floats half_widths;
  SolvedPanel panel;
  /// For each gene, its held-out R-squared less what missing panel genes cost, over the columns.
  Eigen::VectorXf r_squared;
  /// For each column: the share of the predictable variance that its missing panel genes cost,
  Eigen::VectorXd lost_shares;
  /// and what its intervals were multiplied by for its fit to the model.
  Eigen::VectorXd interval_scales;
};

/// `measured` is the model's genes x columns, NaN wherever nothing was measured.
Extrapolation extrapolate(const Predictor& predictor, const Reliability& reliability,
                          const View& measured);

enum class Suitability { kSuits, kDoubtful, kUnsuited };

/// How well hidden panel genes were predicted in the user's own data.
struct SelfCheck {
  double r_squared = kMissing;
  Eigen::VectorXd r_squared_of_column;
  Suitability verdict = Suitability::kUnsuited;
};

/// The verdict rests on the given columns: controls have no response to predict.
SelfCheck self_check(const Floats& panel_values, const Floats& hidden,
                     const Indices& judged_columns, double expected_r_squared);

}  // namespace gw
