#include "table/prepare/design.hpp"

#include "numeric/error.hpp"
#include "table/prepare/doses.hpp"
#include "table/prepare/field_roles.hpp"
#include "table/read/numbers.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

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

struct Tally {
  int controls = 0;
  int others = 0;
};

/// Of each group into which these fields part the samples.
std::vector<Tally> tallies_by(const TextTable& fields, const std::vector<const Names*>& chosen,
                              const Controls& controls) {
  const DistinctNames groups = distinct_names(describe_by(fields, chosen, fields.rows()));
  std::vector<Tally> tallies(groups.names.size());
  for (int j = 0; j < fields.rows(); ++j) {
    Tally& tally = tallies[groups.labels[j]];
    ++(controls.is_control[j] ? tally.controls : tally.others);
  }
  return tallies;
}

/// Whether every chemical has at least two controls that bear its name.
bool chemicals_have_controls(const TextTable& fields, const Controls& controls) {
  const auto tallies = tallies_by(fields, {chemical_field(fields)}, controls);
  return tallies.size() > 1 && std::ranges::all_of(tallies, [](const Tally& tally) {
           return tally.controls >= 2 && tally.others > 0;
         });
}

/// A lone control is left out of the result, so some group must keep two to show the noise.
bool can_match_on(const TextTable& fields, const std::vector<const Names*>& chosen,
                  const Controls& controls) {
  const auto [fewest, most] =
      std::ranges::minmax(tallies_by(fields, chosen, controls), {}, &Tally::controls);
  return fewest.controls >= 1 && most.controls >= 2;
}

/// Days and exposures may share one baseline, and batches may lack controls.
std::vector<const Names*> optional_fields(const TextTable& fields) {
  const Names* time = time_field(fields);
  const bool is_plain_time =
      time != nullptr &&
      starts_with_any(key_of(fields.name_of(time)), {"time", "hours", "duration", "perttime"});
  std::vector<const Names*> optional{is_plain_time ? nullptr : time, batch_field(fields)};
  std::erase(optional, nullptr);
  return optional;
}

Controls controls_by_treatment(const TextTable& fields) {
  for (const Names* field :
       {dose_field(fields),
        fields.find_any({"pert type", "sample type", "well type", "type", "role"}),
        chemical_field(fields),
        fields.find_any({"treatment", "agent", "substance", "test article", "perturbation"}),
        fields.find("condition"), fields.find("group"), fields.find("class")}) {
    Controls controls = controls_in(fields, field);
    if (controls.field != nullptr) return controls;
  }
  return {};
}

Controls guess_controls(const TextTable& fields) {
  const Names* flags =
      fields.find_any({"control", "is control", "vehicle control", "solvent control"});
  Controls flagged = controls_in(fields, flags);
  if (flags != nullptr && std::ranges::any_of(*flags, is_yes)) return flagged;
  // A word in that field may instead name what a sample is to be compared with. It then stands in
  // every row, or in those of the treated samples alone.
  Controls implied = controls_by_treatment(fields);
  if (flagged.field == nullptr || std::ranges::all_of(*flags, is_control_word)) return implied;
  if (implied.field == nullptr) return flagged;
  const bool do_agree = !indices_where(fields.rows(), [&](int j) {
                           return flagged.is_control[j] && implied.is_control[j];
                         }).empty();
  return do_agree ? flagged : implied;
}

}  // namespace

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
  const Names* plate = plate_field(fields);
  // Without plates, such a chemical's controls are the best sign of what was run together.
  if (plate == nullptr && chemicals_have_controls(fields, controls)) plate = chemical_field(fields);
  const std::vector<const Names*> optional = optional_fields(fields);
  chosen = {fields.find("study"), plate, cell_type_field(fields), time_field(fields)};
  std::erase_if(chosen, [&](const Names* field) {
    return field == nullptr || field == controls.field || std::ranges::count(optional, field) > 0;
  });
  for (const Names* field : optional) {
    chosen.push_back(field);
    if (distinct_count(*field) < 2 || !can_match_on(fields, chosen, controls)) chosen.pop_back();
  }
  return chosen;
}

std::vector<const Names*> unmatched_fields(const TextTable& fields, const Controls& controls,
                                           const std::vector<const Names*>& matched) {
  const auto groups_with_controls = [&](const std::vector<const Names*>& chosen) {
    return std::ranges::count_if(tallies_by(fields, chosen, controls), &Tally::controls);
  };
  std::vector<const Names*> unmatched = optional_fields(fields);
  std::erase_if(unmatched, [&](const Names* field) {
    std::vector<const Names*> finer = matched;
    finer.push_back(field);
    return groups_with_controls(finer) == groups_with_controls(matched);
  });
  return unmatched;
}

}  // namespace gw
