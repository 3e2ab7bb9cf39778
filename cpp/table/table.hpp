#pragma once

#include <string>
#include <variant>
#include <vector>

#include "numeric/parallel.hpp"
#include "table/memory_check.hpp"
#include "table/options.hpp"

namespace gw {

using Numbers = std::vector<double>;

/// NaN and "" stand for empty cells.
struct Column {
  std::string name;
  std::variant<Names, Numbers, std::vector<float>> values;
};

/// Columns of equal length: the form of every result table.
struct Table {
  std::vector<Column> columns;

  Table& add(const std::string& name, Names texts);
  Table& add(const std::string& name, std::vector<float> numbers);

  /// Takes a vector of any numbers, an Eigen vector or a matrix's row or column.
  template <class Sequence>
  Table& add(const std::string& name, const Sequence& numbers) {
    return add_numbers(name, Numbers(numbers.begin(), numbers.end()));
  }

  /// A column of the rows' names, then each column of a matrix or a View in its own precision.
  template <class Matrix>
  static Table of_matrix(const std::string& label, const Names& rows, const Names& names,
                         const Matrix& matrix) {
    using Cells = std::vector<std::remove_cvref_t<decltype(matrix(0, 0))>>;
    require_memory({1.0 * matrix.rows(), 1.0 * names.size()},
                   bytes_per_value(sizeof(typename Cells::value_type)));
    std::vector<Cells> cells(names.size(), Cells(matrix.rows()));
    parallel_blocks(matrix.rows(), 64, [&](int begin, int end) {
      for (int j = 0; j < std::ssize(names); ++j) {
        for (int i = begin; i < end; ++i) cells[j][i] = matrix(i, j);
      }
    });
    Table table;
    table.add(label, rows);
    for (size_t j = 0; j < names.size(); ++j) table.add(names[j], std::move(cells[j]));
    return table;
  }

  /// Starts a table that is filled a row at a time. The first row decides each column's type.
  static Table with_header(const Names& names);
  void append(const std::vector<std::variant<double, int, std::string>>& cells);

  int rows() const;

 private:
  Table& add_numbers(const std::string& name, Numbers numbers);
};

}  // namespace gw
