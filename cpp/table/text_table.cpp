#include "table/text_table.hpp"

#include "numeric/error.hpp"
#include "table/wording.hpp"

namespace gw {

const Names* TextTable::find(const std::string& name) const {
  for (size_t j = 0; j < header.size(); ++j) {
    if (key_of(header[j]) == key_of(name)) return &columns[j];
  }
  return nullptr;
}

const Names* TextTable::find_any(Words names) const {
  for (const auto name : names) {
    if (const Names* column = find(std::string(name))) return column;
  }
  return nullptr;
}

const Names& TextTable::require(const std::string& name) const {
  if (const Names* column = find(name)) return *column;
  throw InputError("There is no sample field " + quote(name) + ". " +
                   (header.empty() ? "Give a sample sheet that has it."
                                   : "The fields are " + listed(header, 20) + "."));
}

void TextTable::set(const std::string& name, Names cells) {
  if (const Names* column = find(name)) {
    columns[column - columns.data()] = std::move(cells);
    return;
  }
  header.push_back(name);
  columns.push_back(std::move(cells));
}

TextTable TextTable::with_rows(const Indices& rows) const {
  TextTable table{.header = header};
  for (const auto& column : columns) table.columns.push_back(pick(column, rows));
  return table;
}

}  // namespace gw
