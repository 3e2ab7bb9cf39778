#pragma once

#include <vector>

#include "numeric/statistics.hpp"
#include "tissues/marker_tests.hpp"

namespace gw {

/// A gene passes if it is within every limit.
struct MarkerLimits {
  double p = 1;
  double fdr = 1;
  double strict_fdr = 1;
  double gap = 0;
  double log2_fold = -std::numeric_limits<double>::infinity();
};

/// A gene in one of the groups in which it is active.
struct Marker {
  int gene;
  int group;
  int active_groups;
  double p;
  double fdr;
  /// The rate that allows for the choice among a gene's splits.
  double strict_fdr;
  double gap;
  double log2_fold;
  double score;
};

/// How a gene's `active` highest groups stand apart from the rest.
struct Parting {
  Indices groups;
  double gap;
  double log2_fold;
};

Parting part(Values tested, Values log2, int active);

/// `tested` is the genes x groups matrix that the splits came from. Markers come group by group,
/// the best first.
std::vector<Marker> call_markers(const std::vector<GeneSplit>& splits, const Doubles& tested,
                                 const Doubles& group_log2, const MarkerLimits& limits);

}  // namespace gw
