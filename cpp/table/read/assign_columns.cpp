// Tells which columns hold the ids, the values and everything else.
#include <set>

#include "numeric/error.hpp"
#include "table/read/column_roles.hpp"
#include "table/read/numbers.hpp"
#include "table/read/value_columns.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

bool has(const Indices& columns, int column) { return std::ranges::count(columns, column) > 0; }

/// The column that names the sample of each line, if the table is long; else -1.
int guess_sample_column(const TextTable& table, const Layout& layout, bool is_known_long) {
  if (!is_known_long && layout.values.size() > 3) return -1;
  Indices others = layout.labels;
  std::erase_if(others, [&](int j) { return names_annotation(table.header[j]); });
  std::ranges::stable_partition(others, [&](int j) { return names_samples(table.header[j]); });
  int treatments = -1;
  for (const int j : others) {
    Indices rest = layout.labels;
    std::erase(rest, j);
    const int id = choose_gene_columns(table, rest, {}).id;
    if (id < 0) continue;
    if (is_known_long) return j;
    std::set<std::pair<std::string, std::string>> pairs;
    for (int i = 0; i < table.rows(); ++i) pairs.emplace(table.columns[id][i], table.columns[j][i]);
    const auto repeats = [&](int k) {
      return distinct_count(table.columns[k]) < 0.6 * table.rows();
    };
    if (names_samples(table.header[j])
            ? repeats(j) || repeats(id)
            : repeats(j) && repeats(id) && pairs.size() == table.rows()) {
      return j;
    }
    // Stacked results show only their first treatment at the start.
    if (layout.values.size() == 1 && names_treatments(table.header[j]) && repeats(j))
      treatments = j;
  }
  return treatments;
}

void choose_long_layout(const TextTable& table, const Options& recipe, Layout& layout) {
  const bool is_told = recipe.has("layout") && recipe.text("layout") == "long";
  if (recipe.has("layout") && !is_told) return;
  if (recipe.has("sampleColumn")) {
    layout.sample = column_called(layout.header, recipe.text("sampleColumn"));
    std::erase(layout.values, layout.sample);
    if (!has(layout.labels, layout.sample)) layout.labels.push_back(layout.sample);
  } else if (layout.id < 0) {
    layout.sample = guess_sample_column(table, layout, is_told);
  }
  if (is_told && layout.sample < 0) {
    throw InputError("Say which column names the samples, with the sampleColumn option.");
  }
  if (layout.sample < 0 || layout.values.size() < 2) return;
  throw InputError(
      "The table has a line for each gene and sample, and several columns of numbers: " +
      listed(pick(layout.header, layout.values)) + ". Choose one with the valueColumn option.");
}

/// Moves the columns that the recipe names out of the values, and back in those that it leaves out.
void apply_recipe(const Options& recipe, Layout& layout) {
  Names labels = recipe.has("annotationColumns") ? recipe.names("annotationColumns") : Names{};
  for (const char* option : {"idColumn", "symbolColumn"}) {
    if (recipe.has(option) && recipe.text(option) != "none") labels.push_back(recipe.text(option));
  }
  for (const auto& name : labels) {
    if (!name.empty()) std::erase(layout.values, column_called(layout.header, name));
  }
  if (recipe.has("valueColumn")) {
    layout.values = {column_called(layout.header, recipe.text("valueColumn"))};
  }
}

}  // namespace

void assign_columns(GridRows data, const Options& recipe, Layout& layout) {
  const TextTable table = table_of(layout.header, data);
  const int width = static_cast<int>(layout.header.size());
  if (layout.values.empty()) layout.values = guess_value_columns(table);
  std::erase(layout.values, layout.id);  // A format's own id column may hold numbers.
  if (recipe.has("annotationColumns") && layout.format == "table") {
    const auto is_value = mask_of(layout.values, width);
    layout.values = indices_where(width, [&](int j) {
      return is_value[j] || (j > 0 && !names_ids(table.header[j]) &&
                             share_where(table.columns[j], is_number) > 0.5);
    });
  }
  const auto is_numeric = mask_of(layout.values, width);
  if (!recipe.has("valueColumn") && !recipe.has("annotationColumns"))
    keep_results_only(table, layout);
  apply_recipe(recipe, layout);
  if (share_where(pick(layout.header, layout.values), names_fold_changes) == 1) {
    layout.format = "differential expression results";
    layout.scale = Scale::kLog2FoldChange;
  }
  const auto is_value = mask_of(layout.values, width);
  layout.labels = indices_where(width, [&](int j) {
    return !is_value[j] && (!layout.header[j].empty() || filled_count(table.columns[j]) > 0);
  });
  choose_long_layout(table, recipe, layout);
  if (layout.values.empty()) throw InputError("The file has no column of numbers to read.");

  Indices candidates = layout.labels;
  std::erase_if(candidates, [&](int j) {
    const std::string& name = layout.header[j];
    return j == layout.sample || is_numeric[j] ||
           (names_annotation(name) && !is_header_word(name) && !is_mostly_text(table.columns[j]));
  });
  const GeneColumns genes = choose_gene_columns(table, candidates, recipe, layout.id);
  layout.id = genes.id;
  layout.symbol = genes.symbol;
  // A sorted table may start with all the rows that have no symbol.
  for (const int j : candidates) {
    if (layout.symbol < 0 && layout.id >= 0 && !recipe.has("symbolColumn") &&
        !names_symbols(layout.header[layout.id]) && j != layout.id &&
        names_symbols(layout.header[j]) && share_where(table.columns[j], is_missing) == 1) {
      layout.symbol = j;
    }
  }
  if (!has(layout.labels, layout.id) || filled_count(table.columns[layout.id]) == 0) {
    throw InputError(
        "No column names the genes: all hold numbers or nothing. If one holds numeric ids, say "
        "which with the idColumn option.");
  }
  for (const int j : layout.labels) {
    if (layout.length < 0 && names_lengths(layout.header[j])) layout.length = j;
  }
}

}  // namespace gw
