#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "numeric/statistics.hpp"

namespace gw {

/// Threads take turns at the allocator, so a loop over rows should keep one `sorted` for them all.
inline void sort_into(std::vector<double>& sorted, Values values) {
  sorted.assign(values.begin(), values.end());
  // Without a comparator, Emscripten would call its library's prebuilt sort, which is far slower.
  std::ranges::sort(sorted, [](double a, double b) { return a < b; });
}

inline std::vector<double> ascending(Values values) {
  std::vector<double> sorted;
  sort_into(sorted, values);
  return sorted;
}

inline std::vector<double> descending(Values values) {
  std::vector<double> sorted = ascending(values);
  std::ranges::reverse(sorted);
  return sorted;
}

/// The same as `quantile`, for values that are sorted already.
inline double sorted_quantile(Values sorted, double probability) {
  const double position = probability * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<size_t>(position);
  return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                   position - static_cast<double>(below));
}

}  // namespace gw
