#include "table/read/numbers.hpp"

#include <fast_float/fast_float.h>

#include <cmath>

#include "numeric/error.hpp"
#include "table/text_table.hpp"

namespace gw {
namespace {

std::optional<double> plain_number(std::string_view text, char decimal) {
  double value = 0;
  const char* start = text.data();
  const char* end = start + text.size();
  const auto parsed = fast_float::from_chars_advanced(
      start, end, value, fast_float::parse_options(fast_float::chars_format::general, decimal));
  if (parsed.ptr != end || parsed.ec == std::errc::invalid_argument) return std::nullopt;
  return value;
}

/// The text without its thousands marks, if each stands before exactly three digits.
std::string ungrouped(std::string_view text, char decimal) {
  const Words marks = {decimal == '.' ? "," : ".", " ", "'", "\u00A0", "\u202F", "\u2019"};
  size_t lead = 0;
  while (lead < text.size() && is_digit(text[lead])) ++lead;
  std::string digits(text.substr(0, lead));
  text.remove_prefix(lead);
  for (const auto mark : marks) {
    while (lead >= 1 && lead <= 3 && digits[0] != '0' && text.starts_with(mark)) {
      const auto group = text.substr(mark.size(), 4);
      if (group.size() < 3 || !is_digits(group.substr(0, 3))) break;
      if (group.size() == 4 && is_digit(group[3])) break;
      digits += group.substr(0, 3);
      text.remove_prefix(mark.size() + 3);
    }
  }
  return digits + std::string(text);
}

}  // namespace

bool is_missing(std::string_view cell) {
  if (cell.size() > 14) return false;
  return is_one_of(lower_case(std::string(cell)),
                   {"",      "na",      "n/a",    "n.a.",   "nan", "-nan",    "null",
                    "none",  "nd",      "n.d.",   "-",      "--",  "---",     ".",
                    "?",     "missing", "<na>",   "#n/a",   "#nv", "#div/0!", "#value!",
                    "#num!", "#ref!",   "#name?", "#null!", "\\n", "\u2013",  "\u2014"});
}

std::optional<double> parse_number(std::string_view cell, char decimal) {
  if (const auto value = plain_number(cell, decimal)) return value;
  if (is_missing(cell)) return NAN;
  double sign = 1;
  for (const std::string_view mark : {"+", "-", "\u2212"}) {
    if (!cell.starts_with(mark)) continue;
    cell.remove_prefix(mark.size());
    sign = mark == "+" ? 1 : -1;
    break;
  }
  if (cell.starts_with('-')) return std::nullopt;
  const auto value = plain_number(ungrouped(cell, decimal), decimal);
  return value ? std::optional(sign * *value) : std::nullopt;
}

bool is_number(std::string_view cell) {
  auto value = parse_number(cell, '.');
  if (!value) value = parse_number(cell, ',');
  return value && !std::isnan(*value);
}

bool has_mark(std::string_view cell) {
  return cell.find_first_of(".,") != cell.npos && is_number(cell);
}

char guess_decimal(const Names& cells, char separator, double whole) {
  int for_point = 0;
  int for_comma = 0;
  Names either;
  for (const auto& cell : cells) {
    const auto by_point = parse_number(cell, '.');
    const auto by_comma = parse_number(cell, ',');
    for_point += by_point && !by_comma;
    for_comma += by_comma && !by_point;
    if (!by_point || !by_comma || std::isnan(*by_point) || *by_point == 0) continue;
    if (*by_point == *by_comma)
      ++whole;
    else
      either.push_back(cell);
  }
  if (for_point + for_comma > 0 || either.empty()) return for_comma > for_point ? ',' : '.';

  // Every mark stands before three digits. Among fixed decimals no number would be bare.
  const char mark = either[0].find(',') == std::string::npos ? '.' : ',';
  if (whole < 0.1 * either.size()) return mark;
  if (separator == ',' || (mark == '.' && separator != ';' && either.size() < 10)) return '.';
  if ((either.size() >= 10 || whole >= 1000) && (mark == ',' || separator == ';'))
    return mark == ',' ? '.' : ',';
  throw InputError("The mark in " + quote(either[0]) +
                   " could be a decimal mark or could group thousands. Give the file's decimal "
                   "mark with the decimal option.");
}

}  // namespace gw
