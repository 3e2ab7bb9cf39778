// `convert` and `inspect`: a file as it was read, whole or in preview.
#include "analyses/data/sample_fields.hpp"
#include "numeric/error.hpp"
#include "numeric/view.hpp"
#include "table/prepare/sample_sheet.hpp"
#include "table/scale.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

constexpr int kPreviewSize = 30;

Indices first_few(size_t count) {
  return all_indices(static_cast<int>(std::min<size_t>(count, kPreviewSize)));
}

void describe_matrix(const Request& request, Result& result) {
  const LabelledMatrix& matrix = request.matrix();
  record_reading(matrix, result);
  const TextTable fields = sample_fields(request, result);
  if (!fields.header.empty()) result.add_table("samples", samples_table(matrix.columns, fields));

  Names scales = {scale_name(matrix.scale)};
  std::string words = scale_words(matrix.scale);
  for (const Scale other : matrix.other_scales) {
    scales.push_back(scale_name(other));
    words += " or " + scale_words(other);
  }
  result.set("rows", matrix.values.rows());
  result.set("columns", matrix.values.columns());
  result.set("gaps", static_cast<double>(matrix.gaps));
  result.set("scale", scales[0]);
  result.summary.emplace_back("scale_in_doubt", scales.size() > 1);
  result.summary.emplace_back("possible_scales", scales);
  result.summary.insert(result.summary.end(), matrix.reading.guesses.begin(),
                        matrix.reading.guesses.end());
  result.findings.push_back("Read " + counted(matrix.values.rows(), "row") + " and " +
                            counted(matrix.values.columns(), "column") + " of " + words + ".");
}

void convert(const Request& request, Result& result) {
  const LabelledMatrix& matrix = request.matrix();
  result.add_table("matrix",
                   Table::of_matrix("gene", matrix.genes, matrix.columns, View(matrix.values)));
  describe_matrix(request, result);
  if (!matrix.symbols.empty()) {
    result.add_table("symbols", Table().add("id", matrix.genes).add("symbol", matrix.symbols));
  }
}

Table preview_matrix(const Request& request, Result& result) {
  const LabelledMatrix& matrix = request.matrix();
  describe_matrix(request, result);
  result.summary.emplace_back("header", matrix.reading.header);
  result.summary.emplace_back("sample_names", matrix.columns);
  if (const Names groups = groups_by_name(matrix.columns); !groups.empty()) {
    result.add_table("replicates", Table().add("column", matrix.columns).add("group", groups));
  }
  const Indices rows = first_few(matrix.genes.size());
  Table table = Table::of_matrix("gene", pick(matrix.genes, rows),
                                 pick(matrix.columns, first_few(matrix.columns.size())),
                                 View(matrix.values).with_rows(rows));
  if (!matrix.symbols.empty()) {
    table.columns.insert(table.columns.begin() + 1, {"symbol", pick(matrix.symbols, rows)});
  }
  return table;
}

/// Records how many items there are, and gives the ones to show.
Indices count_items(size_t count, const std::string& noun, Result& result) {
  result.set("rows", static_cast<double>(count));
  result.findings.push_back("Read " + counted(static_cast<long long>(count), noun) + ".");
  return first_few(count);
}

Table preview_other(const Request& request, Result& result) {
  Table table;
  if (request.has("list")) {
    const Names& genes = request.list("list");
    table.add("gene", pick(genes, count_items(genes.size(), "gene", result)));
  } else if (request.has("sets")) {
    const GeneSets& sets = request.sets("sets");
    table = Table::with_header({"set", "size", "genes"});
    for (const auto& set : pick(sets, count_items(sets.size(), "gene set", result))) {
      table.append({set.name, static_cast<int>(set.genes.size()), listed(set.genes, 8)});
    }
  } else if (request.has("samples")) {
    const TextTable& sheet = request.table("samples");
    const Indices rows = count_items(sheet.rows(), "row", result);
    for (const auto& column : sheet.columns) table.add(sheet.name_of(&column), pick(column, rows));
    result.summary.emplace_back("header", sheet.header);
  } else {
    throw InputError("Give a matrix, a sample sheet, a gene list or gene sets to preview.");
  }
  return table;
}

void inspect(const Request& request, Result& result) {
  result.add_table("preview", request.has("matrix") ? preview_matrix(request, result)
                                                    : preview_other(request, result));
}

const Analysis registered_convert("convert", convert);
const Analysis registered_inspect("inspect", inspect);

}  // namespace
}  // namespace gw
