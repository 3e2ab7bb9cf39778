#pragma once

#include <vector>

#include "tissues/groups.hpp"

namespace gw {

/// A gene's best division into its `active` highest groups and the rest; none if `active` is 0.
struct GeneSplit {
  int active = 0;
  double log_p = 0;
};

/// What a gene's p-value must be multiplied by, because its split was the best of several. The
/// splits share the error rate in proportion to 1 / active, since most markers mark few groups.
double cost_of_choice(int active, int groups);

/// The paper's test, which takes a gene's variation between groups for its noise. It needs three
/// groups, and many more to have power.
std::vector<GeneSplit> split_by_spread(const Doubles& reduced);

/// The Human Protein Atlas classes choose the split. Its p-value takes the typical gene's variation
/// between groups for the noise.
std::vector<GeneSplit> split_by_fold(const Doubles& group_log2);

struct Replicates {
  const Doubles& log2;
  /// The columns of each tissue.
  std::vector<Indices> of_tissue;
};

/// A moderated t-test on the variance within tissues. Empty if replicates do not vary.
std::vector<GeneSplit> split_by_replicates(const Doubles& group_log2, const Groups& groups,
                                           const Replicates& replicates);

}  // namespace gw
