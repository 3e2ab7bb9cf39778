#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "numeric/indices.hpp"
#include "table/options.hpp"

namespace gw {

using Words = std::initializer_list<std::string_view>;

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
inline bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
inline bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }
bool is_digits(std::string_view text);

/// Without the spaces, visible or not, at either end.
std::string_view trimmed(std::string_view text);
Names split(std::string_view text, std::string_view separators);

std::string lower_case(std::string text);

/// Lower case without spaces or punctuation: "Gene.name" and "gene name" have the same key.
std::string key_of(std::string_view name);

/// In lower case, parted at punctuation, at digits and where a capital follows a small letter.
Names words_of(std::string_view name);

/// Whether some run of the name's whole words has one of these keys.
bool has_phrase(std::string_view name, Words keys);

/// Typed values that differ only in letter case, spaces or underscores, all spelled as the first.
Names spelled_alike(Names values);

bool is_one_of(std::string_view text, Words words);
bool contains_any(std::string_view text, Words parts);
bool starts_with_any(std::string_view text, Words starts);

/// The text in quotes for a message, cut if long.
std::string quote(std::string_view text);

/// A file's name without its folders and extensions.
std::string file_stem(std::string_view path);

/// Distinct names in order of first appearance, and each name's place among them.
struct DistinctNames {
  Names names;
  Indices labels;
};
DistinctNames distinct_names(const Names& names);
int distinct_count(const Names& names);

/// Numbers the repeats, as in "Liver (2)", and gives the names that were repeated.
Names number_repeats(Names& names);

template <class Predicate>
double share_where(const Names& names, Predicate holds) {
  return names.empty() ? 0
                       : static_cast<double>(std::ranges::count_if(names, holds)) / names.size();
}

}  // namespace gw
