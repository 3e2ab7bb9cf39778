#include <algorithm>
#include <cmath>

#include "analyses/gene_lists/universe.hpp"
#include "analyses/gene_values.hpp"
#include "analyses/naming.hpp"
#include "numeric/classification.hpp"
#include "numeric/distributions.hpp"
#include "numeric/error.hpp"
#include "numeric/row_sets.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

void validate_lists(const IndexedSets& lists, const Indices& gold, int universe, Result& result) {
  const std::vector<bool> is_gold = mask_of(gold, universe);
  Table table = Table::with_header(
      {"list", "genes", "hits", "sensitivity", "specificity", "precision", "accuracy", "f1", "p"});
  double highest = -1;
  std::string finding;
  for (int list = 0; list < lists.size(); ++list) {
    const std::vector<bool> is_listed = mask_of(lists.members[list], universe);
    Confusion counts;
    for (int gene = 0; gene < universe; ++gene) counts.add(is_listed[gene], is_gold[gene]);
    table.append({lists.names[list], counts.called(), counts.true_positives, counts.recall(),
                  counts.specificity(), counts.precision(), counts.accuracy(), counts.f1(),
                  hypergeometric_upper_tail(counts.true_positives, counts.positives(),
                                            counts.called(), universe)});
    if (counts.called() == 0 || counts.f1() <= highest) continue;
    highest = counts.f1();
    finding = lists.names[list] + (lists.size() > 1 ? " does best: it" : "") + " finds " +
              percent(counts.recall()) + " of the gold standard's " +
              counted(counts.positives(), "gene") + ", and " + percent(counts.precision()) +
              " of its own are in it.";
  }
  result.add_table("validation", std::move(table));
  result.findings.push_back(finding);
}

void validate_scores(const Request& request, const Universe& universe, const Indices& gold,
                     Result& result) {
  const TextTable& table = request.table("scores");
  const double sign = request.options.flag("lowIsBest") ? -1 : 1;
  const Indices others = without(all_indices(universe.size()), gold);
  Table areas = Table::with_header({"score", "auc", "scored"});
  Table curves = Table::with_header({"score", "fpr", "tpr"});
  std::string finding;
  for (const auto& name : request.options.names("score")) {
    const int column = place_of_name(name, table.header, "the score columns");
    const Numbers values = numbers_in(table.columns[column]);
    // A gene with several rows has its best score, and one with none ranks last.
    Numbers scores(universe.size(), kMissing);
    for (size_t row = 0; row < values.size(); ++row) {
      const int gene = universe.index.find(gene_column(table)[row]);
      if (gene >= 0) scores[gene] = std::fmax(scores[gene], sign * values[row]);
    }
    const auto scored = std::ranges::count_if(scores, [](double x) { return !std::isnan(x); });
    if (scored == 0) {
      throw InputError("The column \"" + name + "\" has no number for any measured gene.");
    }
    const RocCurve curve = Ranking(std::move(scores)).roc(gold, others);
    if (curve.area < 0.4 && sign > 0) {
      result.warnings.push_back("Gold genes have low values of " + quote(name) +
                                ". If low is best, as for a p-value, set the lowIsBest option.");
    }
    areas.append({name, curve.area, static_cast<int>(scored)});
    for (size_t i = 0; i < curve.true_positive_rates.size(); ++i) {
      curves.append({name, curve.false_positive_rates[i], curve.true_positive_rates[i]});
    }
    finding += (finding.empty() ? "" : ", ") + fixed(curve.area) + " by " + name;
  }
  if (finding.empty()) throw InputError("Name at least one score column.");
  result.add_table("auc", std::move(areas));
  result.add_table("roc", std::move(curves));
  result.findings.push_back("The chance that a gold gene outranks another (AUC) is " + finding +
                            ".");
}

void validate(const Request& request, Result& result) {
  const bool has_scores = request.has("scores");
  if (!has_scores && !request.has("lists")) {
    throw InputError("Give gene lists (lists) or a table of scores (scores) to validate.");
  }
  const bool is_given = request.has("matrix") || request.has("universe");
  const Universe universe = has_scores && !is_given
                                ? Universe(request, gene_column(request.table("scores")))
                                : required_universe(request);
  const Indices gold = match_list(request, result, "gold", universe.index);
  if (gold.empty() || std::ssize(gold) == universe.size()) {
    throw InputError("The gold standard holds " + std::string(gold.empty() ? "none" : "all") +
                     " of the measured genes, so it cannot tell right from wrong.");
  }
  if (request.has("lists")) {
    validate_lists(match_lists(chosen_lists(request, request.sets("lists")), universe, result),
                   gold, universe.size(), result);
  }
  if (has_scores) validate_scores(request, universe, gold, result);
  result.findings.emplace_back(
      "Every gene outside the gold standard counts as wrong, so if it is incomplete the true "
      "precision is higher.");
}

const Analysis registered("validate", validate);

}  // namespace
}  // namespace gw
