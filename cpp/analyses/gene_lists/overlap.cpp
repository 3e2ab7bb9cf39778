#include "genesets/overlap.hpp"

#include <algorithm>
#include <set>

#include "analyses/gene_lists/universe.hpp"
#include "analyses/naming.hpp"
#include "numeric/distributions.hpp"
#include "numeric/error.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

constexpr int kMostLists = 200;

GeneSets all_lists(const Request& request) {
  GeneSets lists;
  std::set<std::string> taken{"gene", "genes", "lists", "degree"};
  for (const char* input : {"lists", "second", "third", "fourth"}) {
    if (!request.has(input)) continue;
    for (GeneSet list : request.sets(input)) {
      list.name = unused_name(list.name, taken);
      lists.push_back(std::move(list));
    }
  }
  lists = chosen_lists(request, lists);
  if (lists.size() < 2 || lists.size() > kMostLists) {
    throw InputError("An overlap takes from 2 to " + grouped(kMostLists) + " lists, and has " +
                     grouped(std::ssize(lists)) + ".");
  }
  return lists;
}

Names genes_of(const GeneSets& lists) {
  Names genes;
  for (const GeneSet& list : lists) genes.insert(genes.end(), list.genes.begin(), list.genes.end());
  return genes;
}

/// Without a true universe, chance is unknown.
void report_pairs(const IndexedSets& lists, int universe, bool knows_chance, Result& result) {
  const Eigen::MatrixXi counts = shared_counts(lists, universe);
  Table pairs = Table::with_header(
      {"list_a", "list_b", "genes_a", "genes_b", "shared", "jaccard", "expected", "p"});
  double highest = 0;
  std::string closest = "No two lists share a gene.";
  for (int a = 0; a < lists.size(); ++a) {
    for (int b = a + 1; b < lists.size(); ++b) {
      const int both = counts(a, b);
      const double jaccard = both / std::max(1.0, 1.0 * counts(a, a) + counts(b, b) - both);
      pairs.append({lists.names[a], lists.names[b], counts(a, a), counts(b, b), both, jaccard,
                    knows_chance ? 1.0 * counts(a, a) * counts(b, b) / universe : kMissing,
                    knows_chance
                        ? hypergeometric_upper_tail(both, counts(a, a), counts(b, b), universe)
                        : kMissing});
      if (jaccard <= highest) continue;
      highest = jaccard;
      closest = lists.names[a] + " and " + lists.names[b] + " share " + counted(both, "gene") +
                ", " + percent(jaccard) + " of those in either" +
                (lists.size() > 2 ? ", and no pair is more alike." : ".");
    }
  }
  result.add_table("pairs", std::move(pairs));
  result.findings.push_back(closest);
}

void report_intersections(const IndexedSets& lists, const Universe& universe, Result& result) {
  Names header{"lists", "degree", "genes"};
  header.insert(header.end(), lists.names.begin(), lists.names.end());
  Table intersections = Table::with_header(header);
  Table membership = Table::with_header({"gene", "group", "degree"});
  int in_all = 0;
  for (const Intersection& part : exclusive_intersections(lists, universe.size())) {
    const int degree = static_cast<int>(part.sets.size());
    const int genes = static_cast<int>(part.genes.size());
    std::string label;
    for (const int set : part.sets) label += (label.empty() ? "" : " & ") + lists.names[set];
    std::vector<std::variant<double, int, std::string>> cells{label, degree, genes};
    for (const bool is_member : mask_of(part.sets, lists.size()))
      cells.emplace_back(is_member ? 1 : 0);
    intersections.append(cells);
    for (const int gene : part.genes) membership.append({universe.genes[gene], label, degree});
    if (degree == lists.size()) in_all = genes;
  }
  result.set("in_all", in_all);
  result.set("in_any", membership.rows());
  result.findings.push_back("The " + counted(lists.size(), "list") + " hold " +
                            counted(membership.rows(), "gene") + ", " +
                            (in_all > 0 ? grouped(in_all) : "none") + " of them on every list.");
  result.add_table("intersections", std::move(intersections));
  result.add_table("membership", std::move(membership));
}

void overlap(const Request& request, Result& result) {
  const GeneSets given = all_lists(request);
  const std::optional<Universe> measured = given_universe(request);
  const Universe universe =
      measured ? *measured : Universe(request, one_name_each(request, genes_of(given)));
  const IndexedSets lists = match_lists(given, universe, result);
  Table sizes = Table::with_header({"list", "genes"});
  for (int i = 0; i < lists.size(); ++i) {
    sizes.append({lists.names[i], static_cast<int>(lists.members[i].size())});
  }
  report_intersections(lists, universe, result);
  report_pairs(lists, universe.size(), measured.has_value(), result);
  result.add_table("lists", std::move(sizes));
}

const Analysis registered("overlap", overlap);

}  // namespace
}  // namespace gw
