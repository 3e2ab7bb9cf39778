#pragma once

#include <vector>

#include "panel/model/predictor.hpp"

namespace gw {

/// Columns that lack the same places of the panel.
struct GapPattern {
  Indices missing;
  Indices columns;
};

std::vector<GapPattern> gap_patterns(const Floats& panel_values);

/// Panel x columns.
struct SolvedPanel {
  /// Each gap holds its conditional mean, given the column's measured genes.
  Floats completed;
  /// Each measured value as the others predict it when it is hidden; NaN for gaps.
  Floats hidden;
  /// For each column, the root mean square of those predictions' errors, in each gene's own SDs.
  Eigen::VectorXd surprise;
};

/// Reasons about some panel genes from the others, by the panel's covariance.
SolvedPanel solve_panel(const Predictor& predictor, const Floats& panel_values);

struct Conditional {
  /// Missing x panel: the missing genes' means are this times the measured values, both centred.
  Floats weights;
  /// Missing x missing: what stays unknown.
  Floats covariance;
};

Conditional conditional_of(const Predictor& predictor, const Indices& missing);

/// Every gene's prediction from held-out values of all genes, of which it sees the panel's only.
Floats predict_held_out(const Predictor& predictor, const View& held_out);

}  // namespace gw
