#pragma once

#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include "analyses/analysis.hpp"
#include "numeric/view.hpp"
#include "table/gene_index.hpp"

namespace gw {

/// Expression levels without gaps, distinct genes in rows.
struct Atlas {
  Names genes;
  Names tissues;
  /// Replicates merged.
  Doubles log2;
  Doubles linear;

  /// Replicates apart.
  Names samples;
  Indices tissue_of_sample;
  Doubles sample_log2;

  /// What was added to the linear levels before their logarithm: 1 or 0.
  double added = 1;

  double linear_of(double log2_level) const { return std::exp2(log2_level) - added; }
};

/// Log2 fold changes, distinct genes in rows. Gaps stay NaN.
struct FoldChanges {
  Names genes;
  Names columns;
  View values;
  /// A row for each column; no fields if there is no sheet.
  TextTable samples;
  /// For each column, whether it is a control compared with the other controls.
  std::vector<bool> is_control;
  /// Keeps the values alive where they are not the input's own.
  std::shared_ptr<const RowStore<float>> storage;
  /// For each column, a label that it shares with its controls.
  Indices control_group;
};

/// Each turns a matrix input, with its sample sheet, into what an analysis needs, and records every
/// step in the result.
Atlas prepare_atlas(const Request& request, Result& result);
FoldChanges prepare_fold_changes(const Request& request, Result& result,
                                 const std::string& input = "matrix");

/// Each row's gene, by the probe map or the file's own symbols; "" where it has none.
Names genes_of_rows(const Request& request, const std::string& input = "matrix");

/// An index of these genes that also knows the request's other names for them.
GeneIndex index_genes(const Request& request, const Names& genes);

/// The first name of each gene, where a list has some under several.
Names one_name_each(const Request& request, const Names& genes);

/// The rows of a list input, none if it was not given. Records the match rate and what is
/// unmatched.
Indices match_list(const Request& request, Result& result, const std::string& input,
                   const GeneIndex& index);

}  // namespace gw
