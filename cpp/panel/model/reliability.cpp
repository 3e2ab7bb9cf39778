#include "panel/model/reliability.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/parallel.hpp"
#include "numeric/progress.hpp"
#include "numeric/random.hpp"
#include "numeric/statistics.hpp"
#include "panel/design/greedy_panel.hpp"
#include "panel/model/panel_solver.hpp"

namespace gw {
namespace {

constexpr double kIntervalShare = 0.9;

/// A gene with fewer held-out values borrows the widest intervals of the others.
constexpr int kFewestValues = 5;

/// Selection cannot fit the quirks of so many studies, and redoing it would be most of the work.
constexpr int kStudiesBeyondFitting = 2000;

/// Held-out errors of one way of choosing panels.
struct Trial {
  /// Genes x held-out columns; NaN for gaps. A panel gene's is its error when hidden.
  Floats errors;
  std::vector<double> surprises;
  /// For each gene, over the columns where it has a value.
  Eigen::ArrayXd squared_errors;
  Eigen::ArrayXd squared_values;
  double unmeasured_error = 0;
  double panel_error = 0;
  double panel_squares = 0;

  double panel_r_squared() const { return panel_squares > 0 ? 1 - panel_error / panel_squares : 0; }
};

Eigen::ArrayXd squares_without_gaps(const Floats& values) {
  return row_squares(Floats(gaps_as_zeros(values)));
}

/// Each split has its panel.
Trial run_trial(const std::vector<Split>& splits, const std::vector<Indices>& panels,
                const RegressionOptions& options) {
  const int genes = splits[0].training.genes();
  Trial trial{Floats(genes, 0), {}, Eigen::ArrayXd::Zero(genes), Eigen::ArrayXd::Zero(genes)};
  for (size_t k = 0; k < splits.size(); ++k) {
    const Split& split = splits[k];
    const Stage stage("", 1.0 / static_cast<double>(splits.size()));
    const Indices& panel = panels[k];
    const Predictor predictor = fit_for_trial(split.training, panel, options);
    const Floats truth = split.held_out.copy();
    const SolvedPanel solved = solve_panel(predictor, truth(panel, Eigen::placeholders::all));
    Floats errors = predictor.predict(solved.completed);
    errors(panel, Eigen::placeholders::all) = solved.hidden;
    errors -= truth;

    const Eigen::ArrayXd squared_errors = squares_without_gaps(errors);
    const Eigen::ArrayXd squared_values = squares_without_gaps(truth);
    trial.squared_errors += squared_errors;
    trial.squared_values += squared_values;
    trial.unmeasured_error += squared_errors.sum() - squared_errors(panel).sum();
    trial.panel_error += squared_errors(panel).sum();
    trial.panel_squares += squared_values(panel).sum();
    trial.errors.conservativeResize(genes, trial.errors.cols() + errors.cols());
    trial.errors.rightCols(errors.cols()) = errors;
    trial.surprises.insert(trial.surprises.end(), solved.surprise.begin(), solved.surprise.end());
  }
  return trial;
}

/// A gene's absolute errors, each divided by its column's scale.
std::vector<double> scaled_errors(const Trial& trial, int gene, const std::vector<float>& scales) {
  std::vector<double> errors;
  errors.reserve(scales.size());
  for (int j = 0; j < trial.errors.cols(); ++j) {
    const float error = trial.errors(gene, j);
    if (!std::isnan(error)) errors.push_back(std::abs(error) / scales[j]);
  }
  return errors;
}

std::vector<float> scales_of(const Trial& trial, const Reliability& reliability) {
  std::vector<float> scales;
  for (const double surprise : trial.surprises) scales.push_back(reliability.scale_of(surprise));
  return scales;
}

Eigen::VectorXf half_widths_of(const Trial& trial, const Reliability& reliability) {
  const std::vector<float> scales = scales_of(trial, reliability);
  Eigen::VectorXf widths = Eigen::VectorXf::Constant(trial.errors.rows(), -1);
  const int fewest = std::min<int>(kFewestValues, trial.errors.cols());
  parallel_blocks(static_cast<int>(widths.size()), 256, [&](int begin, int end) {
    for (int gene = begin; gene < end; ++gene) {
      const std::vector<double> errors = scaled_errors(trial, gene, scales);
      if (std::ssize(errors) < fewest) continue;
      // The rank that a further value stays under 90% of the time.
      const auto count = static_cast<double>(errors.size());
      const double level = (kIntervalShare * (count + 1) - 1) / (count - 1);
      widths[gene] = static_cast<float>(quantile(errors, std::min(level, 1.0)));
    }
  });
  return (widths.array() < 0).select(std::max(widths.maxCoeff(), 0.0F), widths);
}

/// What the intervals would have to be multiplied by to hold for this trial's errors.
double widening_for(const Trial& trial, const Reliability& reliability) {
  const std::vector<float> scales = scales_of(trial, reliability);
  std::vector<double> ratios{1};
  for (const int gene : spread_indices(static_cast<int>(trial.errors.rows()), 2000)) {
    const float width = reliability.half_widths[gene];
    if (width == 0) continue;
    for (const double error : scaled_errors(trial, gene, scales)) ratios.push_back(error / width);
  }
  return std::max(1e-6, quantile(ratios, kIntervalShare));
}

/// By what factors a panel's trial understates the errors, having been chosen on the same data.
struct Optimism {
  double squared_errors = 1;
  double half_widths = 1;
  double panel_errors = 1;
};

/// Greedy panels are tried on folds that their selection saw, and on folds that it did not. The
/// given panel is charged the difference as far as it has come from a random panel towards them.
Optimism optimism_of(const Trial& given, int size, const std::vector<Split>& splits,
                     const RegressionOptions& options, const Reliability& reliability,
                     uint32_t seed) {
  const Stage stage("Allowing for the choice of panel", 0.7);
  struct Outcome {
    double error;
    double widening;
    double panel_error;
  };
  const auto outcome_of = [&](const std::vector<Indices>& panels) {
    const Stage part("", 0.15);
    const Trial trial = run_trial(splits, panels, options);
    return Outcome{trial.unmeasured_error, widening_for(trial, reliability),
                   1 - trial.panel_r_squared()};
  };
  const int genes = splits[0].training.genes();
  std::vector<Indices> panels(splits.size(), Random(seed).sample(all_indices(genes), size));
  const Outcome random = outcome_of(panels);
  if (given.unmeasured_error >= random.error) return {};

  for (size_t k = 0; k < splits.size(); ++k) {
    const Stage part("", 0.55 / static_cast<double>(splits.size()));
    panels[k] = greedy_panel(splits[k].training, Requirements::none(size, genes)).genes();
  }
  const Outcome unseen = outcome_of(panels);
  std::ranges::rotate(panels, panels.begin() + 1);
  const Outcome seen = splits.size() > 1
                           ? outcome_of(panels)
                           : Outcome{given.unmeasured_error, 1, 1 - given.panel_r_squared()};
  if (seen.error == 0 || seen.error >= std::min(unseen.error, random.error)) return {};
  const double share = (random.error - given.unmeasured_error) / (random.error - seen.error);
  const auto charged = [&](double ratio) {
    return ratio > 1 ? 1 + std::min(share, 1.5) * (ratio - 1) : 1;
  };
  return {charged(unseen.error / seen.error), charged(unseen.widening / seen.widening),
          charged(unseen.panel_error / std::max(seen.panel_error, 1e-9))};
}

}  // namespace

float Reliability::scale_of(double surprise) const {
  // A column that fits perfectly, such as all zeros, still has some doubt.
  constexpr double kFloor = 0.1;
  const double relative = surprise / usual_surprise;
  return static_cast<float>(std::sqrt(kFloor + (1 - kFloor) * relative * relative));
}

Reliability held_out_reliability(const Compendium& compendium, const Indices& panel,
                                 const RegressionOptions& tuned_options, uint32_t seed) {
  const std::vector<Split> splits = inner_splits(compendium, seed);
  Trial given;
  {
    const Stage stage("Testing on held-out studies", 0.3);
    given = run_trial(splits, std::vector(splits.size(), panel), tuned_options);
  }
  Reliability reliability;
  reliability.usual_surprise = static_cast<float>(std::max(median(given.surprises), 1e-6));
  reliability.half_widths = half_widths_of(given, reliability);
  given.errors.resize(0, 0);

  const Optimism optimism = compendium.study_count() >= kStudiesBeyondFitting
                                ? Optimism{}
                                : optimism_of(given, static_cast<int>(panel.size()), splits,
                                              tuned_options, reliability, seed);
  const double inflation = optimism.squared_errors;
  reliability.half_widths *= static_cast<float>(optimism.half_widths);
  reliability.panel_r_squared =
      static_cast<float>(1 - optimism.panel_errors * (1 - given.panel_r_squared()));
  const Eigen::ArrayXd r_squared = 1 - inflation * given.squared_errors / given.squared_values;
  reliability.r_squared = (given.squared_values > 0).select(r_squared, kMissing).cast<float>();
  const double unmeasured_squares = given.squared_values.sum() - given.panel_squares;
  if (unmeasured_squares > 0) {
    reliability.overall_r_squared =
        static_cast<float>(1 - inflation * given.unmeasured_error / unmeasured_squares);
  }
  return reliability;
}

}  // namespace gw
