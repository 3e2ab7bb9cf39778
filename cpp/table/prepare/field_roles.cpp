#include "table/prepare/field_roles.hpp"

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

const Names* label_field(const TextTable& fields, Words names) {
  return field_called(fields, names, {"name", "id", "number", "no", "nr", "barcode", "label"});
}

/// The first field whose name starts with one of these words, such as "dose level".
const Names* loosely_called(const TextTable& fields, Words first_words) {
  for (size_t j = 0; j < fields.header.size(); ++j) {
    const Names words = words_of(fields.header[j]);
    // Nanograms in a microlitre are the RNA's.
    if (words.size() > 1 && is_one_of(words[0], first_words) &&
        !contains_any(key_of(fields.header[j]), {"unit", "ngul", "ngµl", "ngμl"})) {
      return &fields.columns[j];
    }
  }
  return nullptr;
}

}  // namespace

const Names* chemical_field(const TextTable& fields) {
  return label_field(fields, {"chemical", "compound", "drug", "pert iname", "treatment", "agent",
                              "substance", "test article", "perturbation"});
}

const Names* dose_field(const TextTable& fields) {
  const Names* field =
      field_called(fields, {"dose", "concentration", "conc", "pert dose"},
                   {"uM", "µM", "μM", "nM", "mM", "M", "ppm", "mg/kg", "mg/kg/d", "mg/kg/day",
                    "mg/l", "mg/ml", "ug/l", "ug/ml", "µg/ml", "ng/ml", "value"});
  return field != nullptr ? field : loosely_called(fields, {"dose", "concentration", "conc"});
}

const Names* dose_unit_field(const TextTable& fields) {
  return field_called(
      fields, {"dose unit", "concentration unit", "conc unit", "pert dose unit", "unit"}, {"s"});
}

const Names* cell_type_field(const TextTable& fields) {
  const Names* field = label_field(fields, {"cell type", "cell line"});
  return field != nullptr ? field : fields.find_any({"cell id", "cell", "cells", "tissue"});
}

const Names* time_field(const TextTable& fields) {
  const Names* field = field_called(fields,
                                    {"time", "timepoint", "hours", "duration", "pert time",
                                     "exposure time", "exposure duration", "treatment time"},
                                    {"h", "hr", "hrs", "hours", "min", "d", "days"});
  if (field == nullptr) field = loosely_called(fields, {"time", "timepoint", "hours", "duration"});
  return field != nullptr ? field : fields.find_any({"day", "days"});
}

const Names* plate_field(const TextTable& fields) {
  return label_field(fields, {"plate", "det plate"});
}

const Names* batch_field(const TextTable& fields) { return label_field(fields, {"batch"}); }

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
