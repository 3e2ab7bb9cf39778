#include "panel/correlated_blocks.hpp"

#include <algorithm>

#include "numeric/average_linkage.hpp"
#include "numeric/correlation.hpp"
#include "numeric/product.hpp"

namespace gw {
namespace {

/// Comparisons of one study, sharing controls and batch, mostly correlate above 0.2.
constexpr double kFarthestDistance = 0.8;
constexpr int kGenesUsed = 2000;
constexpr int kMostClustered = 3000;
constexpr int kFewestBlocks = 5;

/// The coarsest cut that still leaves something to learn from when a block is held out.
Indices coarsest_blocks(const std::vector<Merge>& merges, int count) {
  const auto cut_after = [&](int merged) {
    return cut_tree({merges.begin(), merges.begin() + merged}, count, kFarthestDistance);
  };
  const Indices choices = index_range(1, static_cast<int>(merges.size()) + 1);
  const auto first_bad = std::ranges::partition_point(choices, [&](int merged) {
    const auto blocks = members_by_label(cut_after(merged));
    return std::ssize(blocks) >= kFewestBlocks &&
           2 * std::ssize(std::ranges::max(blocks, {}, &Indices::size)) <= count;
  });
  return cut_after(static_cast<int>(first_bad - choices.begin()));
}

}  // namespace

Indices correlated_blocks(const View& values) {
  const View genes = values.with_rows(spread_indices(values.rows(), kGenesUsed)).with_gaps_filled();
  const auto profiles_of = [&](const Indices& columns) -> Floats {
    return genes.with_columns(columns).copy().transpose();
  };
  const Indices clustered = spread_indices(values.columns(), kMostClustered);
  const int count = static_cast<int>(clustered.size());
  Floats profiles = profiles_of(clustered);
  RowStore<uint16_t> square(count, count);
  absolute_correlations(profiles, square);
  const Indices labels = coarsest_blocks(average_linkage(square, kFarthestDistance), count);

  // Each of the other columns joins the block of the clustered column most like it.
  Indices blocks(values.columns(), -1);
  for (int i = 0; i < count; ++i) blocks[clustered[i]] = labels[i];
  const Indices others = indices_where(values.columns(), [&](int j) { return blocks[j] < 0; });
  profiles = unit_rows(profiles);
  for (int first = 0; first < std::ssize(others); first += kMostClustered) {
    const int end = std::min<int>(first + kMostClustered, others.size());
    const Indices batch = pick(others, index_range(first, end));
    const Floats likeness = product(profiles_of(batch), transpose(profiles));
    for (int i = 0; i < likeness.rows(); ++i) {
      int nearest = 0;
      likeness.row(i).cwiseAbs().maxCoeff(&nearest);
      blocks[batch[i]] = labels[nearest];
    }
  }
  return blocks;
}

}  // namespace gw
