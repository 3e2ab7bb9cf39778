#include "table/read/value_columns.hpp"

#include <cmath>
#include <functional>

#include "numeric/error.hpp"
#include "table/gene_names.hpp"
#include "table/read/column_roles.hpp"
#include "table/read/numbers.hpp"

namespace gw {
namespace {

/// What instruments write in a sample's column for too little to measure.
bool is_below_detection(const std::string& cell) {
  return cell.starts_with('<') ||
         is_one_of(key_of(cell), {"undetermined", "undet", "bdl", "blq", "lod", "noct", "nocq"});
}

/// Numbers in the first column are ids, such as Entrez's, where the header or the values say so.
bool starts_with_numeric_ids(const TextTable& table) {
  const auto is_whole = [](const Names& cells) { return share_where(cells, is_digits) > 0.9; };
  return table.columns.size() > 1 && is_whole(table.columns[0]) &&
         (table.header[0].empty() ||
          (distinct_count(table.columns[0]) == table.rows() && !is_whole(table.columns[1]) &&
           !is_mostly_text(table.columns[1])));
}

double share_between(const Names& cells, double low, double high) {
  return share_where(cells, [&](const auto& cell) {
    const double value = parse_number(cell, '.').value_or(NAN);
    return std::isnan(value) || (value >= low && value <= high);
  });
}

bool has_start_beside_end(const TextTable& table) {
  const Names* starts = table.find("start");
  return starts != nullptr && table.find_any({"end", "stop"}) == starts + 1;
}

/// Samples too are called Start, End, GC and Total, so the rest of the table must bear such a name
/// out.
bool is_annotation(const TextTable& table, int column) {
  const std::string key = key_of(table.header[column]);
  const Names& cells = table.columns[column];
  if (is_one_of(key, {"start", "end", "stop"})) {
    const auto fails_to_rise = [](const auto& a, const auto& b) {
      return parse_number(a, '.') >= parse_number(b, '.');
    };
    return std::ranges::any_of(table.header, names_location) || has_start_beside_end(table) ||
           std::ranges::adjacent_find(cells, fails_to_rise) == cells.end() ||
           share_between(cells, 1000, INFINITY) > 0.8;
  }
  if (key == "gc") {
    // It is a gene too, where the columns are genes.
    return share_where(table.header, is_known_gene) <= 0.05 &&
           std::max(share_between(cells, 0.15, 0.9), share_between(cells, 15, 90)) > 0.95;
  }
  if (key == "reference") return table.find("strand") != nullptr;
  return key != "total" && names_annotation(table.header[column]);
}

/// A total has no larger number beside it, unless there are negative ones.
bool could_be_total(const TextTable& table, const Indices& values, int column) {
  bool is_exceeded = false;
  for (int i = 0; i < table.rows(); ++i) {
    const auto size = [&](int j) { return parse_number(table.columns[j][i], '.').value_or(NAN); };
    if (std::ranges::any_of(values, [&](int j) { return size(j) < 0; })) return true;
    is_exceeded =
        is_exceeded || std::ranges::any_of(values, [&](int j) { return size(j) > size(column); });
  }
  return !is_exceeded;
}

/// Leaves out the totals, means and spreads that a spreadsheet's user adds beside the samples.
void drop_summaries(const TextTable& table, Indices& values) {
  const auto starts_with = [&](int j, Words firsts) {
    const Names words = words_of(table.header[j]);
    return !words.empty() && is_one_of(words[0], firsts);
  };
  const auto is_mean = [&](int j) {
    if (names_fold_changes(table.header[j])) return false;
    return starts_with(j, {"mean", "average", "avg"}) || key_of(table.header[j]) == "median";
  };
  // Without a mean, SD is more likely a strain of rats.
  if (std::ranges::any_of(values, is_mean)) {
    std::erase_if(values, [&](int j) {
      return starts_with(j, {"sd", "stdev", "stddev", "std", "se", "sem"});
    });
    // Each mean takes two samples, or else the means are the samples.
    if (3 * std::ranges::count_if(values, is_mean) <= std::ssize(values))
      std::erase_if(values, is_mean);
  }
  const auto total =
      std::ranges::find(values, "total", [&](int j) { return key_of(table.header[j]); });
  if (total == values.end() || values.size() == 1) return;
  if (total + 1 == values.end() || could_be_total(table, values, *total)) values.erase(total);
}

/// Where each sample has a column for each of several units, those of the most useful.
Indices in_one_unit(const Layout& layout) {
  std::vector<Indices> by_unit;
  const auto look_for = [&](Words unit) {
    Indices columns = layout.values;
    std::erase_if(columns, [&](int j) { return !has_phrase(layout.header[j], unit); });
    if (!columns.empty()) by_unit.push_back(columns);
  };
  look_for({"count", "counts", "readcount"});
  look_for({"tpm"});
  look_for({"fpkm", "rpkm"});
  look_for({"cpm"});
  return by_unit.size() > 1 && by_unit[0].size() == by_unit[1].size() ? by_unit[0] : layout.values;
}

}  // namespace

bool is_mostly_text(const Names& cells) {
  const double numbers = share_where(cells, is_number);
  const auto is_text = [](const auto& cell) {
    return !is_number(cell) && !is_missing(cell) && !is_below_detection(cell);
  };
  return numbers < 0.5 && share_where(cells, is_text) > numbers;
}

Indices guess_value_columns(const TextTable& table) {
  const bool has_numeric_ids = starts_with_numeric_ids(table);
  const bool has_sample_column = std::ranges::any_of(table.header, names_samples);
  Indices values = indices_where(static_cast<int>(table.header.size()), [&](int j) {
    const std::string& name = table.header[j];
    if (name.empty() && filled_count(table.columns[j]) == 0) return false;
    if (j == 0 && has_numeric_ids) return false;
    if (names_samples(name) && (j == 0 || table.header.size() > 2)) return false;
    if (has_sample_column && names_sample_field(name)) return false;
    return !is_annotation(table, j) && !is_mostly_text(table.columns[j]);
  });
  drop_summaries(table, values);
  return values;
}

void keep_results_only(const TextTable& table, Layout& layout) {
  if (layout.values.size() == 3 && layout.header_line == 0 && table.columns[0][0] == "N_unmapped") {
    throw InputError(
        "STAR counts each gene three ways. Set the valueColumn option to 2 for an unstranded "
        "library, 3 for a forward one or 4 for a reverse one.");
  }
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
  } else {
    // A lone fold change of nothing in particular was worked out from the samples beside it.
    const Indices bare = columns_named({"log2fc", "logfc", "log2foldchange"});
    if (bare.size() == 1 && changes == bare && layout.values.size() > 2)
      std::erase(layout.values, bare[0]);
    layout.values = in_one_unit(layout);
  }
}

}  // namespace gw
