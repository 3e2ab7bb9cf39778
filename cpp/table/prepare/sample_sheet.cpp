#include "table/prepare/sample_sheet.hpp"

#include <unordered_map>

#include "numeric/error.hpp"
#include "table/prepare/draft.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

/// R puts an X before a leading digit and points for punctuation; aligners add folders and endings;
/// spreadsheets write 001 as 1 or 1.0.
std::string loose_key(std::string name) {
  if (name.ends_with(".0") && is_digits(name.substr(0, name.size() - 2)))
    name.resize(name.size() - 2);
  const bool is_file = contains_any(lower_case(name), {".bam", ".cel", ".txt"});
  std::string key = key_of(is_file ? file_stem(name) : name);
  if (key.ends_with("aligned")) key.resize(key.size() - 7);
  if (key.size() > 1 && key[0] == 'x' && is_digit(key[1])) key.erase(0, 1);
  if (is_digits(key)) key.erase(0, std::min(key.find_first_not_of('0'), key.size() - 1));
  return key;
}

/// Where samples are numbered, the sheet's own row numbers match them too.
int fitness_as_key(const std::string& heading) {
  const std::string key = key_of(heading);
  if (starts_with_any(key, {"sample", "column"})) return 2;
  return is_one_of(key, {"", "no", "nr", "n", "number", "index", "row", "unnamed0"}) ? 0 : 1;
}

/// For each column, the rows of the sheet that name it.
std::vector<Indices> rows_naming(const Names& columns, const Names& cells) {
  std::unordered_map<std::string, Indices> exact;
  std::unordered_map<std::string, Indices> loose;
  for (int i = 0; i < std::ssize(cells); ++i) exact[cells[i]].push_back(i);
  std::vector<Indices> rows;
  Indices claimed;
  std::unordered_map<std::string, int> claims;
  for (const auto& column : columns) {
    rows.push_back(exact[column]);
    claimed.insert(claimed.end(), rows.back().begin(), rows.back().end());
    if (rows.back().empty()) ++claims[loose_key(column)];
  }
  const auto is_claimed = mask_of(claimed, static_cast<int>(cells.size()));
  for (int i = 0; i < std::ssize(cells); ++i) {
    if (!is_claimed[i]) loose[loose_key(cells[i])].push_back(i);
  }
  // "CD4+" and "CD4-" have one loose key, so neither may use it.
  for (size_t j = 0; j < columns.size(); ++j) {
    const std::string key = loose_key(columns[j]);
    if (rows[j].empty() && claims[key] == 1) rows[j] = loose[key];
  }
  return rows;
}

Indices unnamed(const std::vector<Indices>& rows) {
  return indices_where(static_cast<int>(rows.size()), [&](int j) { return rows[j].empty(); });
}

std::string without_replicate(const std::string& whole) {
  std::string name = whole;
  const auto strip = [&](std::string_view letters) {
    name.resize(name.find_last_not_of(letters) + 1);
  };
  if (name.size() < 2) return whole;
  const char before_last = name[name.size() - 2];
  if (contains_any("_-. ", {{&before_last, 1}}) &&
      contains_any("abcdefABCDEF", {{&name.back(), 1}})) {
    name.pop_back();
  } else {
    if (name.ends_with(')') && is_digit(before_last)) name.pop_back();
    strip("0123456789");
  }
  if (name == whole) return whole;
  strip("_-. (#");
  for (const std::string_view word : {"replicate", "rep", "_r", ".r", "-r"}) {
    if (!lower_case(name).ends_with(word)) continue;
    name.resize(name.size() - word.size());
    break;
  }
  strip("_-. ");
  return name.empty() ? whole : name;
}

}  // namespace

JoinedSheet join_sheet(const Names& columns, const TextTable& sheet) {
  const int count = static_cast<int>(columns.size());
  std::vector<Indices> rows(count);
  int key = -1;
  std::pair<int, int> best{0, 0};
  for (int j = 0; j < std::ssize(sheet.header); ++j) {
    auto found = rows_naming(columns, sheet.columns[j]);
    const int matches = count - static_cast<int>(unnamed(found).size());
    const std::pair merit{matches, fitness_as_key(sheet.header[j])};
    if (matches > 0 && merit > best)
      std::tie(rows, key, best) = std::tuple(std::move(found), j, merit);
  }
  if (key < 0 && sheet.header == Names{"class"}) {
    if (sheet.rows() == count) return {sheet, {}, "Took the classes in the order of the columns."};
    throw InputError("There are " + counted(sheet.rows(), "class label") + " for " +
                     counted(count, "column") + ".");
  }
  if (const Indices lacking = unnamed(rows); !lacking.empty()) {
    throw InputError(
        "The sample sheet has no row for " + grouped(std::ssize(lacking)) + " of the " +
        counted(count, "column") + ": " + listed(pick(columns, lacking)) +
        ". It needs a header, and one column that spells the samples as the matrix does.");
  }

  Indices chosen;
  for (int j = 0; j < count; ++j) {
    for (const auto& field : sheet.columns) {
      if (rows[j].size() > 1 && distinct_count(pick(field, rows[j])) > 1) {
        throw InputError("The sample sheet has rows that disagree about " + quote(columns[j]) +
                         ", in " + quote(sheet.name_of(&field)) + ".");
      }
    }
    chosen.push_back(rows[j][0]);
  }
  return {sheet.with_rows(chosen), pick(sheet.columns[key], all_but(chosen, sheet.rows())),
          "Matched all " + counted(count, "column") + " to the sample sheet's " +
              counted(sheet.rows(), "row") + ", by " +
              (sheet.header[key].empty() ? "its row names" : quote(sheet.header[key])) + "."};
}

Names groups_by_name(const Names& columns) {
  Names groups;
  for (const auto& column : columns) groups.push_back(without_replicate(column));
  const DistinctNames distinct = distinct_names(groups);
  for (const Indices& members : members_by_label(distinct.labels)) {
    if (members.size() == 1) groups[members[0]] = columns[members[0]];
  }
  return distinct.names.size() > 1 && distinct.names.size() < columns.size() ? groups : Names{};
}

}  // namespace gw
