#pragma once

#include "table/read/layout.hpp"

namespace gw {

/// Lines of data: their numbers, and the text of the layout's label columns.
struct Body {
  RowStore<float> values;
  /// By place in the file; empty for the other columns.
  std::vector<Names> labels;
};

/// Reads the lines below a header, sharing the numbers among the threads.
class BodyParser {
 public:
  /// Without `reads_values` it reads the labels alone.
  BodyParser(const Layout& layout, bool reads_values);

  Body empty_body() const;
  void parse(Records records, Body& body);

  char decimal() const { return decimal_.value_or(layout_.decimal); }
  bool has_met_end_mark() const { return has_met_end_mark_; }
  /// The names of the totals and notes that were left out.
  const Names& skipped() const { return skipped_; }

 private:
  enum class Role : char { kNothing, kLabel, kValue };

  bool is_data(const Record& record);
  void parse_lines(Records lines, int first_row, Body& body) const;
  void parse_line(const Record& record, int row, Body& body) const;
  float value_of(const std::string& cell, const Record& record, int column) const;

  const Layout& layout_;
  bool reads_values_;
  /// Unset until some number has had a mark.
  std::optional<char> decimal_;
  std::vector<Role> roles_;
  /// For a column of values, where its run of such columns ends.
  Indices run_ends_;
  int needed_cells_;
  bool has_met_end_mark_ = false;
  Names skipped_;
};

}  // namespace gw
