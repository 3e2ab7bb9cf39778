#include <algorithm>

#include "analyses/gene_values.hpp"
#include "analyses/tissues/marker_search.hpp"
#include "analyses/tissues/similarity_tables.hpp"
#include "analyses/tissues/varying_atlas.hpp"
#include "numeric/progress.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

Table marker_table(const std::vector<Marker>& markers, const Names& genes, const Names& groups) {
  Table table = Table::with_header({"gene", "group", "p", "fdr", "gap", "score", "rank",
                                    "log2_fold", "active_groups", "strict_fdr"});
  int previous_group = -1;
  int rank = 0;
  for (const Marker& marker : markers) {
    rank = marker.group == previous_group ? rank + 1 : 1;
    previous_group = marker.group;
    table.append({genes[marker.gene], groups[marker.group], marker.p, marker.fdr, marker.gap,
                  marker.score, rank, marker.log2_fold, marker.active_groups, marker.strict_fdr});
  }
  return table;
}

void summarise(const Atlas& atlas, const Grouping& grouping, const MarkerSearch& search,
               Result& result) {
  const int markers = genes_among(search.markers);
  const auto shared = std::ranges::count_if(
      grouping.groups, [](const Indices& members) { return members.size() > 1; });
  result.set("tissues", static_cast<double>(atlas.tissues.size()));
  result.set("groups", static_cast<double>(grouping.groups.size()));
  result.set("groups_of_two_or_more", static_cast<double>(shared));
  result.set("markers", markers);
  result.set("marker_test", search.test);
  result.set("marker_limit", search.limit);

  result.findings.push_back("With the expression common to all of them removed, " +
                            counted(std::ssize(atlas.tissues), "tissue") + " fall into " +
                            counted(std::ssize(grouping.groups), "group") + ", " +
                            (shared > 0 ? grouped(shared) : "none") +
                            " with more than one tissue.");
  if (search.test == "none") {
    result.warnings.push_back(search.basis);
  } else if (markers == 0) {
    result.findings.emplace_back("No gene stands out enough in any group to be called a marker.");
  } else {
    result.findings.push_back(grouped(markers) + " of " + counted(std::ssize(atlas.genes), "gene") +
                              " mark one or more groups.");
    result.findings.push_back(search.basis);
  }
}

void tissues(const Request& request, Result& result) {
  const Stage stage("Comparing tissues");
  const Atlas atlas = varying_atlas(request, result);
  const Signatures signatures = signatures_of(atlas, request);
  stage.report(0.5);
  const Grouping grouping = group_tissues(request, atlas.tissues, signatures.similarity);
  const ReducedSignatures reduced =
      reduce_to_groups(signatures, grouping.groups, blend_of(request));
  const MarkerSearch search =
      search_markers(request.options, atlas, grouping.groups, reduced.values);
  stage.report(0.9);

  Indices marker_counts(grouping.groups.size());
  for (const Marker& marker : search.markers) ++marker_counts[marker.group];
  result.add_table("markers", marker_table(search.markers, atlas.genes, grouping.names));
  report_tree(atlas.tissues, grouping, result);
  report_groups(request, atlas.tissues, grouping, reduced.similarity, marker_counts, result);
  report_similarity(request, atlas.tissues, signatures, result);
  result.add_table("raw", gene_table(atlas.genes, atlas.tissues, signatures.raw));
  result.add_table("adjusted", gene_table(atlas.genes, atlas.tissues, signatures.adjusted));
  result.add_table("reduced", gene_table(atlas.genes, grouping.names, reduced.values));
  result.add_table("common", gene_table(atlas.genes, {"common"}, signatures.common));
  if (request.options.flag("sigmoid")) {
    result.add_table("sigmoid",
                     gene_table(atlas.genes, atlas.tissues, sigmoid(signatures.adjusted)));
  }
  summarise(atlas, grouping, search, result);
}

const Analysis registered("tissues", tissues);

}  // namespace
}  // namespace gw
