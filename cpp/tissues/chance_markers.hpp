#pragma once

#include <vector>

#include "tissues/markers.hpp"

namespace gw {

/// How many genes normal noise alone would carry past the `p`, `gap` and `log2_fold` of `limits`.
/// `splits` are split_by_spread's for `reduced`. It errs high where genes vary by degrees.
double chance_markers(const std::vector<GeneSplit>& splits, const Doubles& reduced,
                      const Doubles& group_log2, const MarkerLimits& limits);

}  // namespace gw
