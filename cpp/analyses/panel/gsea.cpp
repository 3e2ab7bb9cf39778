#include "analyses/panel/design_request.hpp"
#include "analyses/panel/pathway_tables.hpp"
#include "numeric/progress.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

void gsea(const Request& request, Result& result) {
  const FoldChanges changes = prepare_fold_changes(request, result);
  const IndexedSets pathways =
      eligible_pathways(request, result, index_genes(request, changes.genes));
  require_memory_for_pathways(changes.values.rows(), changes.values.columns(), pathways.size(), 56);
  const Stage stage("Scoring pathways");
  const EnrichmentScores scores = enrichment_scores(changes.values, pathways);
  result.add_table("es",
                   Table::of_matrix("pathway", pathways.names, changes.columns, scores.scores));
  result.add_table("ks_p",
                   Table::of_matrix("pathway", pathways.names, changes.columns, scores.ks_p));
  add_running_sums(changes.values, changes.genes, changes.columns, pathways,
                   1 - scores.ks_p.array().pow(0.01), result);
  result.set("columns", changes.values.columns());
  result.findings.push_back("Scored " + counted(pathways.size(), "pathway") + " in " +
                            counted(changes.values.columns(), "column") +
                            ", from -1 (its genes lead the falls) to 1 (they lead the rises).");
  result.findings.emplace_back(
      "The p-values take genes as independent measurements. For panel data, give the pathways to "
      "the extrapolation, whose calls allow for predicted genes.");
  if (request.options.text("rule") != "paper") return;

  Table calls = Table::with_header({"column", "pathway", "es", "ks_p", "call"});
  for (int j = 0; j < changes.values.columns(); ++j) {
    for (int set = 0; set < pathways.size(); ++set) {
      const int call = scores.paper_call(set, j);
      if (call != 0)
        calls.append({changes.columns[j], pathways.names[set], scores.scores(set, j),
                      scores.ks_p(set, j), call_word(call)});
    }
  }
  result.set("calls", calls.rows());
  result.add_table("paper_calls", std::move(calls));
}

const Analysis registered("gsea", gsea);

}  // namespace
}  // namespace gw
