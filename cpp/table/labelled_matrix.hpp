#pragma once

#include <cstdint>

#include "numeric/row_store.hpp"
#include "table/options.hpp"
#include "table/text_table.hpp"

namespace gw {

enum class Scale { kCounts, kLinear, kLog2, kLog2FoldChange };

/// What the reader made of a file, for the preview and the result's record.
struct Reading {
  /// Each guess under the name of the reading option that overrides it.
  std::vector<std::pair<std::string, Value>> guesses;
  /// The file's own column names, among which those options choose.
  Names header;
  /// Those that were guessed to be no samples.
  Names annotations;
  Names steps;
  Names warnings;
};

/// A matrix as it was read: genes in rows, NaN for gaps.
struct LabelledMatrix {
  /// The rows' ids, which may repeat.
  Names genes;
  Names columns;
  RowStore<float> values;
  Scale scale = Scale::kLog2;
  /// Sample fields that the file itself holds, a row for each column.
  TextTable samples;

  /// Each row's gene where the ids are something else, such as probes; "" for none.
  Names symbols;
  /// Each row's length in bases, if the file has them.
  std::vector<double> lengths;

  /// The other scales that the numbers would fit; none where `scale` is certain.
  std::vector<Scale> other_scales;
  /// Whether that doubt is mild enough for what an analysis expects to settle it.
  bool is_doubt_mild = false;
  /// Why the guessed scale must not be used unasked, if it must not.
  std::string scale_objection;
  int64_t gaps = 0;
  Reading reading;
};

}  // namespace gw
