#include "table/prepare/design.hpp"

#include <cmath>
#include <map>

#include "numeric/error.hpp"
#include "table/read/numbers.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

/// The field of one of these names, bare or with a unit, as in "Dose (uM)" and "time_h".
const Names* with_unit(const TextTable& fields, Words names) {
  if (const Names* bare = fields.find_any(names)) return bare;
  for (size_t j = 0; j < fields.header.size(); ++j) {
    const Names words = split(lower_case(fields.header[j]), " _.([");
    if (words.size() > 1 && is_one_of(words[0], names) && !contains_any(words[1], {"unit"})) {
      return &fields.columns[j];
    }
  }
  return nullptr;
}

/// What stands before the unit. Spaces or apostrophes may group its thousands.
std::string number_in(const std::string& cell) {
  const std::string spaced =
      cell.substr(0, cell.find_first_not_of("0123456789.,eE-+ '\u202F\u2019"));
  const std::string whole = spaced.substr(0, spaced.find_last_of("0123456789") + 1);
  return is_number(whole) ? whole : cell.substr(0, cell.find_first_not_of("0123456789.,eE-+"));
}

double dose_of(const std::string& cell) {
  const auto by_point = parse_number(number_in(cell), '.');
  return by_point ? *by_point : parse_number(number_in(cell), ',').value_or(NAN);
}

bool is_yes(const std::string& cell) {
  return is_one_of(key_of(cell), {"1", "true", "t", "yes", "y", "x", "wahr", "vrai"});
}

bool is_control_word(const std::string& cell) {
  const std::string key = key_of(cell);
  return is_one_of(
      key, {"control", "controls", "ctrl", "ctl", "vehicle", "veh", "dmso", "untreated", "mock",
            "ctlvehicle", "vehiclecontrol", "solventcontrol", "dmsocontrol", "solvent"});
}

template <class Predicate>
Controls controls_where(const TextTable& fields, const Names* field, Predicate holds) {
  Controls controls;
  if (field == nullptr) return controls;
  Names values;
  for (const auto& cell : *field) {
    controls.is_control.push_back(holds(cell));
    if (controls.is_control.back()) values.push_back(cell);
  }
  if (values.empty()) return {};
  controls.field = field;
  controls.rule = fields.name_of(field) + " is " + listed(distinct_names(values).names);
  return controls;
}

Controls named_controls(const TextTable& fields, const Options& options) {
  const Names& wanted = options.names("control");
  const auto is_wanted = [&](const std::string& cell) {
    return std::ranges::any_of(wanted, [&](const auto& name) {
      return lower_case(name) == lower_case(cell) ||
             (is_number(name) && is_number(cell) && dose_of(name) == dose_of(cell));
    });
  };
  if (options.has("controlField")) {
    const Names& field = fields.require(options.text("controlField"));
    Controls controls = controls_where(fields, &field, is_wanted);
    if (controls.field != nullptr) return controls;
    throw InputError("No sample's " + fields.name_of(&field) + " is " + listed(wanted) +
                     ". The values are " + listed(distinct_names(field).names, 12) + ".");
  }
  Names holders;
  for (const Names& field : fields.columns) {
    if (std::ranges::any_of(field, is_wanted)) holders.push_back(fields.name_of(&field));
  }
  if (holders.size() == 1) return controls_where(fields, fields.find(holders[0]), is_wanted);
  throw InputError(holders.empty()
                       ? "No sample field has the value " + listed(wanted) + "."
                       : listed(wanted) + " stands in the fields " + listed(holders) +
                             ". Say which marks the controls with the controlField option.");
}

Controls controls_in(const TextTable& fields, const Names* field) {
  const auto is_zero = [](const std::string& cell) { return dose_of(cell) == 0; };
  const bool is_amount =
      field != nullptr && (field == dose_field(fields) || field == time_field(fields));
  const bool is_flag = field != nullptr && contains_any(key_of(fields.name_of(field)), {"control"});
  Controls controls = controls_where(fields, field, [&](const std::string& cell) {
    return is_control_word(cell) || (is_amount && is_zero(cell)) || (is_flag && is_yes(cell));
  });
  controls.is_by_word = !is_amount && !is_flag;
  return controls;
}

/// Whether every chemical has at least two controls that bear its name.
bool has_own_controls(const Names* chemicals, const Controls& controls) {
  if (chemicals == nullptr || distinct_count(*chemicals) < 2) return false;
  return std::ranges::all_of(
      members_by_label(distinct_names(*chemicals).labels), [&](const Indices& wells) {
        const auto count =
            std::ranges::count_if(wells, [&](int j) { return controls.is_control[j]; });
        return count >= 2 && count < std::ssize(wells);
      });
}

