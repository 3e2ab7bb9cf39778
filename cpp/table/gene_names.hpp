#pragma once

#include <string>
#include <string_view>

#include "table/options.hpp"

namespace gw {

/// An Ensembl or RefSeq id without its version; any other name as it is.
std::string_view without_version(std::string_view name);

/// False for a mark of no gene, such as "---", and for a probe's several genes.
bool is_one_gene(std::string_view name);

/// Without what R and Python print around the names of a list, as in `c("ALB"` and `'INS']`.
std::string unquoted(const std::string& name);

bool is_ensembl_gene(std::string_view name);
bool is_probe(std::string_view name);

/// One word that starts with a letter and has a capital or a digit, as symbols do.
bool has_symbol_shape(std::string_view name);

/// Whether the name is surely a gene's or probe's. It knows only about one symbol in five, which is
/// enough to tell a run of genes from a run of samples.
bool is_known_gene(std::string_view name);
bool is_known_sample(std::string_view name);

/// The symbols inside ids such as TempO-Seq's "AARS_3", "TP53|7157", "TP53 (7157)" or
/// "ENSG00000141510_TP53"; none if the ids are not of these forms.
Names symbols_within(const Names& ids);

}  // namespace gw
