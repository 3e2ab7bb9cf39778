#pragma once

#include <string>
#include <vector>

#include "table/options.hpp"
#include "table/text.hpp"

namespace gw {

/// A small table of text, such as a sample sheet.
struct TextTable {
  Names header;
  std::vector<Names> columns;

  /// The column of that name, whatever its letter case and punctuation, or null.
  const Names* find(const std::string& name) const;
  /// The column of the first of these names that the table has, or null.
  const Names* find_any(Words names) const;
  /// The column of that name; its absence is the user's to mend.
  const Names& require(const std::string& name) const;
  const std::string& name_of(const Names* column) const { return header[column - columns.data()]; }

  /// Adds a column, or replaces the one of that name.
  void set(const std::string& name, Names cells);
  TextTable with_rows(const Indices& rows) const;
  int rows() const { return columns.empty() ? 0 : static_cast<int>(columns[0].size()); }
};

}  // namespace gw
