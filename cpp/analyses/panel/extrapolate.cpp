#include <cmath>

#include "analyses/data/dose_series.hpp"
#include "analyses/panel/design_request.hpp"
#include "analyses/panel/pathway_tables.hpp"
#include "analyses/panel/suitability.hpp"
#include "numeric/progress.hpp"
#include "panel/model/pathway_calls.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

void report_genes(const Model& model, const PanelData& data, const Extrapolation& extrapolation,
                  Result& result) {
  const View measured(data.measured);
  Names statuses;
  int predicted = 0;
  int reliable = 0;
  for (int gene = 0; gene < measured.rows(); ++gene) {
    const auto gaps = measured.row(gene).array().isNaN().count();
    statuses.emplace_back(gaps == 0                   ? "measured"
                          : gaps < measured.columns() ? "partly measured"
                                                      : "predicted");
    if (gaps < measured.columns()) continue;
    ++predicted;
    if (extrapolation.r_squared[gene] >= 0.5F) ++reliable;
  }
  const Eigen::VectorXf mean_widths = extrapolation.half_widths.rowwise().mean();
  result.add_table("genes", Table()
                                .add("gene", model.genes)
                                .add("status", statuses)
                                .add("r2", extrapolation.r_squared)
                                .add("half_width", mean_widths));
  result.set("genes", measured.rows());
  result.set("columns", measured.columns());
  result.set("predicted_genes", predicted);
  result.set("reliable_genes", reliable);
  result.set("panel_genes", model.predictor.size());
  result.set("absent_panel_genes", static_cast<double>(data.absent.size()));
  result.set("accuracy_lost", extrapolation.lost_shares.mean());
  for (const auto& [key, value] : model.facts) result.set("model_" + key, value);
  result.findings.push_back(
      predicted == 0
          ? "Every gene was measured, so nothing was left to predict. To test a panel on these "
            "data, give them to the evaluation as its test matrix."
          : "Predicted " + counted(predicted, "gene") + " in " +
                counted(measured.columns(), "column") + ". On data like the model's own, " +
                grouped(reliable) + " of them have an R² of 0.5 or more.");

  const auto gaps = measured.with_rows(model.predictor.panel).copy().array().isNaN().count() -
                    std::ssize(data.absent) * measured.columns();
  if (gaps == 0 && data.absent.empty()) return;
  Names missing;
  if (!data.absent.empty())
    missing.push_back(counted(std::ssize(data.absent), "absent panel gene") + " (" +
                      listed(data.absent, 3) + ")");
  if (gaps > 0) missing.push_back(counted(gaps, "gap"));
  result.warnings.push_back("Solved around " + listed(missing) + ", which costs " +
                            fixed(100 * extrapolation.lost_shares.mean(), 1) +
                            "% of the variance that the model explains.");
}

void report_pathways(const Request& request, const Model& model, const PanelData& data,
                     const SelfCheck& check, const Floats& values, Result& result) {
  const Stage stage("Calling pathways", 0.6);
  const IndexedSets pathways = eligible_pathways(request, result, data.model_index);
  const View measured(data.measured);
  const EnrichmentScores scores = enrichment_scores(values, pathways);
  PathwayCallOptions options{request.options.number("fdr"), request.options.number("leastEffect"),
                             request.seed(), data.changes.is_control, check.r_squared_of_column};
  require_memory_for_pathways(model.predictor.genes(), measured.columns(), pathways.size(), 300);
  PathwayCalls found = call_pathways(model.predictor, measured, values, pathways, options);
  const bool by_paper = request.options.text("rule") == "paper";
  Names calls;
  Indices sizes;
  Indices measured_counts;
  for (int j = 0; j < measured.columns(); ++j) {
    for (int set = 0; set < pathways.size(); ++set) {
      if (by_paper) found.calls(set, j) = scores.paper_call(set, j);
      const Indices& members = pathways.members[set];
      calls.push_back(call_word(found.calls(set, j)));
      sizes.push_back(static_cast<int>(members.size()));
      measured_counts.push_back(static_cast<int>(std::ranges::count_if(
          members, [&](int gene) { return !std::isnan(data.measured.row(gene)[j]); })));
    }
  }
  result.add_table("pathway_calls", pathway_rows(data.changes.columns, pathways, scores)
                                        .add("effect", in_row_order(found.effects))
                                        .add("p", in_row_order(found.p))
                                        .add("fdr", in_row_order(found.fdr))
                                        .add("call", std::move(calls))
                                        .add("genes", sizes)
                                        .add("measured_genes", measured_counts)
                                        .add("ks_p", in_row_order(scores.ks_p)));
  const Doubles called = found.calls.cwiseAbs().cast<double>();
  add_running_sums(values, model.genes, data.changes.columns, pathways,
                   (1e3 * called.array() + 1) * found.effects.array().abs(), result);

  const auto responding = (called.colwise().sum().array() > 0).count();
  result.set("pathway_calls", called.sum());
  result.set("columns_with_calls", static_cast<double>(responding));
  result.findings.push_back(counted((called.rowwise().sum().array() > 0).count(), "pathway") +
                            " moved, in " + grouped(responding) + " of " +
                            counted(measured.columns(), "column") + ".");
  if (by_paper) {
    result.warnings.emplace_back(
        "The paper's rule takes predicted genes as independent, and so finds pathways even in "
        "noise.");
  } else {
    result.steps.push_back(
        std::string(
            "Compared each pathway with shuffled measurements passed through the same model") +
        (found.used_controls ? ", and with the controls." : "."));
  }
}

void extrapolate_panel(const Request& request, Result& result) {
  const Model model = read_model(request.bytes("model"));
  const PanelData data = panel_data(request, result, model);
  const Stage stage("Extrapolating");
  const Extrapolation extrapolation =
      extrapolate(model.predictor, model.reliability, data.measured);
  const auto table_of = [&](const Floats& values) {
    return Table::of_matrix("gene", model.genes, data.changes.columns, values);
  };
  result.tables.emplace(result.tables.begin(), "extrapolated", table_of(extrapolation.values));
  result.add_table("half_widths", table_of(extrapolation.half_widths));
  const SelfCheck check = report_suitability(model, data, extrapolation, result);
  report_genes(model, data, extrapolation, result);
  add_dose_response(data.changes, model.genes, extrapolation.values, result);
  if (request.has("pathways"))
    report_pathways(request, model, data, check, extrapolation.values, result);
}

const Analysis registered("extrapolate", extrapolate_panel);

}  // namespace
}  // namespace gw
