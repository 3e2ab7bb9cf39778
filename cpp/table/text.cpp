#include "table/text.hpp"

#include <unordered_map>
#include <unordered_set>

namespace gw {

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string_view trimmed(std::string_view text) {
  const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
  for (size_t before = 0; text.size() != before && !text.empty();) {
    if (is_plain(text.front()) && is_plain(text.back())) break;
    before = text.size();
    for (const std::string_view space : {" ", "\t", "\u00A0", "\u200B", "\uFEFF"}) {
      while (text.starts_with(space)) text.remove_prefix(space.size());
      while (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

Names split(std::string_view text, std::string_view separators) {
  Names parts;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find_first_of(separators, start), text.size());
    const auto part = trimmed(text.substr(start, end - start));
    if (!part.empty()) parts.emplace_back(part);
    start = end + 1;
  }
  return parts;
}

std::string lower_case(std::string text) {
  for (char& letter : text) {
    if (is_upper(letter)) letter += 'a' - 'A';
  }
  return text;
}

std::string key_of(std::string_view name) {
  std::string key;
  for (const char letter : name) {
    const bool is_ascii = static_cast<unsigned char>(letter) < 128;
    if (is_digit(letter) || is_lower(letter) || is_upper(letter) || !is_ascii) key += letter;
  }
  return lower_case(key);
}

Names words_of(std::string_view name) {
  std::string spaced;
  char before = ' ';
  for (const char letter : name) {
    if ((is_lower(before) && is_upper(letter)) || is_digit(before) != is_digit(letter))
      spaced += ' ';
    spaced += key_of({&letter, 1}).empty() ? ' ' : letter;
    before = letter;
  }
  return split(lower_case(spaced), " ");
}

bool has_phrase(std::string_view name, Words keys) {
  if (!contains_any(key_of(name), keys)) return false;
  constexpr size_t kLongestPhrase = 3;
  const Names words = words_of(name);
  for (size_t first = 0; first < words.size(); ++first) {
    std::string phrase;
    for (size_t i = first; i < std::min(words.size(), first + kLongestPhrase); ++i) {
      phrase += words[i];
      if (is_one_of(phrase, keys)) return true;
    }
  }
  return false;
}

Names spelled_alike(Names values) {
  std::unordered_map<std::string, std::string> spellings;
  for (std::string& value : values) {
    std::string key;
    for (const std::string& part : split(lower_case(value), " _")) {
      // "1_12" is not "11_2".
      if (!key.empty() && is_digit(key.back()) && is_digit(part[0])) key += ' ';
      key += part;
    }
    value = spellings.try_emplace(key, value).first->second;
  }
  return values;
}

bool is_one_of(std::string_view text, Words words) {
  return std::ranges::find(words, text) != words.end();
}

bool contains_any(std::string_view text, Words parts) {
  return std::ranges::any_of(parts, [&](auto part) { return text.find(part) != text.npos; });
}

bool starts_with_any(std::string_view text, Words starts) {
  return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

std::string quote(std::string_view text) {
  constexpr size_t kLongest = 60;
  return '"' + std::string(text.substr(0, kLongest)) + (text.size() > kLongest ? "...\"" : "\"");
}

std::string file_stem(std::string_view path) {
  std::string stem(path.substr(path.find_last_of("/\\") + 1));
  for (size_t dot = stem.rfind('.'); dot != stem.npos && dot > 0; dot = stem.rfind('.')) {
    if (!is_one_of(lower_case(stem.substr(dot + 1)),
                   {"gz", "zip", "txt", "tsv", "csv", "tab", "xlsx", "grp", "gmt", "sf", "bam",
                    "sam", "cram", "cel", "counts", "sorted", "out", "sortedbycoord"})) {
      break;
    }
    stem.resize(dot);
  }
  return stem;
}

DistinctNames distinct_names(const Names& names) {
  DistinctNames distinct;
  std::unordered_map<std::string_view, int> places(names.size());
  for (const auto& name : names) {
    const auto [place, is_new] = places.emplace(name, distinct.names.size());
    if (is_new) distinct.names.push_back(name);
    distinct.labels.push_back(place->second);
  }
  return distinct;
}

int distinct_count(const Names& names) {
  return static_cast<int>(distinct_names(names).names.size());
}

Names number_repeats(Names& names) {
  std::unordered_set<std::string> taken(names.begin(), names.end());
  std::unordered_map<std::string, int> uses;
  Names repeated;
  for (auto& name : names) {
    int& use = ++uses[name];
    if (use == 1) continue;
    if (use == 2) repeated.push_back(name);
    const auto numbered = [&] { return name + " (" + std::to_string(use) + ")"; };
    while (!taken.insert(numbered()).second) ++use;
    name = numbered();
  }
  return repeated;
}

}  // namespace gw
