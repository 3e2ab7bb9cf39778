#pragma once

#include <string>
#include <vector>

#include "analyses/tissues/varying_atlas.hpp"
#include "tissues/markers.hpp"

namespace gw {

struct MarkerSearch {
  std::vector<Marker> markers;
  std::string test = "none";
  /// The column that the rule's limit was put on.
  std::string limit = "none";
  /// How far to trust it.
  std::string basis = "Markers need more groups to compare: lower the cut.";
};

int genes_among(const std::vector<Marker>& markers);

/// Chooses the test and the rate that suit the rule and the atlas.
MarkerSearch search_markers(const Options& options, const Atlas& atlas, const Groups& groups,
                            const Doubles& reduced);

}  // namespace gw
