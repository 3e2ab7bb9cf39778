#include "panel/assessment/evaluation.hpp"

#include <span>

#include "numeric/progress.hpp"
#include "panel/model/panel_solver.hpp"

namespace gw {
namespace {

/// One contender's turn on one split. `standings` has one entry for each size.
class Turn {
 public:
  Turn(const Split& split, const Scorer& scorer, const EvaluationOptions& options, bool is_first)
      : split_(split), scorer_(scorer), options_(options), is_first_(is_first) {}

  void take(const Contender& contender, int split_number, std::span<Standing> standings) const {
    // Random panels are alike enough to share the first one's tuning.
    std::vector<RegressionOptions> regressions(standings.size(), contender.regression);
    for (int draw = 0; draw < contender.draws; ++draw) {
      const Stage stage("", 1.0 / contender.draws);
      const std::vector<Indices> panels = panels_of(contender, draw);
      for (size_t k = 0; k < standings.size(); ++k) {
        const Stage at_size("", 0.6 / static_cast<double>(standings.size()));
        const bool is_inspected = is_first_ && draw == 0 && k + 1 == standings.size();
        const Scorecard card = score(panels[k], regressions[k], is_inspected);
        standings[k].pooled += card;
        standings[k].parts[contender.draws > 1 ? draw : split_number] += card;
      }
    }
  }

 private:
  std::vector<Indices> panels_of(const Contender& contender, int draw) const {
    std::vector<Indices> panels(options_.sizes.size(), contender.given_panel.value_or(Indices{}));
    if (!contender.design) return panels;
    const Stage stage("", 0.4);
    DesignOptions options = *contender.design;
    options.draw = draw;
    const Design design = design_panel(split_.training, options);
    for (size_t k = 0; k < panels.size(); ++k)
      panels[k] = design.genes_at(options_.sizes[k], options.requirements);
    return panels;
  }

  Scorecard score(const Indices& panel, RegressionOptions& regression, bool is_inspected) const {
    const View& truth = split_.held_out;
    if (panel.empty()) return scorer_.score(Floats::Zero(truth.rows(), truth.columns()), panel);
    {
      const Stage stage("", 0.3);
      regression = tuned(regression, split_.training, panel, options_.seed);
    }
    const auto fit = is_inspected ? fit_predictor : fit_for_trial;
    const Predictor predictor = fit(split_.training, panel, regression);
    if (is_inspected && options_.inspect) options_.inspect(split_, predictor, regression);
    Scorecard card = scorer_.score(predict_held_out(predictor, truth), panel);
    const Coverage coverage = coverage_of(panel, options_.all_pathways, options_.genes_per_pathway);
    card.coverage << coverage.covered, coverage.mean_share, coverage.median_share,
        coverage.multiplicity;
    card.panels = 1;
    return card;
  }

  const Split& split_;
  const Scorer& scorer_;
  const EvaluationOptions& options_;
  bool is_first_;
};

}  // namespace

std::vector<Standing> evaluate(const std::vector<Split>& splits,
                               const std::vector<Contender>& contenders,
                               const EvaluationOptions& options) {
  std::vector<Standing> standings;
  for (const Contender& contender : contenders) {
    const size_t parts = contender.draws > 1 ? contender.draws : splits.size();
    for (const int size : options.sizes)
      standings.push_back({contender.name, size, {}, std::vector<Scorecard>(parts)});
  }
  const size_t sizes = options.sizes.size();
  for (int k = 0; k < std::ssize(splits); ++k) {
    const Scorer scorer(splits[k].held_out, options.scored_pathways);
    for (size_t c = 0; c < contenders.size(); ++c) {
      const Stage stage("Testing on held-out data",
                        1.0 / static_cast<double>(splits.size() * contenders.size()));
      Turn(splits[k], scorer, options, c == 0)
          .take(contenders[c], k, std::span(standings).subspan(c * sizes, sizes));
    }
  }
  return standings;
}

}  // namespace gw
