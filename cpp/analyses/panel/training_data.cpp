#include "analyses/panel/training_data.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "numeric/error.hpp"
#include "panel/correlated_blocks.hpp"
#include "table/prepare/field_roles.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

constexpr int kFewestUnits = 5;
constexpr int kFewestColumns = 6;

struct Grouping {
  Indices labels;
  std::string unit;
  int count() const { return std::ranges::max(labels) + 1; }
};

/// The sheet's studies if there are enough; else its coarsest grouping that has enough.
std::optional<Grouping> grouping_in(const FoldChanges& changes) {
  const TextTable& sheet = changes.samples;
  std::optional<Grouping> coarsest;
  for (const auto& [values, unit] :
       {std::pair{study_field(sheet), "studies"},
        {label_field(sheet, {"series", "gse", "geo series"}), "series"},
        {label_field(sheet, {"bioproject", "project"}), "projects"},
        {label_field(sheet, {"chemical"}), "chemicals"},
        {label_field(sheet, {"compound"}), "compounds"},
        {label_field(sheet, {"subject"}), "subjects"},
        {label_field(sheet, {"donor"}), "donors"},
        {label_field(sheet, {"patient"}), "patients"}}) {
    if (values == nullptr) continue;
    refuse_merged_cells(sheet, *values, changes.columns);
    Grouping grouping{numbered_by_appearance(spelled_alike(*values)), unit};
    if (grouping.count() < kFewestUnits) continue;
    if (values == sheet.find("study")) return grouping;
    if (!coarsest || grouping.count() < coarsest->count()) coarsest = grouping;
  }
  return coarsest;
}

}  // namespace

TrainingData training_data(const Request& request, Result& result) {
  FoldChanges changes = prepare_fold_changes(request, result);
  const View& values = changes.values;
  if (values.columns() < kFewestColumns || values.rows() < 2) {
    throw InputError(
        "Learning how genes move together takes at least 2 genes and 6 comparisons, and hundreds "
        "to do well. This matrix has " +
        counted(values.rows(), "gene") + " and " + counted(values.columns(), "comparison") + ".");
  }
  Compendium compendium(values, {});
  if (row_squares(compendium.filled.centred()).sum() < 1e-12 * values.rows() * values.columns()) {
    throw InputError("No gene differs between the comparisons, so there is nothing to learn from.");
  }

  std::optional<Grouping> grouping = grouping_in(changes);
  if (!grouping) {
    grouping = {correlated_blocks(values), "blocks of correlated comparisons"};
    result.steps.push_back("No sample sheet names five or more studies, so " +
                           grouped(grouping->count()) +
                           " blocks of correlated comparisons stand in for them.");
  }
  compendium.studies = grouping->labels;
  result.set("genes", values.rows());
  result.set("comparisons", values.columns());
  result.set("held_out_unit", grouping->unit);
  result.set("units", grouping->count());
  GeneIndex index = index_genes(request, changes.genes);
  return {std::move(changes), std::move(index), std::move(compendium), grouping->unit};
}

Indices given_panel(const Request& request, Result& result, const TrainingData& data) {
  Indices panel = match_list(request, result, "panel", data.index);
  if (panel.empty()) {
    throw InputError("None of the panel's genes is in the matrix, whose genes are named like " +
                     listed(data.changes.genes, 3) +
                     ". Are the identifiers, or the species, different?");
  }
  if (std::ssize(panel) == data.compendium.genes()) {
    throw InputError(
        "The panel holds every gene of the matrix, so there is nothing to predict. Train on "
        "whole-transcriptome data.");
  }
  return panel;
}

RegressionOptions regression_options(const Request& request, const std::string& option) {
  const Options& given = request.options;
  RegressionOptions options;
  if (given.text(option) == "pcr") options.method = Regression::kPcr;
  if (given.text(option) == "least-squares") options.method = Regression::kLeastSquares;
  if (given.has("penalty")) options.penalty = given.number("penalty");
  if (given.has("taper")) options.taper = given.number("taper");
  return options;
}

RowStore<float> aligned_rows(const FoldChanges& changes, const GeneIndex& index, int genes) {
  const int columns = changes.values.columns();
  RowStore<float> rows(columns, genes);
  for (int gene = 0; gene < genes; ++gene) std::fill_n(rows.row(gene), columns, NAN);
  for (int i = changes.values.rows() - 1; i >= 0; --i) {
    const int gene = index.find(changes.genes[i]);
    if (gene >= 0) changes.values.copy_row(i, 0, columns, rows.row(gene));
  }
  return rows;
}

}  // namespace gw
