#include "analyses/tissues/marker_search.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "table/wording.hpp"
#include "tissues/chance_markers.hpp"

namespace gw {
namespace {

/// With fewer groups, a gene's own spread is too poor a measure of its noise.
constexpr int kManyGroups = 12;

/// How far the estimate of chance markers, which errs high, may pass the limit on their rate.
constexpr double kLeeway = 1.5;

MarkerSearch search_as_in_paper(const Options& options, const Doubles& reduced,
                                const Doubles& group_log2) {
  if (reduced.cols() < 3) return {};
  const MarkerLimits limits{.p = options.number("p"), .gap = options.number("gap")};
  std::string basis = "They pass the paper's rule, which asks for no least fold change";
  if (reduced.cols() < kManyGroups) basis += " and misses most markers among so few groups";
  return {call_markers(split_by_spread(reduced), reduced, group_log2, limits), "spread", "p",
          basis + "."};
}

std::string basis_of_spread(double chance_share) {
  return "Roughly " + percent(std::clamp(chance_share, 0.01, 1.0)) +
         " of them may be ordinary noise; those ranked highest in a group are the surest.";
}

/// `fdr` ignores the choice among a gene's splits, which does little harm only where markers
/// abound.
MarkerSearch search_by_spread(const Doubles& reduced, const Doubles& group_log2,
                              MarkerLimits limits, bool is_strict) {
  const std::vector<GeneSplit> splits = split_by_spread(reduced);
  std::vector<Marker> markers = call_markers(splits, reduced, group_log2, limits);
  if (!is_strict && !markers.empty()) {
    limits.p = std::ranges::max(markers, {}, &Marker::p).p;
    const double share = chance_markers(splits, reduced, group_log2, limits) / genes_among(markers);
    if (share <= kLeeway * limits.fdr)
      return {std::move(markers), "spread", "fdr", basis_of_spread(share)};
  }
  std::erase_if(markers, [&](const Marker& marker) { return marker.strict_fdr > limits.fdr; });
  return {std::move(markers), "spread", "strict_fdr", basis_of_spread(limits.fdr)};
}

}  // namespace

int genes_among(const std::vector<Marker>& markers) {
  std::set<int> genes;
  for (const Marker& marker : markers) genes.insert(marker.gene);
  return static_cast<int>(genes.size());
}

MarkerSearch search_markers(const Options& options, const Atlas& atlas, const Groups& groups,
                            const Doubles& reduced) {
  const Doubles group_log2 = group_means(atlas.log2, groups);
  if (options.text("rule") == "paper") return search_as_in_paper(options, reduced, group_log2);
  if (groups.size() < 2) return {};

  const bool is_strict = options.text("rule") == "strict";
  MarkerLimits limits{.fdr = options.number("fdr"),
                      .gap = options.number("gap"),
                      .log2_fold = std::log2(options.number("fold"))};
  if (groups.size() >= kManyGroups) return search_by_spread(reduced, group_log2, limits, is_strict);

  const Replicates replicates{atlas.sample_log2, members_by_label(atlas.tissue_of_sample)};
  const std::vector<GeneSplit> splits = split_by_replicates(group_log2, groups, replicates);
  if (is_strict || !splits.empty()) limits.strict_fdr = limits.fdr;
  if (!splits.empty()) {
    return {call_markers(splits, group_log2, group_log2, limits), "replicates", "strict_fdr",
            "With so few groups, each was tested against the variation between replicates."};
  }
  return {call_markers(split_by_fold(group_log2), group_log2, group_log2, limits), "fold",
          is_strict ? "strict_fdr" : "fdr",
          "With so few groups and no replicates, they are the genes raised five-fold, and "
          "another experiment should confirm them."};
}

}  // namespace gw
