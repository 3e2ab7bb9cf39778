// Three bytes choose the kind of input, an option and the length of the pieces. The rest is the
// file and, after a form feed, its sample sheet.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "analyses/data/dose_series.hpp"
#include "fuzz/reading.hpp"

namespace gw::fuzz {
namespace {

/// An option of reading or of preparing; each step ignores the other's.
Options option_of(uint8_t choice) {
  using namespace std::string_literals;
  static const std::vector<std::pair<std::string, Value>> overrides{
      {"fileName", "a.tsv"s},     {"fileName", "a.csv"s},
      {"fileName", "a.gct"s},     {"layout", "long"s},
      {"layout", "genesInRows"s}, {"layout", "samplesInRows"s},
      {"headerRow", 0.0},         {"headerRow", 3.0},
      {"idColumn", "2"s},         {"symbolColumn", "none"s},
      {"symbolColumn", "3"s},     {"annotationColumns", Names{"2", "a"}},
      {"sampleColumn", "1"s},     {"valueColumn", "3"s},
      {"separator", "space"s},    {"separator", "comma"s},
      {"decimal", "comma"s},      {"scale", "counts"s},
      {"scale", "linear"s},       {"scale", "log2"s},
      {"scale", "log2fc"s},       {"gaps", "fill"s},
      {"quantile", true},         {"keepFailed", true},
      {"dropBelow", 2.0},         {"replicates", "names"s},
      {"duplicateGenes", "sum"s}, {"duplicateGenes", "mean"s},
      {"control", Names{"0"}},    {"controlField", "dose"s},
      {"matchOn", Names{"none"}},
  };
  Options recipe;
  const auto& [name, value] = overrides[choice % overrides.size()];
  recipe.set(name, value);
  return recipe;
}

void check(const TextTable& table) {
  require(table.header.size() == table.columns.size());
  for (const Names& column : table.columns) require(std::ssize(column) == table.rows());
}

void check(const LabelledMatrix& matrix) {
  const size_t rows = matrix.genes.size();
  require(rows > 0 && !matrix.columns.empty());
  require(matrix.values.rows() == std::ssize(matrix.genes));
  require(matrix.values.columns() == std::ssize(matrix.columns));
  require(matrix.symbols.empty() || matrix.symbols.size() == rows);
  require(matrix.lengths.empty() || matrix.lengths.size() == rows);
  require(matrix.samples.columns.empty() || matrix.samples.rows() == std::ssize(matrix.columns));
  check(matrix.samples);
  for (int row = 0; row < matrix.values.rows(); ++row) {
    require(std::none_of(matrix.values.row(row), matrix.values.row(row) + matrix.values.columns(),
                         [](float value) { return std::isinf(value); }));
  }
}

bool are_same(const TextTable& a, const TextTable& b) {
  return a.header == b.header && a.columns == b.columns;
}

bool are_same(const LabelledMatrix& a, const LabelledMatrix& b) {
  if (a.genes != b.genes || a.columns != b.columns) return false;
  for (int row = 0; row < a.values.rows(); ++row) {
    const size_t bytes = sizeof(float) * a.values.columns();
    if (std::memcmp(a.values.row(row), b.values.row(row), bytes) != 0) return false;
  }
  return a.symbols == b.symbols && a.scale == b.scale && are_same(a.samples, b.samples) &&
         a.reading.steps == b.reading.steps && a.reading.warnings == b.reading.warnings;
}

void prepare(const Request& request, bool wants_levels) {
  Result result;
  try {
    if (wants_levels) {
      const Atlas atlas = prepare_atlas(request, result);
      require(atlas.log2.rows() == std::ssize(atlas.genes) && atlas.log2.allFinite());
      require(atlas.log2.cols() == std::ssize(atlas.tissues) && atlas.linear.allFinite());
      return;
    }
    const FoldChanges changes = prepare_fold_changes(request, result);
    require(changes.values.rows() == std::ssize(changes.genes));
    require(changes.is_control.size() == changes.columns.size());
    require(!changes.values.copy().array().isInf().any());
    add_dose_response(changes, changes.genes, changes.values, result);
  } catch (const InputError&) {
    return;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  if (size < 3) return 0;
  constexpr std::array kKinds{"matrix", "table", "list", "npy"};
  const std::string kind = kKinds[bytes[0] % kKinds.size()];
  Request request{.options = option_of(bytes[1])};
  const std::string_view rest(reinterpret_cast<const char*>(bytes) + 3, size - 3);
  const std::string_view text = rest.substr(0, kind == "matrix" ? rest.find('\f') : rest.npos);

  auto input = read(kind, request.options, text, size);
  if (const auto* table = input ? std::get_if<TextTable>(&*input) : nullptr) check(*table);
  if (kind == "table") return 0;
  const auto streamed = read(kind, request.options, text, 1 + bytes[2]);
  require(input.has_value() == streamed.has_value());
  if (!input || !streamed) return 0;
  if (kind == "list") {
    require(std::get<Names>(*input) == std::get<Names>(*streamed));
    return 0;
  }
  check(std::get<LabelledMatrix>(*input));
  require(are_same(std::get<LabelledMatrix>(*input), std::get<LabelledMatrix>(*streamed)));

  request.inputs["matrix"] = std::make_shared<const Input>(std::move(*input));
  if (auto sheet = read("table", {}, rest.substr(text.size()), size)) {
    request.inputs[bytes[0] < 192 ? "samples" : "probes"] =
        std::make_shared<const Input>(std::move(*sheet));
  }
  prepare(request, (bytes[0] & 4) == 0);
  return 0;
}

}  // namespace gw::fuzz
