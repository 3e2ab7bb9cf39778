#pragma once

#include <cstdint>

#include "numeric/row_store.hpp"
#include "numeric/view.hpp"

namespace gw {

/// Each row centred and of length 1, or zeros if it is constant. Their products are correlations.
Floats unit_rows(const View& rows);

/// Fills the top left of `square` with the absolute Pearson correlations of the rows, scaled so
/// that kFullSimilarity is 1. A constant row correlates with nothing, not even itself.
/// The sums are in whole numbers: they err by about 2e-5 and are the same in every build.
void absolute_correlations(const View& rows, RowStore<uint16_t>& square);

}  // namespace gw
