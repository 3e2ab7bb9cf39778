#include "tissues/marker_tests.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/distributions.hpp"
#include "numeric/each_row.hpp"
#include "numeric/moderated_variance.hpp"
#include "numeric/sorted.hpp"
#include "tissues/elevation.hpp"

namespace gw {
namespace {

/// Keeps t finite where a split explains everything.
constexpr double kLeastVariance = 1e-20;

/// Tests the top 1, 2, ... groups against the rest, up to half of them. The groups were sorted
/// first, so each p-value is multiplied by the number of ways to choose that many.
class SplitTest {
 public:
  SplitTest(int groups, double degrees) : distribution_(degrees) {
    for (int i = 1; i <= groups / 2; ++i) log_ways_.push_back(log_choose(groups, i));
  }

  GeneSplit at(int active, double t) const {
    return {active, std::min(0.0, log_ways_[active - 1] + distribution_.log_upper_tail(t))};
  }

  /// `t_of(active, difference of means)` is called for each split in turn.
  template <class Statistic>
  GeneSplit best(const std::vector<double>& sorted, Statistic t_of) const {
    struct Candidate {
      int active;
      double t;
      double log_p_floor;
    };
    std::vector<Candidate> candidates;
    const int count = static_cast<int>(sorted.size());
    const double centre = mean(sorted);
    double excess = 0;
    double highest_t = 0;
    for (int i = 1; i <= count / 2; ++i) {
      excess += sorted[i - 1] - centre;
      const double t = t_of(i, excess / i + excess / (count - i));
      if (t <= highest_t) continue;
      highest_t = t;
      const double floor = log_ways_[i - 1] + distribution_.log_tail_floor(t);
      if (floor < 0) candidates.push_back({i, t, floor});
    }
    // Exact tails are costly, and the floors rule out nearly all.
    std::ranges::sort(candidates, {}, &Candidate::log_p_floor);
    GeneSplit best;
    for (const Candidate& candidate : candidates) {
      if (candidate.log_p_floor >= best.log_p) break;
      const GeneSplit split = at(candidate.active, candidate.t);
      if (split.log_p < best.log_p) best = split;
    }
    return best;
  }

 private:
  StudentT distribution_;
  std::vector<double> log_ways_;
};

double variance_of_difference(int active, int count) {
  return 1.0 / active + 1.0 / (count - active);
}

/// From the median over the genes that are expressed, as silent ones hardly vary.
double typical_variance(const Doubles& log2) {
  std::vector<double> spreads;
  for (const auto& row : log2.rowwise()) {
    if (row.maxCoeff() >= 1) spreads.push_back(standard_deviation(row));
  }
  if (spreads.empty()) return 1;
  const auto degrees = static_cast<double>(log2.cols() - 1);
  return std::max(kLeastVariance,
                  std::pow(median(spreads), 2) * degrees / chi_squared_quantile(0.5, degrees));
}

std::vector<double> variances_within_tissues(const Replicates& replicates, int degrees) {
  return map_rows(replicates.log2, [&](const auto& row) {
    double squares = 0;
    for (const Indices& columns : replicates.of_tissue) {
      double sum = 0;
      for (const int j : columns) sum += row[j];
      for (const int j : columns) squares += std::pow(row[j] - sum / columns.size(), 2);
    }
    return squares > kLeastVariance ? squares / degrees : 0;
  });
}

}  // namespace

double cost_of_choice(int active, int groups) {
  double shares = 0;
  for (int i = 1; i <= groups / 2; ++i) shares += 1.0 / i;
  return std::max(1, active) * shares;
}

std::vector<GeneSplit> split_by_spread(const Doubles& reduced) {
  const int count = reduced.cols();
  const SplitTest test(count, count - 2);
  return map_rows(reduced, [&](const auto& row) {
    const double squares = (row.array() - row.mean()).square().sum();
    return test.best(descending(row), [&](int active, double difference) {
      const double between = difference * difference / variance_of_difference(active, count);
      return std::sqrt(between / std::max(kLeastVariance, (squares - between) / (count - 2)));
    });
  });
}

std::vector<GeneSplit> split_by_fold(const Doubles& group_log2) {
  const int count = group_log2.cols();
  const double variance = typical_variance(group_log2);
  const SplitTest test(count, static_cast<double>(group_log2.rows()));
  return map_rows(group_log2, [&](const auto& row) {
    const std::vector<double> sorted = descending(row);
    std::vector<double> levels;
    for (const double value : sorted) levels.push_back(std::exp2(value));
    const int active = elevation_of(levels, {}).tissues;
    if (active == 0) return GeneSplit{};
    const std::span values(sorted);
    const double difference = mean(values.first(active)) - mean(values.subspan(active));
    return test.at(active,
                   difference / std::sqrt(variance * variance_of_difference(active, count)));
  });
}

std::vector<GeneSplit> split_by_replicates(const Doubles& group_log2, const Groups& groups,
                                           const Replicates& replicates) {
  const int degrees = static_cast<int>(replicates.log2.cols() - std::ssize(replicates.of_tissue));
  if (degrees == 0) return {};
  const std::vector<double> variances = variances_within_tissues(replicates, degrees);
  if (std::ranges::count_if(variances, [](double v) { return v > 0; }) < 2) return {};
  const ModeratedVariances moderated = moderate_variances(variances, degrees);

  // The variance of each group's mean, where that of a sample is 1.
  std::vector<double> uncertainty;
  for (const Indices& members : groups) {
    double sum = 0;
    for (const int tissue : members) sum += 1.0 / replicates.of_tissue[tissue].size();
    uncertainty.push_back(sum / std::pow(members.size(), 2));
  }
  const int count = group_log2.cols();
  const double total = mean(uncertainty) * count;

  const SplitTest test(count, moderated.degrees);
  std::vector<GeneSplit> splits(group_log2.rows());
  for_each_row(group_log2.rows(), [&](int gene) {
    const Indices order = descending_order(group_log2.row(gene));
    double of_active = 0;
    splits[gene] = test.best(descending(group_log2.row(gene)), [&](int active, double difference) {
      of_active += uncertainty[order[active - 1]];
      const double of_difference =
          of_active / std::pow(active, 2) + (total - of_active) / std::pow(count - active, 2);
      return difference / std::sqrt(moderated.variances[gene] * of_difference);
    });
  });
  return splits;
}

}  // namespace gw
