#pragma once

#include "table/text_table.hpp"

namespace gw {

struct JoinedSheet {
  /// A row for each of the matrix's columns.
  TextTable fields;
  /// The samples that the sheet has and the matrix lacks.
  Names spare;
  /// How the two were joined, as a sentence.
  std::string step;
};

/// Finds each column's row in the sheet, by whichever of the sheet's columns names them. Names
/// match despite letter case, punctuation, folders and what R does to them. A sheet of one field
/// without names, such as a CLS file, goes by position. Throws unless every column has one row.
JoinedSheet join_sheet(const Names& columns, const TextTable& sheet);

/// Each column's name without its replicate's number, as "liver" for "liver_rep2". None where that
/// does not gather the columns into several groups.
Names groups_by_name(const Names& columns);

}  // namespace gw
