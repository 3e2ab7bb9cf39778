#include "analyses/panel/memory_needs.hpp"

#include <algorithm>

namespace gw {
namespace {

constexpr double kFloat = sizeof(float);

/// The panel's covariance, its factor and its inverse, or the tuning's two blocks for each fold.
double panel_algebra_bytes(double panel) { return kFloat * panel * (8 * panel + 5000); }

}  // namespace

double design_bytes(const Shape& shape, Selection method, std::optional<int> folds) {
  const auto [genes, columns, panel] = shape;
  const double picks = kFloat * genes * panel;
  if (method == Selection::kRandom) return picks;
  if (method == Selection::kGreedy) return picks + kFloat * genes * (std::min(genes, 4096.0) + 512);
  const double fold_columns = columns / (folds ? *folds : std::clamp(columns / 100, 1.0, 20.0));
  const double subspace = std::min(genes, columns) / 7;
  return std::max({picks, 2 * genes * genes + kFloat * (genes + fold_columns) * fold_columns,
                   kFloat * subspace * (genes + columns + 4 * subspace)});
}

double training_bytes(const Shape& shape) {
  const double held_out = std::min(shape.columns, 750.0);
  const double testing = kFloat * shape.genes * (shape.panel + 4 * held_out);
  return std::max(design_bytes(shape, Selection::kGreedy), testing) +
         panel_algebra_bytes(shape.panel);
}

double extrapolation_bytes(const Shape& shape) {
  return kFloat * shape.genes * (shape.panel + 5 * shape.columns) +
         panel_algebra_bytes(shape.panel);
}

void require_memory_for_pathways(int genes, int columns, int pathways, double bytes_per_score) {
  require_memory({1.0 * genes, 1.0 * columns},
                 [&](const Shape& shape) { return bytes_per_score * pathways * shape.columns; });
}

}  // namespace gw