Controls guess_controls(const TextTable& fields) {
  for (const Names* field :
       {fields.find_any({"control", "is control", "vehicle control", "solvent control"}),
        dose_field(fields),
        fields.find_any({"pert type", "sample type", "well type", "type", "role"}),
        chemical_field(fields), fields.find("condition"), fields.find("group"),
        fields.find("class")}) {
    Controls controls = controls_in(fields, field);
    if (controls.field != nullptr) return controls;
  }
  return {};
}

}  // namespace

const Names* chemical_field(const TextTable& fields) {
  return fields.find_any({"chemical", "chemical name", "compound", "drug", "pert iname",
                          "treatment", "agent", "substance", "test article", "perturbation"});
}

const Names* dose_field(const TextTable& fields) {
  const Names* field = with_unit(fields, {"dose", "concentration", "conc"});
  return field != nullptr ? field : fields.find("pert dose");
}

const Names* cell_type_field(const TextTable& fields) {
  return fields.find_any({"cell type", "cell line", "cell id", "cell", "cells", "tissue"});
}

const Names* time_field(const TextTable& fields) {
  const Names* field = with_unit(fields, {"time", "timepoint", "hours", "duration"});
  return field != nullptr ? field : fields.find("pert time");
}

std::vector<double> doses_of(const Names& cells) {
  Names numbers;
  Names units;
  for (const auto& cell : cells) {
    numbers.push_back(number_in(cell));
    if (dose_of(cell) > 0) units.push_back(key_of(cell.substr(numbers.back().size())));
  }
  const auto has_decimal_comma = [](const auto& number) {
    return !parse_number(number, '.') && parse_number(number, ',');
  };
  const char decimal = std::ranges::any_of(numbers, has_decimal_comma) ? ',' : '.';
  const std::map<std::string, double> micromolar = {{"pm", 1e-6}, {"nm", 1e-3}, {"um", 1},
                                                    {"µm", 1},    {"μm", 1},    {"mm", 1e3}};
  const bool is_mixed = distinct_count(units) > 1;
  std::vector<double> doses;
  for (size_t j = 0; j < cells.size(); ++j) {
    doses.push_back(parse_number(numbers[j], decimal).value_or(NAN));
    if (!is_mixed || !(doses[j] > 0)) continue;
    const auto unit = micromolar.find(key_of(cells[j].substr(numbers[j].size())));
    if (unit == micromolar.end()) {
      throw InputError("The doses are in different units, as in " + quote(cells[j]) +
                       ". Give them all in one.");
    }
    doses[j] *= unit->second;
  }
  return doses;
}

Controls find_controls(const TextTable& fields, int columns, const Options& options) {
  Controls controls;
  if (options.has("control")) {
    controls = named_controls(fields, options);
  } else if (options.has("controlField")) {
    controls = controls_in(fields, &fields.require(options.text("controlField")));
    if (controls.field == nullptr) {
      throw InputError("Say which value of " + quote(options.text("controlField")) +
                       " marks the controls, with the control option.");
    }
    controls.is_by_word = false;
  } else {
    controls = guess_controls(fields);
  }
  controls.is_control.resize(columns);
  return controls;
}

std::vector<const Names*> matching_fields(const TextTable& fields, const Controls& controls,
                                          const Options& options) {
  std::vector<const Names*> chosen;
  if (options.has("matchOn")) {
    for (const auto& name : options.names("matchOn")) {
      if (name != "none") chosen.push_back(&fields.require(name));
    }
    return chosen;
  }
  const Names* plate = fields.find_any({"plate", "plate id", "plate name", "det plate"});
  // Without plates, such a chemical's controls are the best sign of what was run together.
  if (plate == nullptr && has_own_controls(chemical_field(fields), controls))
    plate = chemical_field(fields);
  chosen = {fields.find("study"), plate, cell_type_field(fields), time_field(fields)};
  std::erase_if(chosen,
                [&](const Names* field) { return field == nullptr || field == controls.field; });
  return chosen;
}

Names describe_by(const TextTable& fields, const std::vector<const Names*>& chosen, int columns) {
  Names descriptions(columns);
  for (const Names* field : chosen) {
    for (int j = 0; field != nullptr && j < columns; ++j) {
      descriptions[j] +=
          (descriptions[j].empty() ? "" : ", ") + fields.name_of(field) + " " + (*field)[j];
    }
  }
  return descriptions;
}

}  // namespace gw
