#include "table/gene_names.hpp"

#include "table/text_table.hpp"

namespace gw {
namespace {

/// Whether the name is one of the starts and then a digit.
bool is_numbered(std::string_view name, Words starts) {
  return std::ranges::any_of(starts, [&](auto start) {
    return name.size() > start.size() && name.starts_with(start) && is_digit(name[start.size()]);
  });
}

/// What stands before the last `mark`, if a number and then `close` follow it.
std::string before_number(std::string_view id, std::string_view mark, std::string_view close) {
  const size_t place = id.rfind(mark);
  if (place == id.npos || !id.ends_with(close)) return "";
  id.remove_suffix(close.size());
  return is_digits(id.substr(place + mark.size())) ? std::string(id.substr(0, place)) : "";
}

}  // namespace

std::string_view without_version(std::string_view name) {
  const size_t dot = name.find('.');
  if (dot == name.npos || !starts_with_any(name, {"ENS", "NM_", "NR_", "XM_"})) return name;
  return is_digits(name.substr(dot + 1)) ? name.substr(0, dot) : name;
}

bool is_one_gene(std::string_view name) {
  return !is_one_of(name, {"", "-", "--", "---", ".", "?", "NA", "na", "N/A", "n/a", "NaN", "null",
                           "NULL", "#N/A", "-666"}) &&
         !contains_any(name, {"///"});
}

std::string unquoted(const std::string& name) {
  const size_t open = name.find_first_of("'\"");
  if (open == name.npos || (open > 0 && !is_one_of(name.substr(open - 1, 1), {"[", "(", "{"})))
    return name;
  const size_t close = name.rfind(name[open]);
  return close > open ? name.substr(open + 1, close - open - 1) : name;
}

bool is_ensembl_gene(std::string_view name) {
  return name.starts_with("ENS") && name.find("G0") != name.npos;
}

bool is_probe(std::string_view name) {
  return name.ends_with("_at") || name.ends_with("_st") || is_numbered(name, {"ILMN_", "A_"});
}

bool has_symbol_shape(std::string_view name) {
  if (name.empty() || name.size() > 24 || name.find_first_of(" ,;/") != name.npos) return false;
  return (is_upper(name[0]) || is_lower(name[0])) && std::ranges::any_of(name, [](char letter) {
           return is_upper(letter) || is_digit(letter);
         });
}

bool is_known_gene(std::string_view name) {
  if (is_probe(name) || is_ensembl_gene(name)) return true;
  const std::string lower = lower_case(std::string(name));
  return contains_any(lower, {"orf", "_rs0"}) ||
         is_numbered(lower, {"gene", "gene_", "enst", "nm_",  "rv",   "wbgene", "fbgn", "at1g",
                             "slc",  "znf",   "zfp",  "rpl",  "rps",  "tmem",   "ccdc", "fam",
                             "cyp",  "krt",   "col",  "atp",  "eif",  "ube",    "usp",  "rab",
                             "rnf",  "trim",  "ddx",  "kif",  "cdk",  "ccl",    "cxcl", "linc",
                             "loc",  "mir",   "olfr", "aldh", "mapk", "adam",   "lrrc", "wdr"}) ||
         (lower.size() < 9 &&
          starts_with_any(
              lower, {"abca", "abcb", "abcc", "acad", "acs", "kcn", "nduf", "psm", "mrp", "hsp",
                      "dnaj", "hox", "polr", "ppp", "itg", "snor", "apo", "gst"})) ||
         is_one_of(lower, {"a1bg", "a1cf", "a2m", "aaas", "aacs", "aars", "actb", "gapdh", "b2m",
                           "alb", "ins", "tp53", "myc", "egfr", "brca1", "tnf", "il6", "gfap"});
}

bool is_known_sample(std::string_view name) {
  const std::string key = key_of(name);
  return is_numbered(key, {"gsm", "srr", "srx", "err", "gds", "rep", "well"}) ||
         starts_with_any(key, {"tcga", "gtex", "sample", "patient", "donor", "tissue"}) ||
         contains_any(key, {"control", "treated", "dmso", "liver", "brain", "kidney", "heart",
                            "lung", "muscle", "spleen", "testis", "colon", "thyroid", "ovary"});
}

Names symbols_within(const Names& ids) {
  Names after_ensembl;
  for (const auto& id : ids) {
    const size_t mark = is_ensembl_gene(id) ? id.find_first_of("_|") : id.npos;
    after_ensembl.push_back(
        mark == id.npos ? "" : id.substr(mark + 1, id.find('|', mark + 1) - mark - 1));
  }
  if (share_where(after_ensembl, has_symbol_shape) > 0.5 &&
      2 * distinct_count(after_ensembl) > std::ssize(ids)) {
    return after_ensembl;
  }
  for (const auto& [mark, close] : {std::pair{"_", ""}, {"|", ""}, {" (", ")"}}) {
    Names symbols;
    for (const auto& id : ids) symbols.push_back(before_number(id, mark, close));
    // Numbered names such as gene_1 and ILMN_2 share their stems; probes of genes seldom do.
    const int stems = share_where(symbols, has_symbol_shape) > 0.9 ? distinct_count(symbols) : 0;
    if (stems < 2 || stems < (share_where(symbols, is_known_gene) > 0.05 ? 0.2 : 0.4) * ids.size())
      continue;
    for (size_t i = 0; i < ids.size(); ++i) {
      if (symbols[i].empty()) symbols[i] = ids[i];
    }
    return symbols;
  }
  return {};
}

}  // namespace gw
