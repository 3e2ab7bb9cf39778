#pragma once

#include "panel/design/design_panel.hpp"
#include "table/memory_check.hpp"

namespace gw {

// Peak bytes beyond the matrix itself.
double design_bytes(const Shape& shape, Selection method, std::optional<int> folds = {});
double training_bytes(const Shape& shape);
double extrapolation_bytes(const Shape& shape);

/// For the tables that have a score for each pathway in each column.
void require_memory_for_pathways(int genes, int columns, int pathways, double bytes_per_score);

}  // namespace gw
