// Several files as one input.
#include <cmath>
#include <map>
#include <ranges>

#include "table/gene_names.hpp"
#include "table/read/finish_matrix.hpp"
#include "table/read/limits.hpp"
#include "table/reader.hpp"
#include "table/scale.hpp"
#include "table/synonyms.hpp"

namespace gw {
namespace {

/// In the fly, dl and Dl are two genes.
bool needs_letter_case(const Input& input) {
  Names genes = distinct_names(std::get<LabelledMatrix>(input).genes).names;
  std::ranges::transform(genes, genes.begin(), lower_case);
  return distinct_count(genes) < std::ssize(genes);
}

void warn_of_partial_genes(const std::vector<Indices>& rows, LabelledMatrix& joined) {
  std::vector<size_t> files(joined.genes.size());
  for (const int row : rows | std::views::join) ++files[row];
  const Indices partial =
      indices_where(static_cast<int>(files.size()), [&](int i) { return files[i] < rows.size(); });
  if (partial.empty()) return;
  joined.reading.warnings.push_back(
      "Some files lack, or have other names for, " + counted(std::ssize(partial), "gene") +
      ", which leaves gaps: " + listed(pick(joined.genes, partial)) + ".");
}

/// Adds a file's new ids to the joined matrix, and gives each of its rows' places there. An id's
/// second row in one file joins its second row in another.
Indices place_rows(const LabelledMatrix& part, bool minds_case,
                   std::map<std::string, Indices>& places, LabelledMatrix& joined) {
  Indices rows;
  std::map<std::string, size_t> uses;
  for (size_t i = 0; i < part.genes.size(); ++i) {
    const std::string id =
        minds_case ? std::string(without_version(part.genes[i])) : gene_key(part.genes[i]);
    Indices& known = places[id];
    const size_t use = uses[id]++;
    if (use == known.size()) {
      known.push_back(static_cast<int>(joined.genes.size()));
      joined.genes.push_back(part.genes[i]);
      joined.symbols.push_back(part.symbols.empty() ? part.genes[i] : part.symbols[i]);
      joined.lengths.push_back(part.lengths.empty() ? NAN : part.lengths[i]);
    }
    rows.push_back(known[use]);
  }
  return rows;
}

void add_columns(const LabelledMatrix& part, const Indices& rows, int first,
                 LabelledMatrix& joined) {
  for (int i = 0; i < part.values.rows(); ++i) {
    std::copy_n(part.values.row(i), part.values.columns(), joined.values.row(rows[i]) + first);
  }
  for (size_t j = 0; j < part.samples.header.size(); ++j) {
    const Names* held = joined.samples.find(part.samples.header[j]);
    Names cells = held != nullptr ? *held : Names(joined.columns.size());
    std::ranges::copy(part.samples.columns[j], cells.begin() + first);
    joined.samples.set(part.samples.header[j], cells);
  }
}

LabelledMatrix join_matrices(const std::vector<Input>& inputs, const Names& file_names) {
  const auto& first = std::get<LabelledMatrix>(inputs[0]);
  LabelledMatrix joined{.other_scales = first.other_scales,
                        .is_doubt_mild = first.is_doubt_mild,
                        .scale_objection = first.scale_objection};
  const bool minds_case = std::ranges::any_of(inputs, needs_letter_case);
  std::map<std::string, Indices> places;
  std::vector<Indices> rows;
  for (size_t k = 0; k < inputs.size(); ++k) {
    const auto& part = std::get<LabelledMatrix>(inputs[k]);
    if (part.scale != first.scale) {
      throw InputError(file_names[0] + " holds " + scale_words(first.scale) + " but " +
                       file_names[k] + " holds " + scale_words(part.scale) +
                       ", so they cannot be joined.");
    }
    const size_t known = joined.genes.size();
    rows.push_back(place_rows(part, minds_case, places, joined));
    if (k > 0 && joined.genes.size() - known == part.genes.size()) {
      throw InputError(file_names[k] + " has no gene in common with " + file_names[0] + ".");
    }
    joined.columns.insert(joined.columns.end(), part.columns.begin(), part.columns.end());
    for (const auto& text : part.reading.warnings) {
      joined.reading.warnings.push_back(file_names[k] + ": " + text);
    }
  }
  // Files of one sample each often give their column the same name.
  if (joined.columns.size() == inputs.size() &&
      distinct_count(joined.columns) < std::ssize(inputs)) {
    std::ranges::transform(file_names, joined.columns.begin(), file_stem);
  }
  if (joined.columns.size() == inputs.size() &&
      distinct_count(joined.columns) < std::ssize(inputs)) {
    joined.columns = file_names;
  }
  if (joined.symbols == joined.genes) joined.symbols.clear();
  if (first.lengths.empty()) joined.lengths.clear();

  const int width = static_cast<int>(joined.columns.size());
  check_matrix_size(std::ssize(joined.genes), width);
  joined.values = RowStore<float>(width);
  for (size_t i = 0; i < joined.genes.size(); ++i)
    std::fill_n(joined.values.append_row(), width, NAN);
  Names shares;
  for (int k = 0, column = 0; k < std::ssize(inputs); ++k) {
    const auto& part = std::get<LabelledMatrix>(inputs[k]);
    add_columns(part, rows[k], column, joined);
    column += part.values.columns();
    shares.push_back(file_names[k] + " " + percent(1.0 * rows[k].size() / joined.genes.size()));
  }
  warn_of_partial_genes(rows, joined);
  joined.reading.guesses = first.reading.guesses;
  joined.reading.header = first.reading.header;
  joined.reading.steps.push_back(
      "Joined " + counted(std::ssize(inputs), "file") +
      " by gene. Each has this share of the genes: " + listed(shares, 12) + ".");
  Options recipe;
  recipe.set("scale", scale_name(first.scale));
  recipe.set("symbolColumn", "none");
  finish_matrix(joined, recipe);
  return joined;
}

template <class Items>
Items concatenated(const std::vector<Input>& inputs) {
  Items all;
  for (const auto& input : inputs) {
    all.insert(all.end(), std::get<Items>(input).begin(), std::get<Items>(input).end());
  }
  return all;
}

}  // namespace

Input join_inputs(std::vector<Input> inputs, const Names& file_names) {
  Input& first = inputs.at(0);
  if (inputs.size() == 1) return std::move(first);
  if (std::holds_alternative<LabelledMatrix>(first)) return join_matrices(inputs, file_names);
  if (std::holds_alternative<GeneSets>(first)) return concatenated<GeneSets>(inputs);
  if (std::holds_alternative<Names>(first))
    return distinct_names(concatenated<Names>(inputs)).names;
  throw InputError("This input takes one file, not " + listed(file_names) + ".");
}

}  // namespace gw
