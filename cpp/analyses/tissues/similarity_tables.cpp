#include "analyses/tissues/similarity_tables.hpp"

#include <algorithm>

#include "analyses/naming.hpp"
#include "numeric/error.hpp"
#include "numeric/statistics.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

Numbers pairs_of(const Doubles& square) {
  Numbers pairs;
  for (int a = 0; a < square.rows(); ++a) {
    for (int b = a + 1; b < square.cols(); ++b) pairs.push_back(square(a, b));
  }
  return pairs;
}

Table histogram(const Numbers& raw, const Numbers& adjusted) {
  constexpr int kBins = 80;
  const auto counts = [](const Numbers& similarities) {
    Indices bins(kBins);
    for (const double r : similarities) {
      ++bins[std::min(kBins - 1, static_cast<int>((r + 1) / 2 * kBins))];
    }
    return bins;
  };
  const auto edges = [](int first) {
    Numbers values;
    for (int i = first; i < first + kBins; ++i) values.push_back((2.0 * i - kBins) / kBins);
    return values;
  };
  Table table;
  table.add("from", edges(0)).add("to", edges(1));
  return table.add("raw", counts(raw)).add("adjusted", counts(adjusted));
}

Table network(const Names& tissues, const Doubles& similarity, double low, double high) {
  Table table = Table::with_header({"tissue_a", "tissue_b", "similarity", "kind"});
  for (int a = 0; a < similarity.rows(); ++a) {
    for (int b = a + 1; b < similarity.cols(); ++b) {
      const double r = similarity(a, b);
      if (r >= low && r <= high) continue;
      table.append({tissues[a], tissues[b], r, r > high ? "similar" : "dissimilar"});
    }
  }
  return table;
}

Poles chosen_poles(const Request& request, const Names& tissues, const Grouping& grouping,
                   const Doubles& similarity) {
  const Names names = request.options.has("poles") ? request.options.names("poles") : Names{};
  if (names.empty()) return farthest_groups(similarity);
  if (names.size() != 2) throw InputError("Name two poles, each a tissue or a group.");
  Names known = grouping.names;
  Indices group_of_known = all_indices(static_cast<int>(known.size()));
  for (size_t tissue = 0; tissue < tissues.size(); ++tissue) {
    if (std::ranges::count(grouping.names, tissues[tissue]) > 0) continue;
    known.push_back(tissues[tissue]);
    group_of_known.push_back(grouping.group_of_tissue[tissue]);
  }
  const Poles poles{group_of_known[place_of_name(names[0], known, "the poles")],
                    group_of_known[place_of_name(names[1], known, "the poles")]};
  if (poles.first == poles.second) {
    throw InputError("Both poles are in the group \"" + grouping.names[poles.first] +
                     "\". Choose another pole, or a lower cut.");
  }
  return poles;
}

}  // namespace

void report_similarity(const Request& request, const Names& tissues, const Signatures& signatures,
                       Result& result) {
  const Numbers raw = pairs_of(signatures.raw_similarity);
  const Numbers adjusted = pairs_of(signatures.similarity);
  const double share = request.options.number("network") / 100;
  const double low = quantile(adjusted, share);
  const double high = quantile(adjusted, 1 - share);
  const auto square = [&](const Doubles& similarity) {
    return Table::of_matrix("tissue", tissues, tissues, similarity);
  };
  result.add_table("similarity", square(signatures.similarity));
  result.add_table("raw_similarity", square(signatures.raw_similarity));
  result.add_table("histogram", histogram(raw, adjusted));
  result.add_table("network", network(tissues, signatures.similarity, low, high));
  result.set("mean_raw_similarity", mean(raw));
  result.set("mean_adjusted_similarity", mean(adjusted));
  result.set("expected_similarity", -1.0 / static_cast<double>(tissues.size() - 1));
  result.set("network_low", low);
  result.set("network_high", high);
}

void report_tree(const Names& tissues, const Grouping& grouping, Result& result) {
  Indices places(tissues.size());
  int next = 0;
  for (const int tissue : leaf_order(grouping.tree)) places[tissue] = next++;
  Table groups;
  groups.add("tissue", tissues).add("group", pick(grouping.names, grouping.group_of_tissue));
  result.add_table("groups", groups.add("order", places));

  Table tree = Table::with_header({"node", "left", "right", "height", "tissues"});
  Indices sizes(tissues.size(), 1);
  for (const Merge& merge : grouping.tree) {
    const int node = static_cast<int>(sizes.size());
    sizes.push_back(sizes[merge.left] + sizes[merge.right]);
    tree.append({node, merge.left, merge.right, merge.distance, sizes.back()});
  }
  result.add_table("tree", std::move(tree));
}

void report_groups(const Request& request, const Names& tissues, const Grouping& grouping,
                   const Doubles& group_similarity, const Indices& marker_counts, Result& result) {
  const Poles poles = chosen_poles(request, tissues, grouping, group_similarity);
  const Numbers positions = positions_between(group_similarity, poles);
  const Indices order = ascending_order(positions);
  Table summary = Table::with_header({"group", "tissues", "markers", "position", "members"});
  for (const int group : order) {
    const Names members = pick(tissues, grouping.groups[group]);
    const int size = static_cast<int>(members.size());
    summary.append({grouping.names[group], size, marker_counts[group], positions[group],
                    listed(members, size)});
  }
  result.add_table("group_summary", std::move(summary));
  const Names names = pick(grouping.names, order);
  const Doubles ordered = group_similarity(order, order);
  result.add_table("group_similarity", Table::of_matrix("group", names, names, ordered));
  result.set("first_pole", grouping.names[poles.first]);
  result.set("second_pole", grouping.names[poles.second]);
}

}  // namespace gw
