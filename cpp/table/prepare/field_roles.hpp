#pragma once

#include "table/text_table.hpp"

namespace gw {

// Which sample field says what, going by its name. Each gives null where there is no such field.

/// The field of the first of these names, bare or as in "plate id" and "plate name".
const Names* label_field(const TextTable& fields, Words names);

const Names* study_field(const TextTable& fields);
const Names* chemical_field(const TextTable& fields);
const Names* dose_field(const TextTable& fields);
const Names* dose_unit_field(const TextTable& fields);
const Names* cell_type_field(const TextTable& fields);
const Names* time_field(const TextTable& fields);
const Names* plate_field(const TextTable& fields);
const Names* batch_field(const TextTable& fields);

/// Throws where each value stands once amid blanks, as a spreadsheet's merged cells leave a field.
void refuse_merged_cells(const TextTable& fields, const Names& field, const Names& columns);

/// Each column's values in those fields, as "plate 2, time 24". Null fields are skipped.
Names describe_by(const TextTable& fields, const std::vector<const Names*>& chosen, int columns);

}  // namespace gw
