#pragma once

#include "numeric/dense.hpp"

namespace gw {

/// A positive semidefinite matrix with a positive `ridge` added to its diagonal, factored as LL'.
/// It works in blocks, so that nearly all its time goes to `product`.
class Cholesky {
 public:
  Cholesky(Floats symmetric, float ridge);

  /// The inverse times `columns`.
  Floats solve(Floats columns) const;
  Floats inverse() const;

 private:
  int size() const { return static_cast<int>(factor_.rows()); }

  /// One block's step in replacing `columns` by L's inverse times them.
  void substitute(int first, int count, Eigen::Ref<Floats> columns) const;

  /// L, with each block on its diagonal replaced by that block's inverse.
  Floats factor_;
};

}  // namespace gw
