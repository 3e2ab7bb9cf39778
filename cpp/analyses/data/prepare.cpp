// `normalise` and `compare`: the prepared matrix itself, as the other analyses would take it.
#include "analyses/data/dose_series.hpp"
#include "analyses/data/sample_fields.hpp"
#include "analyses/gene_values.hpp"
#include "numeric/statistics.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

/// Each column's spread, for box plots.
Table distributions(const Names& columns, const View& values) {
  const Names header{"p05", "p25", "median", "p75", "p95"};
  constexpr std::array kShares{0.05, 0.25, 0.5, 0.75, 0.95};
  Doubles quantiles = Doubles::Constant(values.columns(), kShares.size(), kMissing);
  parallel_blocks(values.columns(), 16, [&](int begin, int end) {
    const Floats block = values.with_columns(index_range(begin, end)).copy();
    for (int j = begin; j < end; ++j) {
      std::vector<double> known(block.col(j - begin).begin(), block.col(j - begin).end());
      std::erase_if(known, [](double value) { return std::isnan(value); });
      for (int k = 0; k < std::ssize(kShares) && !known.empty(); ++k) {
        quantiles(j, k) = quantile(known, kShares[k]);
      }
    }
  });
  return Table::of_matrix("column", columns, header, quantiles);
}

void normalise(const Request& request, Result& result) {
  const Atlas atlas = prepare_atlas(request, result);
  const Floats log2 = atlas.log2.cast<float>();
  result.add_table("log2_levels", gene_table(atlas.genes, atlas.tissues, atlas.log2));
  result.add_table("linear_levels", gene_table(atlas.genes, atlas.tissues, atlas.linear));
  result.add_table("distributions", distributions(atlas.tissues, log2));
  result.set("genes", static_cast<double>(atlas.genes.size()));
  result.set("tissues", static_cast<double>(atlas.tissues.size()));
  result.findings.push_back("The prepared matrix has " + counted(std::ssize(atlas.genes), "gene") +
                            " in " + counted(std::ssize(atlas.tissues), "tissue") + ", from " +
                            counted(std::ssize(atlas.samples), "sample") + ".");
}

void compare(const Request& request, Result& result) {
  const FoldChanges changes = prepare_fold_changes(request, result);
  const auto controls = std::ranges::count(changes.is_control, true);
  result.add_table("fold_changes",
                   Table::of_matrix("gene", changes.genes, changes.columns, changes.values));
  TextTable fields = changes.samples;
  Names marks;
  for (const bool is_control : changes.is_control) marks.emplace_back(is_control ? "yes" : "no");
  fields.set("control", marks);
  result.add_table("samples", samples_table(changes.columns, fields));
  result.add_table("distributions", distributions(changes.columns, changes.values));
  add_dose_response(changes, changes.genes, changes.values, result);
  result.set("genes", changes.values.rows());
  result.set("columns", changes.values.columns());
  result.set("controls", static_cast<double>(controls));
  result.findings.push_back("There are log2 fold changes for " +
                            counted(changes.values.rows(), "gene") + " in " +
                            counted(changes.values.columns(), "sample") + ".");
  if (controls > 0) {
    result.findings.push_back("The " + counted(controls, "control") +
                              " among them show how large a change arises by chance.");
  }
}

const Analysis registered_normalise("normalise", normalise);
const Analysis registered_compare("compare", compare);

}  // namespace
}  // namespace gw
