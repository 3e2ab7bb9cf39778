#include "numeric/symmetric_eigen.hpp"

#include <Eigen/Eigenvalues>
#include <cmath>
#include <utility>

#include "numeric/parallel.hpp"
#include "numeric/random.hpp"

namespace gw {
namespace {

/// Eigenvalues nearer than this, in a matrix whose largest entry is 1, have their vectors made
/// orthogonal by force. For the others, double precision sees to it.
constexpr double kCloseGap = 1e-9;
constexpr double kSmallestPivot = 1e-14;

/// T - shift, factored by Gaussian elimination with row exchanges.
class ShiftedTridiagonal {
 public:
  ShiftedTridiagonal(const Tridiagonal& form, double shift) : rows_(form.diagonal.size()) {
    const int size = static_cast<int>(rows_.size());
    const auto beside = [&](int i) { return i < size - 1 ? form.off_diagonal[i] : 0; };
    Row current{form.diagonal[0] - shift, beside(0)};
    for (int i = 0; i < size; ++i) {
      Row next = i < size - 1 ? Row{beside(i), form.diagonal[i + 1] - shift, beside(i + 1)} : Row{};
      const bool exchanged = std::abs(next.pivot) > std::abs(current.pivot);
      if (exchanged) std::swap(current, next);
      if (std::abs(current.pivot) < kSmallestPivot) current.pivot = kSmallestPivot;
      const double factor = next.pivot / current.pivot;
      rows_[i] = {current.pivot, current.second, current.third, factor, exchanged};
      current = {next.second - factor * current.second, next.third - factor * current.third};
    }
  }

  /// `x` has two spare zeros at its end.
  void solve(Eigen::RowVectorXd& x) const {
    const int size = static_cast<int>(rows_.size());
    for (int i = 0; i < size - 1; ++i) {
      if (rows_[i].exchanged) std::swap(x[i], x[i + 1]);
      x[i + 1] -= rows_[i].factor * x[i];
    }
    for (int i = size - 1; i >= 0; --i) {
      x[i] = (x[i] - rows_[i].second * x[i + 1] - rows_[i].third * x[i + 2]) / rows_[i].pivot;
    }
  }

 private:
  struct Row {
    double pivot = 0;
    double second = 0;
    double third = 0;
    double factor = 0;
    bool exchanged = false;
  };
  std::vector<Row> rows_;
};

}  // namespace

SymmetricEigen::SymmetricEigen(Floats symmetric) {
  const float largest = symmetric.cwiseAbs().maxCoeff();
  if (largest > 0) symmetric /= largest;
  form_ = tridiagonalise(std::move(symmetric));
  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver;
  solver.computeFromTridiagonal(form_.diagonal, form_.off_diagonal, Eigen::EigenvaluesOnly);
  scaled_values_ = solver.eigenvalues().reverse();
  values_ = scaled_values_ * largest;
}

int SymmetricEigen::rank() const {
  return static_cast<int>((values_.array() > 1e-6 * std::max(values_[0], 0.0)).count());
}

Floats SymmetricEigen::leading_vectors(int count) const {
  const auto size = values_.size();
  Indices run_starts = indices_where(count, [&](int k) {
    return k == 0 || scaled_values_[k - 1] - scaled_values_[k] > kCloseGap;
  });
  run_starts.push_back(count);

  Floats vectors(count, size);
  parallel_for(static_cast<int>(run_starts.size()) - 1, [&](int run) {
    Random random(0, run);
    std::vector<Eigen::RowVectorXd> found;
    for (int k = run_starts[run]; k < run_starts[run + 1]; ++k) {
      const ShiftedTridiagonal shifted(form_, scaled_values_[k]);
      Eigen::RowVectorXd x = Eigen::RowVectorXd::Zero(size + 2);
      for (double& value : x.head(size)) value = random.uniform() - 0.5;
      for (int iteration = 0; iteration < 3; ++iteration) {
        shifted.solve(x);
        for (const auto& earlier : found) x -= earlier.dot(x) * earlier;
        x.normalize();
      }
      // Far tails would slow later arithmetic as denormal floats.
      vectors.row(k) = (x.head(size).array().abs() < 1e-15).select(0, x.head(size)).cast<float>();
      found.push_back(std::move(x));
    }
  });
  reflect_back(form_, vectors);
  return vectors;
}

}  // namespace gw
