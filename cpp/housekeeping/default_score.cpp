#include "housekeeping/default_score.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/correlation.hpp"
#include "numeric/each_row.hpp"
#include "numeric/logistic_regression.hpp"
#include "numeric/product.hpp"
#include "numeric/row_sets.hpp"
#include "numeric/signatures.hpp"
#include "numeric/standardise.hpp"
#include "numeric/statistics.hpp"

namespace gw {
namespace {

constexpr double kCost = 0.01;
constexpr int kNeighbours = 10;

/// The examples are the most abundant of their kind, so a model of them stops rewarding a level
/// that still tells the other genes apart. It is added back, at this weight against the model's.
constexpr double kLevelWeight = 0.5;

/// Each gene's mean correlation with the examples most like it, itself excluded.
std::vector<double> likeness_to(const Indices& examples, const Doubles& log2) {
  const Floats shapes = unit_rows(Floats(log2.cast<float>()));
  Floats correlations = product(shapes, transpose(View(shapes).with_rows(examples)));
  for (int j = 0; j < std::ssize(examples); ++j) correlations(examples[j], j) = -1;

  std::vector<double> likeness(log2.rows());
  for_each_row(log2.rows(), [&](int gene) {
    std::array<float, kNeighbours> nearest{};
    std::ranges::partial_sort_copy(correlations.row(gene), nearest, std::greater{});
    likeness[gene] = std::accumulate(nearest.begin(), nearest.end(), 0.0) / kNeighbours;
  });
  return likeness;
}

Doubles features_of(const Doubles& log2, const std::vector<GeneLevels>& levels,
                    const Indices& examples) {
  constexpr int kFeatures = 14;
  const Signatures signatures = peel_common_signature(log2);
  const std::vector<double> likeness = likeness_to(examples, log2);
  const std::vector<double> lowest_ranks = ranks(each(levels, &GeneLevels::lowest));
  const std::vector<double> middle_ranks = ranks(each(levels, &GeneLevels::middle));
  const auto uneven_if_silent = [](double tau) { return std::isnan(tau) ? 1 : tau; };

  Doubles features(log2.rows(), kFeatures);
  for_each_row(log2.rows(), [&](int i) {
    const GeneLevels& gene = levels[i];
    const auto [lowest, low, middle, high, highest] = gene.log2_quantiles;
    const double adjusted_sd = standard_deviation(signatures.adjusted.row(i));
    features.row(i) << lowest, low, middle, high, highest, gene.log2_sd, lowest_ranks[i],
        middle_ranks[i], uneven_if_silent(gene.tau), uneven_if_silent(gene.log2_tau),
        standard_deviation(signatures.raw.row(i)), adjusted_sd, std::log(adjusted_sd + 1e-3),
        likeness[i];
  });
  return features;
}

std::vector<double> untrained_score(const std::vector<GeneLevels>& levels,
                                    const Indices& expressed) {
  std::vector<double> scores;
  for (const GeneLevels& gene : levels) scores.push_back(gene.log2_quantiles[0]);
  const double bar = quantile(pick(scores, expressed), 0.75);
  for (double& score : scores) score -= bar;
  return scores;
}

}  // namespace

bool can_train_score(const Examples& examples, const Indices& expressed) {
  return examples.has_housekeeping() &&
         expressed.size() >= examples.housekeeping.size() + kFewestExamples;
}

std::vector<double> default_score(const Doubles& log2, const std::vector<GeneLevels>& levels,
                                  const Examples& examples, const Indices& expressed) {
  if (!can_train_score(examples, expressed)) return untrained_score(levels, expressed);
  const std::vector<bool> is_example = pick(mask_of(examples.housekeeping, log2.rows()), expressed);
  const auto log_odds = [&](const Doubles& features) {
    const Doubles z = standardised(features, expressed);
    return fit_balanced_logistic(z(expressed, Eigen::placeholders::all), is_example, kCost)
        .log_odds(z);
  };

  Doubles parts(log2.rows(), 2);
  parts.col(0) = log_odds(features_of(log2, levels, examples.housekeeping));
  for (int i = 0; i < log2.rows(); ++i) parts(i, 1) = levels[i].log2_mean;
  // The second fit only puts the blend back on the scale of log odds.
  const Eigen::VectorXd scores =
      log_odds(standardised(parts, expressed) * Eigen::Vector2d(1, kLevelWeight));
  return {scores.begin(), scores.end()};
}

void rank_silent_last(std::vector<double>& scores, const Indices& expressed) {
  const double last = std::min(0.0, std::ranges::min(pick(scores, expressed))) - 1;
  const Indices silent = without(all_indices(static_cast<int>(scores.size())), expressed);
  for (const int gene : silent) scores[gene] = last;
}

}  // namespace gw
