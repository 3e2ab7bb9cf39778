#include "table/prepare/gene_rows.hpp"

#include <cmath>

#include "table/date_symbols.hpp"
#include "table/gene_index.hpp"
#include "table/gene_names.hpp"
#include "table/read/column_roles.hpp"
#include "table/synonyms.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

/// The row with fewest gaps and, among those, the largest values.
int highest_row(const Draft& draft, const Indices& rows) {
  return std::ranges::max(rows, {}, [&](int i) {
    const Eigen::ArrayXf row = draft.values.row(i).transpose();
    const Eigen::ArrayXf known = gaps_as_zeros(row);
    const float size = draft.scale == Scale::kLog2FoldChange ? known.abs().sum() : known.sum();
    return std::pair(-row.isNaN().count(), size);
  });
}

/// A sum with a gap is a gap; a mean is over the values that there are.
void combine(const View& values, const Indices& rows, RowMerge rule, float* out) {
  for (int j = 0; j < values.columns(); ++j) {
    double sum = 0;
    int count = 0;
    for (const int i : rows) {
      if (rule == RowMerge::kMean && std::isnan(values(i, j))) continue;
      sum += values(i, j);
      ++count;
    }
    out[j] = static_cast<float>(rule == RowMerge::kSum ? sum : sum / count);
  }
}

}  // namespace

Names genes_of_probes(const Names& ids, const TextTable& map) {
  // The map may have no header, so its first row is a probe like the rest.
  std::vector<Names> columns = map.columns;
  for (size_t j = 0; j < columns.size(); ++j) columns[j].push_back(map.header[j]);
  std::vector<size_t> hits;
  for (const Names& column : columns) hits.push_back(GeneIndex(column).match(ids).rows.size());
  const auto probes = std::ranges::max_element(hits) - hits.begin();
  const Indices others = all_but({static_cast<int>(probes)}, static_cast<int>(columns.size()));
  Names genes(ids.size());
  if (others.empty()) return genes;
  // A "gene name" may be a symbol or a description.
  const Names& symbols = columns[std::ranges::max(others, {}, [&](int j) {
    return names_symbols(map.header[j]) ? 1 + std::round(share_where(columns[j], has_symbol_shape))
                                        : 0;
  })];

  std::unordered_map<std::string, Names> by_probe;
  for (size_t i = 0; i < symbols.size(); ++i) {
    if (is_one_gene(symbols[i])) by_probe[gene_key(columns[probes][i])].push_back(symbols[i]);
  }
  for (size_t i = 0; i < ids.size(); ++i) {
    const Names& found = by_probe[gene_key(ids[i])];
    if (distinct_count(found) == 1) genes[i] = found[0];
  }
  repair_dates(genes);
  return genes;
}

void name_rows(Draft& draft, Names names) {
  const Indices unnamed = indices_where(draft.rows(), [&](int i) {
    return !is_one_gene(names[i]) || !symbols_of_date(names[i]).empty();
  });
  if (names != draft.genes) {
    draft.note("Named " + grouped(draft.rows() - std::ssize(unnamed)) + " of " +
               counted(draft.rows(), "row") + " by their genes (" +
               percent(1 - 1.0 * unnamed.size() / draft.rows()) + ").");
  }
  names = pick(names, all_but(unnamed, draft.rows()));
  draft.set_genes_aside(unnamed, "no single gene");
  draft.genes = std::move(names);
}

void merge_rows(Draft& draft, RowMerge rule) {
  Names keys;
  for (const auto& gene : draft.genes) keys.emplace_back(without_version(gene));
  const std::vector<Indices> rows_of = members_by_label(distinct_names(keys).labels);
  const int count = static_cast<int>(rows_of.size());
  if (count == draft.rows()) return;

  const std::string how = rule == RowMerge::kSum    ? "summed"
                          : rule == RowMerge::kMean ? "averaged"
                                                    : "kept the highest of";
  Indices chosen;
  int merged = 0;
  for (const Indices& rows : rows_of) {
    chosen.push_back(rule == RowMerge::kHighest && rows.size() > 1 ? highest_row(draft, rows)
                                                                   : rows[0]);
    if (rows.size() == 1) continue;
    draft.list("gene", draft.genes[rows[0]], how + " " + counted(std::ssize(rows), "row"));
    ++merged;
  }
  draft.note("For " + counted(merged, "gene") + " with several rows, " + how +
             " the rows, leaving " + counted(count, "gene") + ".");
  draft.genes = pick(draft.genes, chosen);
  if (!draft.lengths.empty()) draft.lengths = pick(draft.lengths, chosen);
  if (rule == RowMerge::kHighest) {
    draft.values = draft.values.with_rows(chosen);
  } else {
    draft.rewrite(count, [&](int i, float* out) { combine(draft.values, rows_of[i], rule, out); });
  }
}

}  // namespace gw
