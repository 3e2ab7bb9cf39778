// Gene sets: a set on each line (GMT), in each column (GMX), a line for each member, or one list.
#include <functional>
#include <ranges>
#include <set>

#include "numeric/error.hpp"
#include "table/date_symbols.hpp"
#include "table/gene_names.hpp"
#include "table/read/column_roles.hpp"
#include "table/read/grid.hpp"
#include "table/read/numbers.hpp"
#include "table/read/readers.hpp"

namespace gw {
namespace {

bool is_in_capitals(const std::string& cell) { return std::ranges::none_of(cell, is_lower); }

bool is_description(const std::string& cell) {
  return is_missing(cell) || cell == "-666" || contains_any(cell, {" ", "://"});
}

/// Whether the cells in the place of the sets' descriptions are genes, the descriptions having been
/// left out. Ids such as hsa00010 have a symbol's shape, but are members of no set.
bool are_members(const Names& cells, const Names& set_names, GridRows rest, int first_column) {
  const auto is_in_name = [](const auto& cell, const auto& name) {
    return contains_any(lower_case(name), {lower_case(cell)});
  };
  if (share_where(cells, has_symbol_shape) < 0.9 ||
      std::ranges::equal(cells, set_names, is_in_name))
    return false;
  // Several ids of one database share their first letter, and mostly have long numbers.
  const auto is_short_symbol = [](const std::string& cell) {
    return cell.size() <= 8 && is_in_capitals(cell) && std::ranges::count_if(cell, is_digit) < 4;
  };
  if (cells.size() > 2 && std::ranges::all_of(cells, is_short_symbol) &&
      distinct_count(cells) == std::ssize(cells) &&
      std::ranges::any_of(
          cells, [&](const auto& cell) { return !cell.starts_with(cells[0].substr(0, 1)); })) {
    return true;
  }
  std::set<std::string_view> members;
  for (const auto& row : rest) {
    for (const auto& cell : row.cells | std::views::drop(first_column)) members.insert(cell);
  }
  return share_where(cells, [&](const auto& cell) {
           return is_known_gene(cell) || members.contains(cell);
         }) > 0.05;
}

GeneSets sets_in_rows(const Grid& grid) {
  const TextTable starts = table_of({"", ""}, grid);
  const int skipped = are_members(starts.columns[1], starts.columns[0], grid, 2) ? 1 : 2;
  GeneSets sets;
  for (const auto& row : grid) {
    const auto first = std::min<ptrdiff_t>(skipped, std::ssize(row.cells));
    sets.push_back({row[0], Names(row.cells.begin() + first, row.cells.end())});
  }
  return sets;
}

GeneSets sets_in_columns(const Grid& grid, bool has_descriptions) {
  const GridRows members =
      GridRows(grid).subspan(std::min<size_t>(grid.size(), 1 + has_descriptions));
  TextTable table = table_of(grid[0].cells, members);
  GeneSets sets;
  for (size_t j = 0; j < table.header.size(); ++j) {
    sets.push_back({table.header[j], std::move(table.columns[j])});
  }
  return sets;
}

bool names_sets(const std::string& name) {
  return is_one_of(key_of(name), {"set", "geneset", "setname", "genesetname", "gsname", "pathway",
                                  "pathwayname", "term", "termname", "group", "tissue", "celltype",
                                  "cluster", "class", "category"});
}

/// A category is the collection that a table's pathways come from, if it has both.
int merit_as_sets(const std::string& name, const Names& cells) {
  if (!names_sets(name)) return 0;
  if (distinct_count(cells) == 1 || filled_count(cells) < std::ssize(cells)) return 1;
  return key_of(name) == "category" ? 2 : 3;
}

/// One gene, or several in a cell.
Names genes_in_cell(const std::string& cell) {
  const Names parts = split(cell, ",;");
  return std::ranges::all_of(parts, has_symbol_shape) ? parts : Names{cell};
}

GeneSets sets_by_member(const TextTable& table, const Options& recipe) {
  if (std::ranges::none_of(table.header, names_sets)) return {};
  const int set_column =
      std::ranges::max(all_indices(static_cast<int>(table.header.size())), {},
                       [&](int j) { return merit_as_sets(table.header[j], table.columns[j]); });
  const Indices others =
      indices_where(static_cast<int>(table.header.size()), [&](int j) { return j != set_column; });
  const GeneColumns chosen = choose_gene_columns(table, others, recipe);
  if (chosen.id < 0) return {};
  const Names& genes = table.columns[chosen.symbol < 0 ? chosen.id : chosen.symbol];
  const DistinctNames distinct = distinct_names(table.columns[set_column]);
  GeneSets sets;
  for (const Indices& members : members_by_label(distinct.labels)) {
    Names listed_genes;
    for (const int row : members)
      std::ranges::copy(genes_in_cell(genes[row]), std::back_inserter(listed_genes));
    sets.push_back({distinct.names[sets.size()], listed_genes});
  }
  return sets;
}

/// In GMT the first cells name sets; where they are genes, the sets run downwards.
bool runs_downwards(const Grid& grid) {
  if (grid.size() < 3) return false;
  const Names firsts = table_of({""}, GridRows(grid).subspan(1)).columns[0];
  const auto is_plain = [](const auto& cell) {
    return has_symbol_shape(cell) && !contains_any(cell, {"_"}) && is_in_capitals(cell);
  };
  const bool is_tall =
      grid.size() > 2 * grid[0].cells.size() && grid[1].cells.size() <= grid[0].cells.size();
  return std::ranges::all_of(grid[1].cells, is_description) ||
         (is_tall && share_where(firsts, is_plain) > 0.9 && is_plain(grid[1][1])) ||
         share_where(firsts, [](const auto& cell) {
           return has_symbol_shape(cell) && is_known_gene(cell);
         }) > 0.05;
}

/// Names run together on one line, or wrapped over several with a space after each comma.
bool is_pasted_list(const Grid& grid, std::string_view first_line) {
  const GridRow& first = grid[0];
  // Otherwise the line may hold the names of sets.
  const bool is_wrapped = filled_count(first.cells) >= 4 &&
                          contains_any(first_line, {", ", "; "}) &&
                          (first.cells.back().empty() || is_in_capitals(first[0]));
  const auto is_gene = [](const std::string& cell) {
    return is_digits(cell) || is_probe(cell) ||
           (has_symbol_shape(cell) && !contains_any(cell, {"_"}));
  };
  return (grid.size() == 1 || is_wrapped) && is_gene(unquoted(first[0])) &&
         is_gene(unquoted(first[1])) && first[0] != first[1];
}

/// Beside each gene stands nothing, or only numbers and descriptions.
bool has_one_gene_a_line(const Grid& grid) {
  const Names& header = grid[0].cells;
  const auto names_result = [](const auto& cell) {
    return names_statistic(cell) || names_fold_changes(cell);
  };
  // One such word may stand in a set's description.
  if (std::ranges::count_if(header, names_result) > 1) return true;
  if (std::ranges::any_of(header, names_symbols) || names_ids(header[0])) return true;
  const auto has_more_genes = [](const GridRow& row) {
    const bool is_numbered = is_digits(row[0]) && !is_number(row[1]);
    const bool may_have_entrez_ids = is_digits(row[0]) || filled_count(row.cells) > 2;
    return std::ranges::any_of(
        row.cells | std::views::drop(is_numbered ? 2 : 1), [&](const auto& cell) {
          return is_number(cell) ? is_digits(cell) && may_have_entrez_ids : !is_description(cell);
        });
  };
  // Under the first line, which may name sets in columns of unequal length.
  const GridRows rows = GridRows(grid).subspan(grid.size() > 1 ? 1 : 0);
  return std::ranges::none_of(rows, has_more_genes);
}

GeneSets sets_as_written(Records records, const Options& recipe) {
  const bool is_gmt = has_extension(recipe, ".gmt");
  const bool is_gmx = has_extension(recipe, ".gmx");
  const auto has_tab = [](const Record& line) { return line.text.find('\t') != line.text.npos; };
  const char separator =
      std::ranges::any_of(records, has_tab) ? '\t' : choose_separator(records, recipe);
  Grid grid = grid_of(records, separator);
  std::erase_if(grid, [](const GridRow& row) {
    return row[0].starts_with('#') && filled_count(row.cells) < 3;
  });
  if (grid.empty()) throw InputError("The file is empty.");
  if (is_gmt) return sets_in_rows(grid);
  if (is_gmx) {
    return sets_in_columns(
        grid, grid.size() > 1 && grid[1].line == grid[0].line + 1 &&
                  !are_members(grid[1].cells, grid[0].cells, GridRows(grid).subspan(2), 0));
  }

  for (const auto& row : GridRows(grid).first(std::min<size_t>(grid.size(), 10))) {
    if (std::ranges::any_of(row.cells, names_sets) &&
        std::ranges::any_of(
            row.cells, [](const auto& cell) { return names_symbols(cell) || names_ids(cell); })) {
      return sets_by_member(read_table(records, recipe), recipe);
    }
  }
  if (separator == ' ' || is_pasted_list(grid, records[0].text) || has_one_gene_a_line(grid)) {
    return {{recipe.has("fileName") ? file_stem(recipe.text("fileName")) : "list",
             read_list(records, recipe)}};
  }
  if (runs_downwards(grid))
    return sets_in_columns(grid, std::ranges::all_of(grid[1].cells, is_description));
  return sets_in_rows(grid);
}

}  // namespace

GeneSets read_sets(Records records, const Options& recipe) {
  GeneSets sets = sets_as_written(records, recipe);
  for (auto& set : sets) {
    for (auto& gene : set.genes) {
      // Enrichr gives each gene a weight.
      if (gene.ends_with(",1.0")) gene.resize(gene.size() - 4);
    }
    std::erase_if(set.genes, std::not_fn(is_one_gene));
    repair_dates(set.genes);
    set.genes = distinct_names(set.genes).names;
  }
  std::erase_if(sets, [](const GeneSet& set) { return set.genes.empty(); });
  if (sets.empty()) {
    throw InputError(
        "The file holds no gene sets. Each line of a GMT file has a name, a description and then "
        "the genes, with tabs between them.");
  }
  return sets;
}

}  // namespace gw
