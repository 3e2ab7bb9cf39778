#include "analyses/gene_values.hpp"

#include "table/read/numbers.hpp"

namespace gw {

const Names& gene_column(const TextTable& table) {
  const Names* named = table.find("gene");
  return named != nullptr ? *named : table.columns.at(0);
}

Numbers numbers_in(const Names& cells) {
  const char decimal = guess_decimal(cells, '\t');
  Numbers numbers;
  for (const auto& cell : cells) numbers.push_back(parse_number(cell, decimal).value_or(kMissing));
  return numbers;
}

Table gene_table(const Names& genes, const Names& columns, const Doubles& values) {
  return Table::of_matrix("gene", genes, columns, values.cast<float>());
}

}  // namespace gw
