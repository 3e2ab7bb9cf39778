#pragma once

#include <string>
#include <string_view>

#include "table/text_table.hpp"

namespace gw {

// What a column holds, going by its name.
bool names_ids(std::string_view name);
bool names_symbols(std::string_view name);
bool names_samples(std::string_view name);
bool names_lengths(std::string_view name);
bool names_treatments(std::string_view name);
/// Chromosome or strand.
bool names_location(std::string_view name);
/// Positions, lengths and the like: numbers that are no sample's.
bool names_annotation(std::string_view name);
/// Dose, time and the like.
bool names_sample_field(std::string_view name);
bool names_fold_changes(std::string_view name);
bool names_dose_unit(std::string_view name);
bool names_p_values(std::string_view name);
bool names_statistic(std::string_view name);

/// Whether the name could only be a header's.
bool is_header_word(std::string_view name);

/// The column that the user means by a name or a number from 1.
int column_called(const Names& header, const std::string& name);

struct GeneColumns {
  int id = -1;
  int symbol = -1;
};

/// Which of the candidate columns holds the ids and which, if another, the gene symbols. The
/// recipe's idColumn and symbolColumn come first, then the id column that the format fixes.
GeneColumns choose_gene_columns(const TextTable& table, const Indices& candidates,
                                const Options& recipe, int fixed_id = -1);

}  // namespace gw
