#pragma once

#include "table/text_table.hpp"

namespace gw {

struct Controls {
  /// For each column. All false where the fields do not tell.
  std::vector<bool> is_control;
  /// How they were told, as in `dose is 0`; empty where they were not.
  std::string rule;
  /// The field that tells them.
  const Names* field = nullptr;
  /// Whether that rests on no more than a word such as "untreated" among a field's values.
  bool is_by_word = false;
};

/// By the options `controlField` and `control`, or else by a yes in a control column, a dose of 0,
/// or a word for controls in a treatment column.
Controls find_controls(const TextTable& fields, int columns, const Options& options);

/// The fields in which a well and its controls must agree: the option `matchOn`, or else those of
/// study, plate, cell type and time, and of day and batch where each has controls.
std::vector<const Names*> matching_fields(const TextTable& fields, const Controls& controls,
                                          const Options& options);

/// The times and batches in which the controls differ, and on which they were not matched.
std::vector<const Names*> unmatched_fields(const TextTable& fields, const Controls& controls,
                                           const std::vector<const Names*>& matched);

}  // namespace gw
