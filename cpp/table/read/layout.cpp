#include "table/read/layout.hpp"

#include <cmath>

#include "numeric/error.hpp"
#include "table/read/numbers.hpp"

namespace gw {
namespace {

char choose_decimal(GridRows data, const Options& recipe, Layout& layout) {
  if (recipe.has("decimal")) return recipe.text("decimal") == "comma" ? ',' : '.';
  constexpr size_t kEnoughCells = 50'000;
  Names cells;
  for (const auto& row : data) {
    if (cells.size() > kEnoughCells) break;
    for (const int j : layout.values) cells.push_back(row[j]);
  }
  if (std::ranges::none_of(cells, has_mark)) {
    layout.unmarked_numbers = std::ranges::count_if(
        cells, [](const auto& cell) { return std::abs(parse_number(cell, '.').value_or(0)) > 0; });
  }
  return guess_decimal(cells, layout.separator);
}

}  // namespace

Layout guess_layout(Records head, const Options& recipe) {
  Layout layout{.separator = choose_separator(head, recipe)};
  Grid grid = grid_of(head, layout.separator);
  if (grid.empty()) throw InputError("The file is empty.");
  auto data = read_geo_preamble(grid, layout);
  if (!data) data = read_gct_preamble(grid, layout);
  if (!data) {
    drop_comments(grid);
    data = find_header(grid, recipe, layout);
  }
  if (data->empty()) throw InputError("The file has a header but no rows of data.");
  layout.first_data_line = data->front().line;
  assign_columns(*data, recipe, layout);
  layout.decimal = choose_decimal(*data, recipe, layout);
  return layout;
}

}  // namespace gw
