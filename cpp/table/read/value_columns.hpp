#pragma once

#include "table/read/layout.hpp"

namespace gw {

// Which of a table's columns hold the samples' values, going by its first rows.

bool is_mostly_text(const Names& cells);

/// The columns of numbers, less ids, positions, totals and the like.
Indices guess_value_columns(const TextTable& table);

/// Narrows the layout's values to the samples or comparisons in a tool's results.
void keep_results_only(const TextTable& table, Layout& layout);

}  // namespace gw
