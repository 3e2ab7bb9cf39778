#include "tissues/chance_markers.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/random.hpp"
#include "numeric/statistics.hpp"

namespace gw {
namespace {

constexpr int kMostDraws = 5000;
constexpr int kMostValues = 4'000'000;

/// Made-up genes with an SD of 1. The seed is fixed, so that an atlas has one list of markers.
Doubles noise_in(int groups) {
  Random random(0);
  Doubles noise(std::min(kMostDraws, kMostValues / groups), groups);
  for (auto row : noise.rowwise()) {
    for (double& value : row) value = random.normal();
    row /= standard_deviation(row);
  }
  return noise;
}

/// The log2 fold change that comes with a lead of one SD in the tested values.
double fold_per_lead(Values tested, Values log2) {
  return pearson(tested, log2) * standard_deviation(log2);
}

}  // namespace

double chance_markers(const std::vector<GeneSplit>& splits, const Doubles& reduced,
                      const Doubles& group_log2, const MarkerLimits& limits) {
  const Doubles noise = noise_in(reduced.cols());
  const std::vector<GeneSplit> noise_splits = split_by_spread(noise);
  std::vector<double> leads;
  std::vector<double> log_p;
  for (int draw = 0; draw < noise.rows(); ++draw) {
    const GeneSplit& split = noise_splits[draw];
    log_p.push_back(split.log_p);
    if (split.active == 0 || std::exp(split.log_p) > limits.p) continue;
    const Parting parting = part(noise.row(draw), noise.row(draw), split.active);
    if (parting.gap >= limits.gap) leads.push_back(parting.log2_fold);
  }
  std::ranges::sort(leads);

  // Genes that look as flat as the flatter half of the noise stand for all that are noise.
  const double flat = median(log_p);
  const auto flat_draws = std::ranges::count_if(log_p, [&](double value) { return value >= flat; });
  double passes = 0;
  for (int gene = 0; gene < std::ssize(splits); ++gene) {
    if (splits[gene].log_p < flat) continue;
    const double fold = fold_per_lead(reduced.row(gene), group_log2.row(gene));
    // One more, since a pass may be too rare to be among the draws.
    passes += 1;
    if (fold > 0) passes += leads.end() - std::ranges::lower_bound(leads, limits.log2_fold / fold);
  }
  return passes / static_cast<double>(flat_draws);
}

}  // namespace gw
