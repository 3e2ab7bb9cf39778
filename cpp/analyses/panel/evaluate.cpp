#include <algorithm>
#include <cmath>

#include "analyses/panel/contest.hpp"
#include "numeric/error.hpp"
#include "numeric/random.hpp"
#include "panel/assessment/interval_coverage.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

/// Enough pairs for a figure.
constexpr int kSampledPairs = 30'000;

/// A measure of nothing, such as a correlation of constants, is left out of the summary.
void set_if_defined(Result& result, const std::string& name, double measure) {
  if (!std::isnan(measure)) result.set(name, measure);
}

/// Looks closer at the evaluated method: each fold's panel and model, its predictions and
/// intervals.
class Inspector {
 public:
  Inspector(const Request& request, const TrainingData& data, const Trials& trials)
      : request_(request),
        genes_(data.changes.genes),
        trials_(trials),
        coverage_(data.compendium.genes()) {}

  void inspect(const Split& split, const Predictor& predictor,
               const RegressionOptions& regression) {
    const std::string& fold = trials_.fold_names[&split - trials_.splits.data()];
    for (const int gene : predictor.panel) panels_.append({fold, genes_[gene]});
    folds_.append({fold, split.training.columns(), split.held_out.columns(),
                   regression.penalty.value_or(kMissing), regression.taper.value_or(kMissing),
                   std::sqrt(row_squares(predictor.loadings).sum())});
    if (!request_.options.flag("intervals")) {
      sample_pairs(split, predictor.panel, predict_held_out(predictor, split.held_out));
      return;
    }
    Floats measured = Floats::Constant(predictor.genes(), split.held_out.columns(), NAN);
    measured(predictor.panel, Eigen::placeholders::all) =
        split.held_out.with_rows(predictor.panel).copy();
    const Reliability reliability =
        held_out_reliability(split.training, predictor.panel, regression, request_.seed());
    const Extrapolation extrapolation = extrapolate(predictor, reliability, measured);
    coverage_.add(split.held_out, predictor.panel, extrapolation);
    sample_pairs(split, predictor.panel, extrapolation.values);
  }

  void report(Result& result) {
    result.add_table("predictions", std::move(pairs_));
    result.add_table("folds", std::move(folds_));
    result.add_table("fold_panels", std::move(panels_));
    if (!request_.options.flag("intervals")) return;
    if (std::isnan(coverage_.share_held())) return;
    result.set("interval_coverage", coverage_.share_held());
    int third = 0;
    for (const char* name : {"low", "middle", "high"}) {
      set_if_defined(result, std::string("interval_coverage_") + name + "_variance",
                     coverage_.share_held_in_third(third++));
    }
    result.findings.push_back("Its 90% prediction intervals held " +
                              percent(coverage_.share_held()) + " of the true values.");
  }

 private:
  void sample_pairs(const Split& split, const Indices& panel, const Floats& predicted) {
    const std::vector<bool> is_measured = mask_of(panel, split.held_out.rows());
    const double wanted = 1.0 * kSampledPairs / static_cast<double>(trials_.splits.size());
    const double chance = wanted / static_cast<double>(predicted.size());
    Random random(request_.seed());
    for (int gene = 0; gene < predicted.rows(); ++gene) {
      for (int j = 0; j < predicted.cols() && !is_measured[gene]; ++j) {
        if (random.uniform() >= chance || std::isnan(split.held_out(gene, j))) continue;
        pairs_.append({genes_[gene], trials_.columns[split.held_out_columns[j]],
                       split.held_out(gene, j), predicted(gene, j)});
      }
    }
  }

  const Request& request_;
  const Names& genes_;
  const Trials& trials_;
  IntervalCoverage coverage_;
  Table pairs_ = Table::with_header({"gene", "column", "measured", "predicted"});
  Table panels_ = Table::with_header({"fold", "gene"});
  Table folds_ = Table::with_header(
      {"fold", "training_columns", "held_out_columns", "penalty", "taper", "weight_norm"});
};

