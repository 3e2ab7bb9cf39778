#include "table/prepare/doses.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <map>

#include "numeric/error.hpp"
#include "table/prepare/field_roles.hpp"
#include "table/read/numbers.hpp"

namespace gw {
namespace {

/// What stands before the unit. Spaces or apostrophes may group its thousands.
std::string number_in(const std::string& cell) {
  const std::string spaced =
      cell.substr(0, cell.find_first_not_of("0123456789.,eE-+ '\u202F\u2019"));
  const std::string whole = spaced.substr(0, spaced.find_last_of("0123456789") + 1);
  return is_number(whole) ? whole : cell.substr(0, cell.find_first_not_of("0123456789.,eE-+"));
}

char decimal_mark_of(const Names& numbers) {
  const auto needs = [&](char mark, char other) {
    return std::ranges::any_of(numbers, [&](const auto& number) {
      return parse_number(number, mark) && !parse_number(number, other);
    });
  };
  if (needs(',', '.')) return ',';
  if (needs('.', ',')) return '.';
  // A fraction would not end in a zero, as "1,250" does.
  for (const auto& number : numbers) {
    if (number.find(',') == number.npos || number.ends_with('0') || !is_number(number)) continue;
    throw InputError("The comma in the dose " + quote(number) +
                     " could be a decimal mark or could group thousands. Write the doses with "
                     "decimal points, and without commas.");
  }
  return '.';
}

std::string unit_key(const std::string& unit) {
  const std::string key = key_of(unit);
  return starts_with_any(key, {"µ", "μ"}) ? "u" + key.substr(std::string("µ").size()) : key;
}

/// So that 700 nM and 0.7 uM are one dose.
double without_rounding_error(double dose) {
  std::array<char, 32> text{};
  const auto end =
      std::to_chars(text.data(), text.data() + text.size(), dose, std::chars_format::general, 12);
  return parse_number({text.data(), end.ptr}, '.').value_or(dose);
}

}  // namespace

double dose_of(const std::string& cell) {
  const auto by_point = parse_number(number_in(cell), '.');
  return by_point ? *by_point : parse_number(number_in(cell), ',').value_or(NAN);
}

std::vector<double> doses_of(const TextTable& fields, const std::vector<bool>& is_control) {
  const Names& cells = *dose_field(fields);
  const Names* unit_cells = dose_unit_field(fields);
  Names numbers;
  Names units;
  for (size_t j = 0; j < cells.size(); ++j) {
    numbers.push_back(number_in(cells[j]));
    units.emplace_back(trimmed(cells[j].substr(numbers[j].size())));
    if (units[j].empty() && unit_cells != nullptr) units[j] = (*unit_cells)[j];
  }
  const char decimal = decimal_mark_of(numbers);
  std::vector<double> doses;
  for (size_t j = 0; j < cells.size(); ++j)
    doses.push_back(is_control[j] ? 0 : parse_number(numbers[j], decimal).value_or(NAN));

  const Indices dosed = indices_where(fields.rows(), [&](int j) { return doses[j] > 0; });
  if (std::ranges::all_of(dosed,
                          [&](int j) { return unit_key(units[j]) == unit_key(units[dosed[0]]); }))
    return doses;
  const std::map<std::string, double> micromolar = {
      {"pm", 1e-6}, {"nm", 1e-3}, {"um", 1}, {"mm", 1e3}, {"m", 1e6}};
  const Names chemicals = describe_by(fields, {chemical_field(fields)}, fields.rows());
  std::map<std::string, int> first_of_chemical;
  for (const int j : dosed) {
    const int first = first_of_chemical.try_emplace(chemicals[j], j).first->second;
    const auto unit = micromolar.find(unit_key(units[j]));
    if (unit != micromolar.end() && micromolar.contains(unit_key(units[first]))) {
      doses[j] = without_rounding_error(doses[j] * unit->second);
    } else if (unit_key(units[j]) != unit_key(units[first])) {
      const auto shown = [&](int i) { return quote(trimmed(numbers[i] + " " + units[i])); };
      throw InputError("The doses are in different units, as in " + shown(first) + " and " +
                       shown(j) + ". Give them all in one.");
    }
  }
  return doses;
}

}  // namespace gw
