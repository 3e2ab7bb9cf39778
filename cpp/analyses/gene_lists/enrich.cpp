#include <algorithm>

#include "analyses/gene_lists/universe.hpp"
#include "genesets/over_representation.hpp"
#include "numeric/error.hpp"
#include "numeric/parallel.hpp"
#include "numeric/progress.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

constexpr int kMostLists = 1000;

std::string spaced(const Names& names) {
  std::string text;
  for (const auto& name : names) text += (text.empty() ? "" : " ") + name;
  return text;
}

IndexedSets testable_pathways(const Request& request, const Universe& universe) {
  const int smallest = request.options.integer("minSize");
  const int largest = request.options.integer("maxSize");
  IndexedSets pathways = index_sets(request.sets("pathways"), universe.index, smallest, largest);
  if (pathways.size() > 0) return pathways;
  throw InputError("No pathway has from " + grouped(smallest) + " to " + grouped(largest) +
                   " of the measured genes. Are they of the same species, and named in the same "
                   "way? A table of orthologs can bridge the two.");
}

void enrich(const Request& request, Result& result) {
  const Stage stage("Testing pathways");
  const Universe universe = required_universe(request);
  const IndexedSets lists =
      match_lists(chosen_lists(request, request.sets("lists")), universe, result);
  if (lists.size() > kMostLists) {
    throw InputError("There are " + counted(lists.size(), "list") + ", and at most " +
                     grouped(kMostLists) + " can be tested at once. Name some as groups.");
  }
  const IndexedSets pathways = testable_pathways(request, universe);
  const double fdr = request.options.number("fdr");
  const double largest_p = request.options.number("p");
  std::vector<std::vector<OverRepresentation>> tests(lists.size());
  parallel_for(lists.size(), [&](int list) {
    tests[list] = over_representation(lists.members[list], pathways, universe.size(), fdr);
    std::erase_if(tests[list],
                  [&](const auto& test) { return test.p > largest_p && test.fdr > fdr; });
  });

  Table table = Table::with_header(
      {"list", "pathway", "hits", "size", "expected", "fold", "p", "fdr", "folded_under", "genes"});
  Table overview = Table::with_header({"list", "genes", "significant", "themes", "best"});
  int all_significant = 0;
  int best_list = -1;
  for (int list = 0; list < lists.size(); ++list) {
    int significant = 0;
    int themes = 0;
    for (const OverRepresentation& test : tests[list]) {
      const int hits = static_cast<int>(test.hits.size());
      const bool is_folded = test.folded_under >= 0;
      significant += static_cast<int>(test.fdr <= fdr);
      themes += static_cast<int>(test.fdr <= fdr && !is_folded);
      table.append({lists.names[list], pathways.names[test.set], hits,
                    static_cast<int>(pathways.members[test.set].size()), test.expected,
                    hits / test.expected, test.p, test.fdr,
                    is_folded ? pathways.names[test.folded_under] : "",
                    spaced(pick(universe.genes, test.hits))});
    }
    overview.append({lists.names[list], static_cast<int>(lists.members[list].size()), significant,
                     themes, significant > 0 ? pathways.names[tests[list][0].set] : ""});
    all_significant += significant;
    if (significant > 0 && (best_list < 0 || tests[list][0].p < tests[best_list][0].p)) {
      best_list = list;
    }
  }
  result.add_table("enrichment", std::move(table));
  result.add_table("lists", std::move(overview));
  result.set("pathways_tested", pathways.size());
  result.set("significant", all_significant);

  result.findings.push_back("Testing " + counted(lists.size(), "list") + " in " +
                            counted(pathways.size(), "pathway") + " gave " +
                            counted(all_significant, "match", "matches") +
                            " beyond chance, allowing in each list for the number of pathways.");
  if (best_list < 0) return;
  const OverRepresentation& best = tests[best_list][0];
  result.findings.push_back("The strongest is " + pathways.names[best.set] + ", with " +
                            counted(std::ssize(best.hits), "gene") + " of " +
                            lists.names[best_list] + " where chance would give " +
                            fixed(best.expected, 1) + ".");
  result.findings.emplace_back(
      "Pathways share genes, so those folded under a better one are not separate evidence.");
}

const Analysis registered("enrich", enrich);

}  // namespace
}  // namespace gw
