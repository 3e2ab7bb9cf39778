// Tells which columns hold the ids, the values and everything else.
#include <functional>
#include <set>

#include "numeric/error.hpp"
#include "table/gene_names.hpp"
#include "table/read/column_roles.hpp"
#include "table/read/layout.hpp"
#include "table/read/numbers.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

bool has(const Indices& columns, int column) { return std::ranges::count(columns, column) > 0; }

bool is_mostly_text(const Names& cells) {
  const double numbers = share_where(cells, is_number);
  return numbers < 0.5 && 1 - numbers - share_where(cells, is_missing) > numbers;
}

/// Numbers in the first column are ids, such as Entrez's, where the header or the values say so.
bool starts_with_numeric_ids(const TextTable& table) {
  const auto is_whole = [](const Names& cells) { return share_where(cells, is_digits) > 0.9; };
  return table.columns.size() > 1 && is_whole(table.columns[0]) &&
         (table.header[0].empty() ||
          (distinct_count(table.columns[0]) == table.rows() && !is_whole(table.columns[1]) &&
           !is_mostly_text(table.columns[1])));
}

Indices guess_value_columns(const TextTable& table) {
  const bool has_numeric_ids = starts_with_numeric_ids(table);
  const bool has_genes_across = share_where(table.header, is_known_gene) > 0.05;
  const bool has_sample_column = std::ranges::any_of(table.header, names_samples);
  return indices_where(static_cast<int>(table.header.size()), [&](int j) {
    const std::string& name = table.header[j];
    if (name.empty() && filled_count(table.columns[j]) == 0) return false;
    if (j == 0 && has_numeric_ids) return false;
    if (names_samples(name) && (j == 0 || table.header.size() > 2)) return false;
    if (has_sample_column && names_sample_field(name)) return false;
    // GC is a gene too, where the columns are genes.
    const bool is_gene = name == "GC" && has_genes_across;
    return (is_gene || !names_annotation(name)) && !is_mostly_text(table.columns[j]);
  });
}

/// The one sample or the comparisons in a tool's results, among the statistics beside them.
void keep_results_only(Layout& layout) {
  const auto columns_where = [&](auto is_named) {
    Indices columns = layout.values;
    std::erase_if(columns, [&](int j) { return !is_named(layout.header[j]); });
    return columns;
  };
  const auto columns_named = [&](Words names) {
    return columns_where([&](const std::string& name) { return is_one_of(key_of(name), names); });
  };
  const Indices changes = columns_where(names_fold_changes);
  const Indices counts = columns_named({"numreads", "estcounts", "expectedcount"});
  const Indices statistics = columns_where(names_statistic);
  const bool has_tests = !columns_where(names_p_values).empty();
  if (!changes.empty() && (has_tests || statistics.size() > 1 ||
                           !columns_named({"basemean", "logcpm", "aveexpr"}).empty())) {
    layout.values = changes;
  } else if (counts.size() == 1 && !columns_named({"tpm"}).empty()) {
    layout.format = "quantification results";
    layout.values = counts;
    layout.scale = Scale::kCounts;
  } else if (!columns_named({"ntpm"}).empty()) {
    layout.values = columns_named({"ntpm"});
  } else if (has_tests && statistics != layout.values) {
    // limma names each of several contrasts' columns after the contrast.
    if (!columns_named({"aveexpr"}).empty()) layout.scale = Scale::kLog2FoldChange;
    layout.values = columns_where(std::not_fn(names_statistic));
    if (layout.scale || layout.values.size() > 2) return;
    throw InputError(
        "The table has p-values but no column of log2 fold changes by a known name. Say which "
        "column to read with the valueColumn option.");
  }
}

/// The column that names the sample of each line, if the table is long; else -1.
int guess_sample_column(const TextTable& table, const Layout& layout, bool is_known_long) {
  if (!is_known_long && layout.values.size() > 3) return -1;
  Indices others = layout.labels;
  std::erase_if(others, [&](int j) { return names_annotation(table.header[j]); });
  std::ranges::stable_partition(others, [&](int j) { return names_samples(table.header[j]); });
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
  }
  return -1;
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
  if (!recipe.has("valueColumn") && !recipe.has("annotationColumns")) keep_results_only(layout);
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
