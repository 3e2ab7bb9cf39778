#include "table/read/text_matrix.hpp"

#include <cmath>

#include "table/gene_names.hpp"
#include "table/read/column_roles.hpp"
#include "table/read/finish_matrix.hpp"
#include "table/read/limits.hpp"
#include "table/read/numbers.hpp"
#include "table/scale.hpp"

namespace gw {
namespace {

/// Counting tools name a sample by the path of its alignments.
Names without_folders(Names names) {
  const auto is_alignment = [](const std::string& name) {
    return name.ends_with(".bam") || name.ends_with(".sam") || name.ends_with(".cram");
  };
  if (!std::ranges::all_of(names, is_alignment)) return names;
  Names stems;
  Names folders;
  for (const auto& name : names) {
    std::string stem = file_stem(name);
    if (stem.ends_with("Aligned")) stem.resize(stem.size() - 7);
    while (stem.ends_with('_') || stem.ends_with('.')) stem.pop_back();
    stems.push_back(stem);
    const Names parts = split(name, "/\\");
    folders.push_back(parts[parts.size() > 1 ? parts.size() - 2 : 0]);
  }
  for (const Names& choice : {stems, folders}) {
    if (distinct_count(choice) == std::ssize(names)) return choice;
  }
  return names;
}

}  // namespace

TextMatrix::TextMatrix(Records head, const Options& recipe, bool reads_values)
    : recipe_(recipe),
      layout_(guess_layout(head, recipe)),
      parser_(layout_, reads_values),
      body_(parser_.empty_body()) {
  if (layout_.sample >= 0) long_table_.emplace(layout_);
}

void TextMatrix::add(Records records) {
  const int before = body_.values.rows();
  parser_.parse(records, body_);
  line_count_ += body_.values.rows() - before;
  if (!long_table_) return;
  long_table_->add(body_);
  body_ = parser_.empty_body();
}

LabelledMatrix TextMatrix::finish() {
  if (line_count_ == 0) throw InputError("The file has a header but no rows of data.");
  LabelledMatrix matrix = long_table_ ? long_table_->finish() : wide_matrix();
  const bool is_turned = !long_table_ && has_samples_in_rows(matrix);
  if (is_turned) turn(matrix);

  Reading& reading = matrix.reading;
  reading.steps = layout_.steps;
  check_completeness(reading);
  record_guesses(long_table_ ? "long" : is_turned ? "samplesInRows" : "genesInRows", reading);
  if (is_turned) reading.steps.emplace_back("Took the rows as samples and the columns as genes.");
  if (!parser_.skipped().empty()) {
    reading.steps.push_back("Left out totals and notes: " + listed(parser_.skipped()) + ".");
  }
  if (layout_.header_line == 0 && matrix.columns.size() > 1) {
    reading.warnings.emplace_back("The file has no header, so its columns are numbered.");
  }
  Options recipe = recipe_;
  if (layout_.scale && !recipe.has("scale")) recipe.set("scale", scale_name(*layout_.scale));
  finish_matrix(matrix, recipe, long_table_ ? layout_.header[layout_.values[0]] : "");
  return matrix;
}

void TextMatrix::check_completeness(Reading& reading) const {
  if (layout_.needs_end_mark && !parser_.has_met_end_mark()) {
    throw InputError("The file is cut short: its table has no closing line. Download it again.");
  }
  const long long declared = layout_.declared_rows.value_or(line_count_);
  if (declared == line_count_) return;
  const std::string sizes = "it has " + counted(line_count_, "row") + " where the file declares " +
                            grouped(declared) + ".";
  // A table that ends with its closing line was shortened on purpose.
  if (declared > line_count_ && !layout_.needs_end_mark) {
    throw InputError("The table is cut short: " + sizes);
  }
  reading.warnings.push_back(
      (declared > line_count_ ? "The table is cut short: " : "The table is too long: ") + sizes);
}

/// A long table that is sorted by sample looks wide at its start.
void TextMatrix::refuse_hidden_samples() const {
  const bool has_treatments = std::ranges::any_of(layout_.labels, [&](int j) {
    return j != layout_.id && names_treatments(layout_.header[j]);
  });
  // A wide table of treatments has its samples in rows.
  constexpr int kMostStatistics = 8;
  const int columns = body_.values.columns();
  if (columns == 0 || columns > (has_treatments ? kMostStatistics : 1)) return;
  if (recipe_.has("layout") || layout_.labels.size() < 2) return;
  const Names& ids = body_.labels[layout_.id];
  if (distinct_count(ids) > 0.55 * ids.size()) return;
  throw InputError(
      "Most genes have several lines, as if there were one for each sample. Name the column of "
      "samples with the sampleColumn option, or else set the layout option to genesInRows.");
}

LabelledMatrix TextMatrix::wide_matrix() {
  refuse_hidden_samples();
  LabelledMatrix matrix{.genes = body_.labels[layout_.id],
                        .columns = without_folders(pick(layout_.header, layout_.values)),
                        .values = std::move(body_.values),
                        .samples = layout_.fields.with_rows(layout_.values)};
  if (layout_.symbol >= 0) matrix.symbols = body_.labels[layout_.symbol];
  if (layout_.length >= 0) {
    for (const auto& cell : body_.labels[layout_.length]) {
      matrix.lengths.push_back(parse_number(cell, parser_.decimal()).value_or(NAN));
    }
  }
  // A tool's results for one sample or comparison are named by their file alone.
  if (matrix.columns.size() == 1 && recipe_.has("fileName") &&
      (layout_.scale || matrix.columns[0].empty())) {
    matrix.columns[0] = file_stem(recipe_.text("fileName"));
  }
  return matrix;
}

bool TextMatrix::has_samples_in_rows(const LabelledMatrix& matrix) const {
  if (recipe_.has("layout")) return recipe_.text("layout") == "samplesInRows";
  if (layout_.format != "table" || !layout_.fields.header.empty()) return false;
  const std::string& corner = layout_.header[layout_.id];
  const double genes_across = share_where(matrix.columns, is_known_gene);
  const double genes_down = share_where(matrix.genes, is_known_gene);
  if (genes_down > 0.03 && genes_down >= genes_across) return false;
  const double samples_across = share_where(matrix.columns, is_known_sample);
  if (samples_across < 0.02 && share_where(matrix.genes, is_known_sample) > 0.2) return true;
  if (names_symbols(corner)) return false;
  // Columns may be named after the genes that were knocked out, so their names alone do not do.
  const bool is_wide = matrix.columns.size() > matrix.genes.size();
  return names_samples(corner) ? (is_wide && samples_across < 0.2) || genes_across > 0.05
                               : is_wide && genes_across > 0.05;
}

void TextMatrix::turn(LabelledMatrix& matrix) const {
  std::swap(matrix.genes, matrix.columns);
  matrix.values = transposed(matrix.values);
  matrix.symbols.clear();
  matrix.lengths.clear();
  matrix.samples = {};
  for (const int j : layout_.labels) {
    if (j != layout_.id) matrix.samples.set(layout_.header[j], body_.labels[j]);
  }
}

void TextMatrix::record_guesses(const std::string& orientation, Reading& reading) const {
  reading.header = layout_.header;
  for (int j = 0; j < std::ssize(reading.header); ++j) {
    if (reading.header[j].empty()) reading.header[j] = std::to_string(j + 1);
  }
  Indices annotations = layout_.labels;
  std::erase_if(annotations, [&](int j) {
    return j == layout_.id || j == layout_.symbol || j == layout_.sample;
  });
  const Names annotation_names = pick(reading.header, annotations);
  if (!recipe_.has("annotationColumns") && !recipe_.has("valueColumn"))
    reading.annotations = annotation_names;
  reading.guesses = {
      {"format", layout_.format},
      {"separator", separator_name(layout_.separator)},
      {"decimal", std::string(parser_.decimal() == ',' ? "comma" : "point")},
      {"headerRow", static_cast<double>(layout_.header_line)},
      {"layout", orientation},
      {"idColumn", reading.header[layout_.id]},
      {"symbolColumn", layout_.symbol < 0 ? "none" : reading.header[layout_.symbol]},
      {"annotationColumns", annotation_names},
  };
  if (long_table_) reading.guesses.emplace_back("sampleColumn", reading.header[layout_.sample]);
  if (layout_.values.size() == 1) {
    reading.guesses.emplace_back("valueColumn", reading.header[layout_.values[0]]);
  }
  if (!annotations.empty()) {
    reading.steps.push_back("Took these columns as annotation: " + listed(annotation_names, 12) +
                            ".");
  }
}

}  // namespace gw
