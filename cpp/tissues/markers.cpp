#include "tissues/markers.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "numeric/each_row.hpp"

namespace gw {
namespace {

/// How far each gene stands out in a group, in the other groups' standard deviations. Their median
/// over genes is added, so that a gene cannot win by being flat elsewhere.
class Scorer {
 public:
  explicit Scorer(const Doubles& values)
      : values_(values),
        others_(static_cast<double>(values.cols() - 1)),
        means_(values.rowwise().mean()),
        squares_((values.colwise() - means_).rowwise().squaredNorm()),
        damping_(values.cols()) {
    parallel_for(values.cols(), [&](int group) {
      std::vector<double> spreads(values.rows());
      for (int gene = 0; gene < values.rows(); ++gene) spreads[gene] = spread(gene, group);
      const double typical = median(spreads);
      damping_[group] = typical > 1e-6 ? typical : 1;
    });
  }

  double score(int gene, int group) const {
    return lead(gene, group) / (spread(gene, group) + damping_[group]);
  }

 private:
  double lead(int gene, int group) const {
    return (values_(gene, group) - means_[gene]) * (others_ + 1) / others_;
  }

  double spread(int gene, int group) const {
    if (others_ < 2) return 0;
    const double own = lead(gene, group) * (values_(gene, group) - means_[gene]);
    return std::sqrt(std::max(0.0, squares_[gene] - own) / (others_ - 1));
  }

  const Doubles& values_;
  double others_;
  Eigen::VectorXd means_;
  Eigen::VectorXd squares_;
  std::vector<double> damping_;
};

double difference_of_means(Values values, const Indices& order, int active) {
  double top = 0;
  double rest = 0;
  for (int i = 0; i < std::ssize(order); ++i) (i < active ? top : rest) += values[order[i]];
  return top / active - rest / static_cast<double>(order.size() - active);
}

}  // namespace

Parting part(Values tested, Values log2, int active) {
  const Indices order = descending_order(tested);
  const double step = tested[order[active - 1]] - tested[order[active]];
  return {Indices(order.begin(), order.begin() + active),
          step / difference_of_means(tested, order, active),
          difference_of_means(log2, order, active)};
}

std::vector<Marker> call_markers(const std::vector<GeneSplit>& splits, const Doubles& tested,
                                 const Doubles& group_log2, const MarkerLimits& limits) {
  std::vector<double> p;
  std::vector<double> strict_p;
  for (const GeneSplit& split : splits) {
    p.push_back(std::exp(split.log_p));
    strict_p.push_back(std::min(1.0, p.back() * cost_of_choice(split.active, tested.cols())));
  }
  const std::vector<double> fdr = benjamini_hochberg(p);
  const std::vector<double> strict_fdr = benjamini_hochberg(strict_p);
  const Scorer scorer(tested);

  std::vector<Marker> markers;
  for (int gene = 0; gene < std::ssize(splits); ++gene) {
    const int active = splits[gene].active;
    if (active == 0 || p[gene] > limits.p || fdr[gene] > limits.fdr) continue;
    if (strict_fdr[gene] > limits.strict_fdr) continue;
    const auto [groups, gap, log2_fold] = part(tested.row(gene), group_log2.row(gene), active);
    if (gap < limits.gap || log2_fold < limits.log2_fold) continue;
    for (const int group : groups) {
      markers.push_back({gene, group, active, p[gene], fdr[gene], strict_fdr[gene], gap, log2_fold,
                         scorer.score(gene, group)});
    }
  }
  std::ranges::sort(markers, {}, [](const Marker& marker) {
    return std::tuple(marker.group, -marker.score, marker.gene);
  });
  return markers;
}

}  // namespace gw
