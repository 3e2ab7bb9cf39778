// Gene lists: a name on each line, pasted names, a column of a table, or all the genes of some
// sets.
#include <functional>

#include "numeric/error.hpp"
#include "table/date_symbols.hpp"
#include "table/gene_names.hpp"
#include "table/read/column_roles.hpp"
#include "table/read/grid.hpp"
#include "table/read/readers.hpp"

namespace gw {
namespace {

bool is_heading(const std::string& text) {
  return names_ids(text) || names_symbols(text) || text == "x";
}

/// R prints each line's place, as in "[7]".
bool is_place(std::string_view cell) {
  return cell.starts_with('[') && cell.ends_with(']') && is_digits(cell.substr(1, cell.size() - 2));
}

/// Names run together have no heading, and nearly all look like genes and differ.
bool is_table(const Grid& grid) {
  if (grid.size() < 2 || usual_width(grid) < 2 || is_place(grid[0][0])) return false;
  // Row numbers must not be taken for Entrez ids.
  if (is_digits(grid.back()[0]) && has_symbol_shape(grid.back()[1])) return true;
  Names cells;
  for (const auto& row : GridRows(grid).first(std::min<size_t>(grid.size(), 40))) {
    if (filled_count(row.cells) > 1 && std::ranges::any_of(row.cells, is_heading)) return true;
    cells.insert(cells.end(), row.cells.begin(), row.cells.end());
  }
  std::erase(cells, "");
  const auto is_gene = [](const auto& cell) {
    return has_symbol_shape(cell) || is_digits(cell) || is_probe(cell);
  };
  return share_where(cells, is_gene) < 0.8 || distinct_count(cells) < 0.8 * cells.size();
}

Names gene_column(const TextTable& table, const Options& recipe) {
  const auto chosen =
      choose_gene_columns(table, all_indices(static_cast<int>(table.header.size())), recipe);
  const int column = chosen.symbol < 0 || recipe.has("idColumn") ? chosen.id : chosen.symbol;
  Names names = table.columns[column];
  // Without a header, the first row is a gene like the rest.
  const std::string& first = table.header[column];
  if (std::ranges::none_of(table.header, is_header_word) && has_symbol_shape(first) &&
      (is_known_gene(first) || std::ranges::none_of(first, is_lower))) {
    names.insert(names.begin(), first);
  }
  return names;
}

/// Pasted names may mix their separators, or end a sentence.
Names genes_in(const std::string& cell) {
  Names parts = split(cell, ",; ");
  const bool is_sentence = std::erase(parts, "and") > 0;
  if (!parts.empty() && parts.back().ends_with('.')) parts.back().pop_back();
  const bool are_genes = std::ranges::all_of(parts, [&](const auto& part) {
    return has_symbol_shape(part) && (is_sentence || std::ranges::none_of(part, is_lower));
  });
  return are_genes ? parts : Names{unquoted(cell)};
}

Names loose_names(const Grid& grid) {
  Names names;
  for (const auto& row : grid) {
    for (const auto& cell : row.cells) {
      // Whatever stands above a heading, or above MSigDB's description, is a title.
      if (names.size() < 10 && (is_heading(cell) || cell.starts_with("> ")))
        names.clear();
      else if (!is_place(cell))
        std::ranges::copy(genes_in(cell), std::back_inserter(names));
    }
  }
  return names;
}

}  // namespace

Names read_list(Records records, const Options& recipe) {
  Names names;
  if (has_extension(recipe, ".gmt") || has_extension(recipe, ".gmx")) {
    for (const auto& set : read_sets(records, recipe)) {
      names.insert(names.end(), set.genes.begin(), set.genes.end());
    }
  } else {
    char separator = choose_separator(records, recipe);
    const auto is_phrase = [](const Record& line) { return is_heading(std::string(line.text)); };
    if (separator == ' ' && !records.empty() && is_phrase(records[0])) separator = kNoSeparator;
    Grid grid = grid_of(records, separator);
    drop_comments(grid);
    names = is_table(grid) ? gene_column(read_table(records, recipe), recipe) : loose_names(grid);
  }
  std::erase_if(names, std::not_fn(is_one_gene));
  if (names.empty()) throw InputError("The file holds no gene names.");
  repair_dates(names);
  return distinct_names(names).names;
}

}  // namespace gw
