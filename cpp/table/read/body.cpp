#include "table/read/body.hpp"

#include <exception>
#include <limits>

#include "numeric/parallel.hpp"
#include "table/read/column_roles.hpp"
#include "table/read/limits.hpp"
#include "table/read/numbers.hpp"

namespace gw {
namespace {

constexpr int kCellsPerTask = 20'000;

/// Rows that spreadsheets and counting tools add to the genes.
bool names_total(const std::string& id) {
  if (id.empty() || is_digit(id.back())) return false;
  return starts_with_any(id,
                         {"__", "N_unmapped", "N_multimapping", "N_noFeature", "N_ambiguous"}) ||
         is_one_of(key_of(id),
                   {"total", "totals", "grandtotal", "sum", "summe", "average", "mean"});
}

/// Thrown at the first number with a point or a comma, where the file's start had none.
struct FirstMark : std::exception {
  explicit FirstMark(std::string_view line) : line(line) {}
  std::string_view line;
};

std::string line_name(const Record& record) { return "Line " + grouped(record.line); }

}  // namespace

BodyParser::BodyParser(const Layout& layout, bool reads_values)
    : layout_(layout),
      reads_values_(reads_values),
      roles_(layout.header.size()),
      needed_cells_(1 + std::max(layout.id, reads_values ? layout.values.back() : 0)) {
  if (!layout.unmarked_numbers) decimal_ = layout.decimal;
  for (const int j : layout.labels) roles_[j] = Role::kLabel;
  for (const int j : layout.values) roles_[j] = Role::kValue;
  run_ends_.resize(roles_.size() + 1);
  for (int j = static_cast<int>(roles_.size()) - 1; j >= 0; --j) {
    if (roles_[j] == Role::kValue) run_ends_[j] = std::max(j + 1, run_ends_[j + 1]);
  }
}

Body BodyParser::empty_body() const {
  return {RowStore<float>(reads_values_ ? static_cast<int>(layout_.values.size()) : 0),
          std::vector<Names>(roles_.size())};
}

bool BodyParser::is_data(const Record& record) {
  if (record.line < layout_.first_data_line || has_met_end_mark_) return false;
  CellCursor cursor(record.text, layout_.separator);
  const std::string first = cursor.next();
  if (first.starts_with('!') && first.ends_with("_table_end")) has_met_end_mark_ = true;
  if (reads_values_ && first == layout_.header[0] && is_header_word(first)) {
    throw InputError(line_name(record) +
                     " is a second header. Put each table in a file of its own.");
  }
  const std::string blanks{layout_.separator, ' ', '"'};
  const bool is_alone = cursor.rest().find_first_not_of(blanks) == std::string::npos;
  if (has_met_end_mark_ || (is_alone && (first.empty() || first == "```"))) return false;
  if (first.starts_with('#') &&
      std::ssize(cells_of(record.text, layout_.separator)) < needed_cells_) {
    return false;
  }
  const bool is_note = is_alone && first.find_first_of(" #") != std::string::npos;
  if (!is_note && !names_total(first)) return true;
  if (skipped_.size() < 100) skipped_.push_back(quote(first));
  return false;
}

void BodyParser::parse(Records records, Body& body) {
  std::vector<Record> lines;
  for (const auto& record : records) {
    if (is_data(record)) lines.push_back(record);
  }
  const int first_row = body.values.rows();
  const int count = static_cast<int>(lines.size());
  check_matrix_size(first_row + count, body.values.columns());
  // A line too short for its cells is refused before any room is made for it.
  const auto cut = std::ranges::find_if(
      lines, [&](const Record& line) { return std::ssize(line.text) + 1 < needed_cells_; });
  const int readable = std::min(count, static_cast<int>(cut - lines.begin()) + 1);
  for (int i = 0; i < readable; ++i) body.values.append_row();
  for (const int j : layout_.labels) body.labels[j].resize(body.values.rows());

  lines.resize(readable);
  try {
    parse_lines(lines, first_row, body);
  } catch (const FirstMark& mark) {
    Names cells = cells_of(mark.line, layout_.separator);
    cells.resize(roles_.size());
    decimal_ = guess_decimal(pick(cells, layout_.values), layout_.separator,
                             layout_.unmarked_numbers.value_or(0));
    parse_lines(lines, first_row, body);
  }
}

void BodyParser::parse_lines(Records lines, int first_row, Body& body) const {
  // Whatever the threads do, what is thrown comes from the first line that throws.
  const int lines_per_task = 1 + kCellsPerTask / static_cast<int>(roles_.size());
  std::vector<std::exception_ptr> faults(1 + lines.size() / lines_per_task);
  parallel_blocks(static_cast<int>(lines.size()), lines_per_task, [&](int begin, int end) {
    try {
      for (int i = begin; i < end; ++i) parse_line(lines[i], first_row + i, body);
    } catch (...) {
      faults[begin / lines_per_task] = std::current_exception();
    }
  });
  for (const auto& fault : faults) {
    if (fault) std::rethrow_exception(fault);
  }
}

void BodyParser::parse_line(const Record& record, int row, Body& body) const {
  // A number with a fraction takes the slow way while the mark is unknown, and where commas part
  // the cells too, as it is then quoted.
  const char decimal = decimal_ == layout_.separator ? '\n' : decimal_.value_or('\n');
  const int width = static_cast<int>(roles_.size());
  const int last = reads_values_ ? std::numeric_limits<int>::max() : layout_.labels.back();
  float* out = body.values.row(row);
  CellCursor cursor(record.text, layout_.separator);
  int column = 0;
  while (cursor.has_more() && column <= last) {
    const Role role = column < width ? roles_[column] : Role::kNothing;
    if (role == Role::kValue && reads_values_) {
      const int count = cursor.read_plain_numbers(run_ends_[column] - column, decimal, out);
      if (count == 0) *out = value_of(cursor.next(), record, column);
      out += std::max(count, 1);
      column += std::max(count, 1);
      continue;
    }
    std::string cell = cursor.next();
    if (role == Role::kNothing && !cell.empty() && reads_values_) {
      throw InputError(line_name(record) + " has " + quote(cell) + " in " + unnamed_column(column) +
                       ", which the header does not name. A name may hold the separator.");
    }
    if (role == Role::kLabel) body.labels[column][row] = std::move(cell);
    ++column;
  }
  if (column < needed_cells_) {
    throw InputError(line_name(record) + " has " + counted(column, "cell") + " where " +
                     grouped(needed_cells_) + " are needed. The file may be cut short.");
  }
}

float BodyParser::value_of(const std::string& cell, const Record& record, int column) const {
  if (!decimal_ && has_mark(cell)) throw FirstMark(record.text);
  if (const auto value = parse_number(cell, decimal())) return static_cast<float>(*value);
  const std::string& name = layout_.header[column];
  throw InputError(line_name(record) + ", " +
                   (name.empty() ? unnamed_column(column) : "column " + quote(name)) + ": " +
                   quote(cell) +
                   (is_number(cell) ? " has another decimal mark than the rest of the file. Mend "
                                      "it, or set the decimal option."
                                    : " is not a number. Mend it or leave the cell empty; if the "
                                      "column is no sample, name it in annotationColumns."));
}

}  // namespace gw
