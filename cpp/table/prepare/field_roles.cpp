#include "table/prepare/field_roles.hpp"

#include "numeric/error.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

/// The field of the first of these names, bare or with one of the endings.
const Names* field_called(const TextTable& fields, Words names, Words endings) {
  for (const auto name : names) {
    if (const Names* bare = fields.find(std::string(name))) return bare;
    for (const auto ending : endings) {
      if (const Names* field = fields.find(std::string(name).append(ending))) return field;
    }
  }
  return nullptr;
}

/// Nanograms in a microlitre are the RNA's.
bool is_of_rna(const std::string& text) {
  return contains_any(key_of(text), {"ngul", "ngperul", "ngµl", "ngμl"});
}

/// The first field whose name starts with one of these words, such as "dose level". One with a unit
/// in brackets comes before the others.
const Names* loosely_called(const TextTable& fields, Words first_words) {
  const Names* found = nullptr;
  for (size_t j = 0; j < fields.header.size(); ++j) {
    const std::string& name = fields.header[j];
    const Names words = words_of(name);
    if (words.size() < 2 || !is_one_of(words[0], first_words) || is_of_rna(name) ||
        contains_any(words[1], {"unit"})) {
      continue;
    }
    if (contains_any(name, {"(", "["})) return &fields.columns[j];
    if (found == nullptr) found = &fields.columns[j];
  }
  return found;
}

/// "7" and "day 7", but not "Mon" or a date.
bool is_duration(const std::string& cell) {
  return std::ranges::count_if(words_of(cell), is_digits) == 1;
}

}  // namespace

const Names* label_field(const TextTable& fields, Words names) {
  return field_called(fields, names,
                      {"name", "id", "number", "no", "nr", "barcode", "label", "accession"});
}

const Names* study_field(const TextTable& fields) { return label_field(fields, {"study"}); }

const Names* chemical_field(const TextTable& fields) {
  const Names* field = field_called(fields,
                                    {"chemical", "compound", "drug", "pert iname", "treatment",
                                     "agent", "substance", "test article", "perturbation"},
                                    {"name"});
  // An id comes last, since it may be each well's own.
  return field != nullptr ? field : label_field(fields, {"chemical", "compound", "drug"});
}

const Names* dose_field(const TextTable& fields) {
  const Names* units = fields.find_any({"unit", "units"});
  const Words any = {"dose", "concentration", "conc", "pert dose"};
  const Words doses = {"dose", "pert dose"};
  const Words names = units != nullptr && share_where(*units, is_of_rna) > 0.5 ? doses : any;
  const Names* field =
      field_called(fields, names,
                   {"uM", "µM", "μM", "nM", "mM", "M", "ppm", "mg/kg", "mg/kg/d", "mg/kg/day",
                    "mg/l", "mg/ml", "ug/l", "ug/ml", "µg/ml", "ng/ml", "value"});
  return field != nullptr ? field : loosely_called(fields, names);
}

const Names* dose_unit_field(const TextTable& fields) {
  const Names* field = field_called(
      fields, {"dose unit", "concentration unit", "conc unit", "pert dose unit", "unit"}, {"s"});
  // An experimental unit, such as a cage, is numbered.
  const auto is_numbered = [](const auto& cell) { return std::ranges::any_of(cell, is_digit); };
  return field != nullptr && share_where(*field, is_numbered) < 0.5 ? field : nullptr;
}

const Names* cell_type_field(const TextTable& fields) {
  return field_called(fields, {"cell type", "cell line", "cell id", "cell", "cells", "tissue"},
                      {"name"});
}

const Names* time_field(const TextTable& fields) {
  const Names* field = field_called(fields,
                                    {"time", "timepoint", "hours", "duration", "pert time",
                                     "exposure time", "exposure duration", "sacri period"},
                                    {"h", "hr", "hrs", "hours", "min", "d", "days"});
  if (field == nullptr) field = loosely_called(fields, {"time", "timepoint", "hours", "duration"});
  if (field != nullptr) return field;
  const Names* days = fields.find_any({"day", "days"});
  return days != nullptr && share_where(*days, is_duration) > 0.5 ? days : nullptr;
}

const Names* plate_field(const TextTable& fields) {
  return label_field(fields, {"plate", "det plate"});
}

const Names* batch_field(const TextTable& fields) { return label_field(fields, {"batch"}); }

void refuse_merged_cells(const TextTable& fields, const Names& field, const Names& columns) {
  const Indices blank = indices_where(fields.rows(), [&](int j) { return field[j].empty(); });
  const auto filled = std::ssize(field) - std::ssize(blank);
  if (filled < 2 || filled > std::ssize(blank) || distinct_count(field) <= filled) return;
  throw InputError("The sample field " + quote(fields.name_of(&field)) + " is blank for " +
                   listed(pick(columns, blank)) +
                   ", as merged cells leave it. Fill it in for every sample.");
}

Names describe_by(const TextTable& fields, const std::vector<const Names*>& chosen, int columns) {
  Names descriptions(columns);
  for (const Names* field : chosen) {
    if (field == nullptr) continue;
    const Names values = spelled_alike(*field);
    for (int j = 0; j < columns; ++j) {
      descriptions[j] += (descriptions[j].empty() ? "" : ", ") + fields.name_of(field) + " " +
                         (values[j].empty() ? "blank" : values[j]);
    }
  }
  return descriptions;
}

}  // namespace gw