void report_pathways(const std::vector<Standing>& standings, int pathways, Result& result) {
  Table coverage =
      Table::with_header({"method", "pathways", "covered", "covered_min", "covered_max",
                          "mean_coverage", "median_coverage", "mean_multiplicity"});
  Table calls = Table::with_header(
      {"method", "direction", "observed", "predicted", "both", "recall", "precision"});
  for (const auto& [name, size, pooled, parts] : standings) {
    if (pooled.panels == 0) continue;
    const auto covered = [](const Scorecard& card) { return card.coverage[0] / card.panels; };
    const auto [least, most] = std::ranges::minmax(parts, {}, covered);
    const Eigen::Array4d means = pooled.coverage / pooled.panels;
    coverage.append(
        {name, pathways, means[0], covered(least), covered(most), means[1], means[2], means[3]});
    const double draws = 1.0 * pooled.panels / standings[0].pooled.panels;
    for (const int direction : {0, 1}) {
      const Eigen::Array3d counts = pooled.calls.row(direction) / draws;
      calls.append({name, direction == 0 ? "up" : "down", counts[0], counts[1], counts[2],
                    counts[2] / counts[0], counts[2] / counts[1]});
    }
  }
  result.add_table("coverage", std::move(coverage));
  result.add_table("pathway_recall", std::move(calls));
  set_if_defined(result, "pathway_pearson", standings[0].pooled.pathways.pooled_pearson());
}

void summarise(const std::vector<Standing>& standings, const Trials& trials, Result& result) {
  const Standing& own = standings[0];
  const double error = own.pooled.genes.relative_error();
  result.set("method", own.name);
  result.set("size", own.size);
  result.set("relative_error", error);
  set_if_defined(result, "pearson", own.pooled.genes.pooled_pearson());
  result.findings.push_back(
      "On " + trials.held_out + ", " + counted(own.size, "gene") +
      (own.size == 1 ? " leaves " : " leave ") + percent(error) +
      " of all genes' squared change unexplained; predicting no change leaves 100%.");
  Names others;
  for (const Standing& standing : standings) {
    const double other = standing.pooled.genes.relative_error();
    if (standing.name == "ois+pcr") {
      result.set("paper_relative_error", other);
      if (&standing != &own) others.push_back(percent(other) + " for the paper's method");
    }
    if (standing.name.starts_with("random")) {
      result.set("random_relative_error", other);
      others.push_back(percent(other) + " for random panels");
    }
  }
  result.findings.push_back("That compares with " + listed(others) + " of the same size.");
}

void evaluate_method(const Request& request, Result& result) {
  const TrainingData data = training_data(request, result);
  std::optional<Indices> panel;
  if (request.has("panel")) panel = given_panel(request, result, data);
  if (panel.has_value() == (request.options.has("size") || request.options.has("add"))) {
    throw InputError(
        "Give either a panel to evaluate (panel), or the size of the panels to design (size).");
  }
  const DesignOptions design =
      design_options(request, result, data, panel ? static_cast<int>(panel->size()) : 0);
  const Trials trials = trials_of(request, result, data);

  Inspector inspector(request, data, trials);
  const EvaluationOptions options{{design.requirements.size},
                                  design.requirements.pathways,
                                  all_pathways(request, data.index),
                                  design.requirements.genes_per_pathway,
                                  request.seed(),
                                  [&](const auto&... seen) { inspector.inspect(seen...); }};
  const std::vector<Standing> standings =
      evaluate(trials.splits, contenders_of(request, result, data, design, panel), options);
  result.tables.emplace(result.tables.begin(), "metrics",
                        metrics_table(standings, trials, request.has("pathways")));
  summarise(standings, trials, result);
  if (request.has("pathways")) report_pathways(standings, options.all_pathways.size(), result);
  inspector.report(result);

  const double redone = standings[1].pooled.genes.relative_error();
  if (panel && !request.has("test") && standings[0].pooled.genes.relative_error() < redone) {
    result.findings.insert(result.findings.begin() + 1,
                           "If this panel was chosen on these data, that figure is too good: "
                           "choosing it anew in each fold leaves " +
                               percent(redone) + ".");
  }
}

const Analysis registered("evaluate", evaluate_method);

}  // namespace
}  // namespace gw
