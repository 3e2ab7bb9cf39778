#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "table/options.hpp"

namespace gw {

/// Empty, or one of the usual spellings of a missing value.
bool is_missing(std::string_view cell);

/// The cell's number, NaN if it is missing, nothing if it is neither. Thousands may be grouped.
std::optional<double> parse_number(std::string_view cell, char decimal);

/// Whether the cell is a number under either decimal mark.
bool is_number(std::string_view cell);

/// Whether the cell is a number with a point or a comma in it.
bool has_mark(std::string_view cell);

/// The decimal mark of these cells, which follow so many whole numbers other than 0. Throws where
/// "1.234" could mean either thing.
char guess_decimal(const Names& cells, char separator, double whole = 0);

}  // namespace gw
