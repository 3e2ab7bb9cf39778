#include "panel/design/partners.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "numeric/correlation.hpp"
#include "numeric/parallel.hpp"
#include "numeric/product.hpp"

namespace gw {
namespace {

/// Enough to know a correlation to about 0.03.
constexpr int kColumnsUsed = 1000;
constexpr float kCloseCorrelation = 0.5F;
constexpr int kSubstitutes = 2;

/// Picks x genes.
Floats correlations_with(const Indices& genes, const Compendium& compendium) {
  const Floats unit =
      unit_rows(compendium.filled.with_columns(spread_indices(compendium.columns(), kColumnsUsed)));
  return product(View(unit).with_rows(genes), transpose(unit), Precision::kRough);
}

}  // namespace

std::vector<Partners> partners_of(const Panel& panel, const Compendium& compendium,
                                  const Requirements& requirements) {
  const Indices genes = panel.genes();
  const int count = compendium.genes();
  const Floats correlations = correlations_with(genes, compendium);
  const auto closeness = [&](int pick, int gene) { return std::abs(correlations(pick, gene)); };
  const std::vector<bool> is_in_panel = mask_of(genes, count);

  Indices closest_pick(count);
  for (int pick = 1; pick < std::ssize(genes); ++pick) {
    for (int gene = 0; gene < count; ++gene) {
      if (closeness(pick, gene) > closeness(closest_pick[gene], gene)) closest_pick[gene] = pick;
    }
  }
  const Indices candidates = indices_where(
      count, [&](int gene) { return !is_in_panel[gene] && requirements.is_available[gene]; });

  std::vector<Partners> partners(genes.size());
  parallel_for(static_cast<int>(genes.size()), [&](int pick) {
    Partners& own = partners[pick];
    own.stands_for = indices_where(count, [&](int gene) {
      return closest_pick[gene] == pick && !is_in_panel[gene] &&
             closeness(pick, gene) >= kCloseCorrelation;
    });
    std::ranges::stable_sort(own.stands_for, std::greater{},
                             [&](int gene) { return closeness(pick, gene); });

    Indices shared_pathways(count);
    for (const int set : panel.picks[pick].covers) {
      for (const int gene : requirements.pathways.members[set]) ++shared_pathways[gene];
    }
    const auto merit = [&](int gene) {
      return std::tuple(shared_pathways[gene], closeness(pick, gene), -gene);
    };
    own.substitutes.resize(std::min<int>(kSubstitutes, candidates.size()));
    std::ranges::partial_sort_copy(candidates, own.substitutes, std::greater{}, merit, merit);
    for (const int gene : own.substitutes)
      own.substitute_correlations.push_back(correlations(pick, gene));
  });
  return partners;
}

}  // namespace gw
