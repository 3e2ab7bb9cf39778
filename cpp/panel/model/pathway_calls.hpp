#pragma once

#include <cstdint>
#include <vector>

#include "genesets/indexed_sets.hpp"
#include "panel/model/panel_solver.hpp"

namespace gw {

struct PathwayCallOptions {
  double fdr = 0.05;
  /// The least mean log2 fold change, beyond that of all genes, that is worth a call.
  double least_effect = 0.1;
  uint32_t seed = 1;
  /// For each column.
  std::vector<bool> is_control;
  /// For each column, its self-check's R-squared. That much of it is response and not noise, so the
  /// null shrinks to the rest. Where it is not positive, calls are held to a fifth of the FDR.
  Eigen::VectorXd r_squared;
};

/// Pathways x columns.
struct PathwayCalls {
  /// The pathway's mean log2 fold change less that of all genes.
  Doubles effects;
  Doubles p;
  Doubles fdr;
  /// 1 for up, -1 for down, else 0.
  Eigen::MatrixXi calls;
  bool used_controls = false;
};

/// Predicted genes are not independent evidence: each repeats the panel. So a pathway's effect is
/// compared with the effects that the same model makes of noise: the column's measured values,
/// shuffled among its genes. Given three controls or more, it must also stand out from theirs.
PathwayCalls call_pathways(const Predictor& predictor, const View& measured,
                           const Floats& extrapolated, const IndexedSets& pathways,
                           const PathwayCallOptions& options);

}  // namespace gw
