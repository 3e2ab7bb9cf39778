#include "analyses/panel/design_request.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

void coverage(const Request& request, Result& result) {
  const Names genes = one_name_each(request, request.list("panel"));
  const GeneIndex index = index_genes(request, genes);
  const IndexedSets pathways = all_pathways(request, index);
  const int wanted = request.options.integer("genesPerPathway");
  const Coverage coverage =
      coverage_of(all_indices(static_cast<int>(genes.size())), pathways, wanted);

  Names members;
  for (const Indices& rows : pathways.members) members.push_back(listed(pick(genes, rows), 30));
  result.add_table("coverage", Table()
                                   .add("pathway", pathways.names)
                                   .add("size", pathways.full_sizes)
                                   .add("panel_genes", coverage.counts)
                                   .add("share", coverage.shares)
                                   .add("genes", members));
  result.set("size", static_cast<double>(genes.size()));
  summarise_coverage(coverage, pathways.size(), result);
  result.findings.push_back(
      grouped(coverage.covered) + " of " + counted(pathways.size(), "pathway") + " have at least " +
      grouped(wanted) + " of the panel's " + counted(std::ssize(genes), "gene") + ".");
  result.findings.push_back("On average the panel holds " + percent(coverage.mean_share) +
                            " of a pathway's genes.");
  if (coverage.mean_share == 0) {
    result.warnings.emplace_back(
        "No gene of the panel is in any pathway. Do the two use the same identifiers and species?");
  }
}

const Analysis registered("coverage", coverage);

}  // namespace
}  // namespace gw
