#pragma once

#include <optional>

#include "numeric/product.hpp"

namespace gw {

struct ComponentOptions {
  /// Keep the fewest components that hold this share of the sum of squares.
  double share = 0.9;
  /// A matrix whose shorter side is longer gets subspace iteration, whose cost grows with the
  /// number of components and not with the cube of that side. Its last components are approximate.
  int exact_up_to = 4500;
  /// Each costs two passes over the matrix.
  int refinements = 2;
  /// If set, the refinements see only this many random columns for each axis of the subspace.
  std::optional<int> columns_per_axis;
  /// The subspace is doubled if the kept components fill more of it; the fuller, the rougher.
  double fullest = 0.6;
  /// Of the passes over the matrix. kRough is ample for components that hold 90%.
  Precision precision = Precision::kSingle;
};

/// The matrix is about `loadings' * scores`. Centre it first, for PCA proper.
struct Components {
  /// Components x the matrix's rows, orthonormal.
  Floats loadings;
  /// Components x the matrix's columns.
  Floats scores;
  /// The share of the sum of squares in each component that was computed, kept or not.
  Eigen::VectorXd shares;

  int count() const { return static_cast<int>(loadings.rows()); }
};

Components principal_components(const View& matrix, const ComponentOptions& options = {});

}  // namespace gw
