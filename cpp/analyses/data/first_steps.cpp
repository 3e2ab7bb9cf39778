#include "analyses/data/first_steps.hpp"

#include "analyses/data/prepared_inputs.hpp"
#include "analyses/data/sample_fields.hpp"
#include "numeric/error.hpp"
#include "table/gene_names.hpp"
#include "table/prepare/gene_rows.hpp"
#include "table/prepare/levels.hpp"
#include "table/scale.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

RowMerge merge_rule(const Options& options, Scale scale) {
  if (is_choice(options, "duplicateGenes", "sum")) {
    if (scale == Scale::kCounts || scale == Scale::kLinear) return RowMerge::kSum;
    throw InputError("Rows of " + scale_words(scale) +
                     " cannot be summed. Choose mean or highest.");
  }
  if (is_choice(options, "duplicateGenes", "mean")) return RowMerge::kMean;
  if (is_choice(options, "duplicateGenes", "highest")) return RowMerge::kHighest;
  if (scale == Scale::kCounts) return RowMerge::kSum;
  return scale == Scale::kLog2FoldChange ? RowMerge::kMean : RowMerge::kHighest;
}

}  // namespace

Names genes_of_rows(const Request& request, const std::string& input) {
  const LabelledMatrix& matrix = request.matrix(input);
  const Names& own = matrix.symbols.empty() ? matrix.genes : matrix.symbols;
  if (!request.has("probes")) return own;
  Names genes = genes_of_probes(matrix.genes, request.table("probes"));
  if (share_where(genes, [](const auto& gene) { return !gene.empty(); }) >= 0.05) return genes;
  if (input != "matrix") return own;
  throw InputError("The probe map gives a gene for hardly any of the matrix's ids, such as " +
                   quote(matrix.genes[0]) + ". It may be for another platform.");
}

Draft first_steps(const Request& request, Result& result, const std::string& input,
                  bool expects_fold_changes) {
  const LabelledMatrix& matrix = request.matrix(input);
  const Scale scale = settled_scale(matrix, expects_fold_changes);
  record_reading(matrix, result);
  result.steps.push_back("Took the " + counted(matrix.values.rows(), "row") + " and " +
                         counted(matrix.values.columns(), "column") + " of the " +
                         (input == "matrix" ? "" : input + " ") + "matrix as " +
                         scale_words(scale) + ".");
  Draft draft(matrix, scale, sample_fields(request, result, input), result,
              input == "matrix" ? "" : input + "_");
  check_scale(draft);
  name_rows(draft, genes_of_rows(request, input));
  if (share_where(draft.genes, is_probe) > 0.5) {
    draft.warn("The rows are array probes, such as " + quote(draft.genes[0]) +
               ", so gene symbols will not match them. To get genes, give the array's annotation "
               "table as the probe map (probes).");
  }
  if (draft.has_gaps()) {
    const Eigen::ArrayXi gaps = gaps_by_column(draft.values);
    draft.set_columns_aside(
        indices_where(draft.width(), [&](int j) { return gaps[j] == draft.rows(); }), "no values");
    draft.set_genes_aside(
        rows_where(draft.values, [](const auto& row) { return row.array().isNaN().all(); }),
        "no values");
  }
  merge_rows(draft, merge_rule(request.options, scale));
  return draft;
}

bool is_on(const Options& options, const std::string& name) {
  return options.has(name) && options.flag(name);
}

bool is_choice(const Options& options, const std::string& name, const std::string& choice) {
  return options.has(name) && options.text(name) == choice;
}

}  // namespace gw
