#pragma once

#include "numeric/view.hpp"

namespace gw {

/// A linear map from the panel's fold changes to every gene's.
struct Predictor {
  Indices panel;
  /// For each gene; zero except in principal component regression.
  Eigen::VectorXf centres;
  /// The weights, genes x panel, are `loadings * basis`, or just `loadings` if `basis` has no
  /// columns. The panel's own rows are zero.
  Floats loadings;
  Floats basis;
  /// Of the panel. With `penalty` added to its diagonal, it says what a missing panel gene did.
  Floats covariance;
  float penalty = 0;
  /// The inverse of that sum.
  Floats precision;
  /// For each gene, the variance of its prediction under that covariance.
  Eigen::VectorXf predicted_variances;

  int genes() const { return static_cast<int>(centres.size()); }
  int size() const { return static_cast<int>(panel.size()); }
  bool is_factored() const { return basis.cols() > 0; }

  /// Also works out the precision, so the covariance comes first.
  void set_penalty(float value);

  /// Genes x columns, from panel x columns without gaps. The panel's values pass through.
  Floats predict(const Floats& panel_values) const;

  /// The weights' columns for some places in the panel.
  Floats weights_of(const Indices& places) const;
};

}  // namespace gw
