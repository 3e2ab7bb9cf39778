#pragma once

#include "table/text_table.hpp"

namespace gw {

/// The number in a cell such as "10", "0,5" or "0.5 uM"; NaN where there is none.
double dose_of(const std::string& cell);

/// Each sample's dose, from a sheet that has a dose field; 0 for a control. Mixed molar units
/// become micromolar. Throws where one chemical's units cannot be converted, or a comma could mean
/// two things.
std::vector<double> doses_of(const TextTable& fields, const std::vector<bool>& is_control);

}  // namespace gw
