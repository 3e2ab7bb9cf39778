#include "table/write_delimited.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "numeric/parallel.hpp"
#include "table/read/numbers.hpp"
#include "table/text.hpp"

namespace gw {
namespace {

constexpr int kCellsPerTask = 8192;

bool is_formula(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
  return text.size() > 1 && starts_with_any(text, {"=", "+", "-", "@"}) && !is_number(text);
}

/// Each cell is followed by the separator.
void write_cell(std::string& out, const std::string& text, char separator) {
  if (is_formula(text)) return write_cell(out, "'" + std::string(trimmed(text)), separator);
  // A spreadsheet may split the line at another separator than ours.
  if (text.find_first_of(separator == ',' ? "\"\n\r\t,;" : "\"\n\r\t") == std::string::npos) {
    out.append(text) += separator;
    return;
  }
  out += '"';
  for (const char letter : text) out.append(letter == '"' ? 2 : 1, letter);
  out += {'"', separator};
}

template <std::floating_point Number>
void write_cell(std::string& out, Number number, char separator) {
  std::array<char, 32> letters{};
  char* end = letters.data();
  if (!std::isnan(number)) end = std::to_chars(end, &letters.back(), number).ptr;
  *end++ = separator;
  out.append(letters.data(), end - letters.data());
}

}  // namespace

std::string write_header(const Table& table, char separator) {
  Table names;
  for (const auto& column : table.columns) names.add("", Names{column.name});
  return write_delimited(names, separator);
}

std::string write_delimited(const Table& table, char separator) {
  const int rows_per_task = 1 + kCellsPerTask / std::max<int>(1, table.columns.size());
  Names parts(1 + table.rows() / rows_per_task);
  parallel_blocks(table.rows(), rows_per_task, [&](int begin, int end) {
    std::string out;
    for (int i = begin; i < end; ++i) {
      for (const auto& column : table.columns) {
        std::visit([&](const auto& cells) { write_cell(out, cells[i], separator); }, column.values);
      }
      out.back() = '\n';
    }
    parts[begin / rows_per_task] = std::move(out);
  });
  std::string text;
  for (const std::string& part : parts) text += part;
  return text;
}

}  // namespace gw
