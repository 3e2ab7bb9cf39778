#include "panel/assessment/interval_coverage.hpp"

#include "numeric/statistics.hpp"

namespace gw {

IntervalCoverage::IntervalCoverage(int genes)
    : held_(Eigen::ArrayXd::Zero(genes)),
      tried_(held_),
      moments_(Eigen::ArrayX3d::Zero(genes, 3)) {}

void IntervalCoverage::add(const View& truth, const Indices& panel,
                           const Extrapolation& extrapolation) {
  const std::vector<bool> is_measured = mask_of(panel, truth.rows());
  for (int gene = 0; gene < truth.rows(); ++gene) {
    const Eigen::RowVectorXf row = truth.row(gene);
    const auto present = static_cast<double>((!row.array().isNaN()).count());
    const Eigen::RowVectorXd known = gaps_as_zeros(row).cast<double>();
    moments_.row(gene) += Eigen::Array<double, 1, 3>(present, known.sum(), known.squaredNorm());
    if (is_measured[gene]) continue;
    const auto misses = (extrapolation.values.row(gene) - row).array().abs();
    held_[gene] +=
        static_cast<double>((misses <= extrapolation.half_widths.row(gene).array()).count());
    tried_[gene] += present;
  }
}

double IntervalCoverage::share_held_in_third(int third) const {
  const Eigen::ArrayXd counts = moments_.col(0).max(1);
  const Eigen::ArrayXd variances = moments_.col(2) / counts - (moments_.col(1) / counts).square();
  const int genes = static_cast<int>(held_.size());
  return share_among(
      pick(ascending_order(variances), index_range(third * genes / 3, (third + 1) * genes / 3)));
}

}  // namespace gw
