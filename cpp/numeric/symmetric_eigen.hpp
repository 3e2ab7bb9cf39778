#pragma once

#include "numeric/tridiagonal.hpp"

namespace gw {

/// All eigenvalues of a symmetric matrix, and as many eigenvectors as then turn out to be needed.
class SymmetricEigen {
 public:
  explicit SymmetricEigen(Floats symmetric);

  /// Largest first.
  const Eigen::VectorXd& values() const { return values_; }

  /// How many eigenvalues stand clear of the rounding of single precision.
  int rank() const;

  /// In rows.
  Floats leading_vectors(int count) const;

 private:
  Tridiagonal form_;
  /// The eigenvalues of form_, which is scaled to keep clear of overflow and underflow.
  Eigen::VectorXd scaled_values_;
  Eigen::VectorXd values_;
};

}  // namespace gw
