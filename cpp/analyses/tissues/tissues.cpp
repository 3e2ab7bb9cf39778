#include <algorithm>
#include <cmath>
#include <set>

#include "analyses/gene_values.hpp"
#include "analyses/tissues/similarity_tables.hpp"
#include "analyses/tissues/varying_atlas.hpp"
#include "numeric/progress.hpp"
#include "table/wording.hpp"
#include "tissues/markers.hpp"

namespace gw {
namespace {

/// With fewer groups, a gene's own spread is too poor a measure of its noise.
constexpr int kManyGroups = 12;

struct MarkerSearch {
  std::vector<Marker> markers;
  std::string test = "none";
  /// How far to trust it.
  std::string basis = "Markers need more groups to compare: lower the cut.";
};

int genes_among(const std::vector<Marker>& markers, double most_strict_fdr = 1) {
  std::set<int> genes;
  for (const Marker& marker : markers) {
    if (marker.strict_fdr <= most_strict_fdr) genes.insert(marker.gene);
  }
  return static_cast<int>(genes.size());
}

std::string basis_of_spread(const std::vector<Marker>& markers, double fdr) {
  const int sure = genes_among(markers, fdr);
  if (sure == genes_among(markers)) {
    return "Each stands clear of its own variation between the other groups; those ranked highest "
           "in a group are the surest.";
  }
  return "Of these, " + grouped(sure) +
         " pass the strict rule, which allows for each gene's groups having been chosen to suit "
         "it. Use that rule for a list to publish.";
}

MarkerSearch search_as_in_paper(const Options& options, const Doubles& reduced,
                                const Doubles& group_log2) {
  if (reduced.cols() < 3) return {};
  const MarkerLimits limits{.p = options.number("p"), .gap = options.number("gap")};
  std::string basis = "They pass the paper's rule, which asks for no least fold change";
  if (reduced.cols() < kManyGroups) basis += " and misses most markers among so few groups";
  return {call_markers(split_by_spread(reduced), reduced, group_log2, limits), "spread",
          basis + "."};
}

MarkerSearch search_markers(const Options& options, const Atlas& atlas, const Groups& groups,
                            const Doubles& reduced) {
  const Doubles group_log2 = group_means(atlas.log2, groups);
  if (options.text("rule") == "paper") return search_as_in_paper(options, reduced, group_log2);
  if (groups.size() < 2) return {};

  const double fdr = options.number("fdr");
  MarkerLimits limits{.fdr = fdr,
                      .strict_fdr = options.text("rule") == "strict" ? fdr : 1,
                      .gap = options.number("gap"),
                      .log2_fold = std::log2(options.number("fold"))};
  if (groups.size() >= kManyGroups) {
    std::vector<Marker> markers =
        call_markers(split_by_spread(reduced), reduced, group_log2, limits);
    const std::string basis = basis_of_spread(markers, fdr);
    return {std::move(markers), "spread", basis};
  }
  const Replicates replicates{atlas.sample_log2, members_by_label(atlas.tissue_of_sample)};
  const std::vector<GeneSplit> splits = split_by_replicates(group_log2, groups, replicates);
  if (!splits.empty()) {
    limits.strict_fdr = fdr;
    return {call_markers(splits, group_log2, group_log2, limits), "replicates",
            "With so few groups, each was tested against the variation between replicates."};
  }
  return {call_markers(split_by_fold(group_log2), group_log2, group_log2, limits), "fold",
          "With so few groups and no replicates, they are the genes raised five-fold, and "
          "another experiment should confirm them."};
}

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
