#pragma once

#include <optional>

#include "table/labelled_matrix.hpp"
#include "table/read/grid.hpp"

namespace gw {

/// Where things are in a file that holds a matrix. Columns are places among a record's cells.
struct Layout {
  std::string format = "table";
  char separator = '\t';
  char decimal = '.';
  /// Set if the first rows have no mark to tell it by: how many numbers but 0 they have.
  std::optional<double> unmarked_numbers;
  /// 0 if there is no header.
  int header_line = 0;
  int first_data_line = 0;
  Names header;

  Indices values;
  /// All the other columns that hold anything, the next four among them.
  Indices labels;
  int id = -1;
  int symbol = -1;
  int length = -1;
  /// Set in the long layout, which has a line for each gene and sample.
  int sample = -1;

  /// Sample fields above the data, with a cell for each column of the file.
  TextTable fields;
  std::optional<Scale> scale;
  std::optional<long long> declared_rows;
  bool needs_end_mark = false;
  Names steps;
};

/// Works the layout out from the start of a file.
Layout guess_layout(Records head, const Options& recipe);

// The parts of that. Each of the first three finds the header and sample fields, and gives the data
// rows; the GEO and GCT ones give nothing for a file of another format.
std::optional<GridRows> read_geo_preamble(const Grid& grid, Layout& layout);
std::optional<GridRows> read_gct_preamble(const Grid& grid, Layout& layout);
GridRows find_header(const Grid& grid, const Options& recipe, Layout& layout);
void assign_columns(GridRows data, const Options& recipe, Layout& layout);

}  // namespace gw
