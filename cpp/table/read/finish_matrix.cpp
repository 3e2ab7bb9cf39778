#include "table/read/finish_matrix.hpp"

#include <atomic>
#include <cmath>
#include <limits>

#include "numeric/parallel.hpp"
#include "table/date_symbols.hpp"
#include "table/gene_names.hpp"
#include "table/read/grid.hpp"
#include "table/read/limits.hpp"
#include "table/scale.hpp"

namespace gw {
namespace {

constexpr int kRowsPerTask = 128;

void name_columns(LabelledMatrix& matrix) {
  for (int j = 0; j < std::ssize(matrix.columns); ++j) {
    if (matrix.columns[j].empty()) matrix.columns[j] = unnamed_column(j);
  }
  const Names repeated = number_repeats(matrix.columns);
  if (repeated.empty()) return;
  matrix.reading.warnings.push_back(
      "Several columns have the same name, and were numbered: " + listed(repeated) + ".");
}

void name_genes(LabelledMatrix& matrix, const Options& recipe) {
  Reading& reading = matrix.reading;
  if (std::ranges::none_of(matrix.symbols, is_one_gene)) matrix.symbols.clear();
  if (matrix.symbols.empty() && !recipe.has("symbolColumn")) {
    matrix.symbols = symbols_within(matrix.genes);
  }
  for (size_t i = 0; i < matrix.symbols.size(); ++i) {
    std::string& symbol = matrix.symbols[i];
    if (!is_one_gene(symbol)) symbol.clear();
    if (symbol.empty() && is_ensembl_gene(matrix.genes[i])) symbol = matrix.genes[i];
  }
  const DateRepairs dates = repair_dates(matrix.symbols.empty() ? matrix.genes : matrix.symbols);
  if (!dates.repaired.empty()) {
    reading.steps.push_back(
        "Repaired " + counted(std::ssize(dates.repaired), "symbol") +
        " that a spreadsheet had turned into dates: " + listed(dates.repaired, 30) + ".");
  }
  if (!dates.ambiguous.empty()) {
    reading.warnings.push_back(
        "A spreadsheet turned gene symbols into dates, and these could each be more than one "
        "gene, so analyses leave them out: " +
        listed(dates.ambiguous, 10) + ". Mend them in the file.");
  }
}

/// Infinite values become gaps too.
void count_gaps(LabelledMatrix& matrix) {
  std::atomic<int64_t> gaps = 0;
  std::atomic<int64_t> infinite = 0;
  const int width = matrix.values.columns();
  parallel_blocks(matrix.values.rows(), kRowsPerTask, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) {
      float* row = matrix.values.row(i);
      int finite = 0;
      for (int j = 0; j < width; ++j)
        finite += std::abs(row[j]) <= std::numeric_limits<float>::max();
      if (finite == width) continue;
      gaps += width - finite;
      infinite += std::count_if(row, row + width, [](float x) { return std::isinf(x); });
      std::replace_if(row, row + width, [](float x) { return std::isinf(x); }, NAN);
    }
  });
  matrix.gaps = gaps;
  if (infinite > 0) {
    matrix.reading.warnings.push_back("Took " + counted(infinite, "infinite value") + " as gaps.");
  }
}

}  // namespace

void finish_matrix(LabelledMatrix& matrix, const Options& recipe, const std::string& unit) {
  name_columns(matrix);
  name_genes(matrix, recipe);
  count_gaps(matrix);
  if (recipe.has("scale")) {
    matrix.scale = scale_named(recipe.text("scale"));
  } else {
    guess_scale(matrix, unit + (recipe.has("fileName") ? recipe.text("fileName") : ""));
  }
  if (recipe.has("worksheets") && recipe.names("worksheets").size() > 1) {
    matrix.reading.steps.push_back("Read the sheet " + quote(recipe.text("worksheet")) +
                                   ", out of " + listed(recipe.names("worksheets")) + ".");
  }
  for (const char* option : {"encoding", "worksheet", "worksheets"}) {
    if (recipe.has(option)) matrix.reading.guesses.emplace_back(option, recipe.at(option));
  }
}

RowStore<float> transposed(const RowStore<float>& values) {
  check_matrix_size(values.columns(), values.rows());
  RowStore<float> turned(values.rows(), values.columns());
  parallel_blocks(values.columns(), kRowsPerTask, [&](int begin, int end) {
    for (int i = 0; i < values.rows(); ++i) {
      for (int j = begin; j < end; ++j) turned.row(j)[i] = values.row(i)[j];
    }
  });
  return turned;
}

}  // namespace gw
