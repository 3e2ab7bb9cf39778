// The layout is in docs/model-file.md. Every release must go on reading every version.
#include <bit>
#include <cmath>
#include <cstring>
#include <set>
#include <string_view>

#include "numeric/error.hpp"
#include "panel/model/checksum.hpp"
#include "panel/model/model.hpp"

namespace gw {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kSignature{"GWMODEL\0", 8};
constexpr uint32_t kVersion = 1;
constexpr float kLargestWhole = 32767;

using Wholes = Eigen::RowVectorX<int16_t>;

struct Writer {
  std::string bytes{kSignature};

  template <class Number>
  void numbers(const Number* first, size_t count) {
    bytes.append(reinterpret_cast<const char*>(first), count * sizeof(Number));
  }
  void whole(uint32_t number) { numbers(&number, 1); }
  void real(float number) { numbers(&number, 1); }
  void text(const std::string& text) {
    whole(text.size());
    bytes += text;
  }
};

void require(bool holds) {
  if (!holds) throw InputError("The model file is damaged or cut short. Ask for a new copy.");
}

struct Parser {
  std::string_view rest;

  /// Call before allocating, so that a wrong count cannot ask for more than the file holds.
  void expect(uint64_t count, uint64_t bytes_each) const {
    require(bytes_each == 0 || count <= rest.size() / bytes_each);
  }

  template <class Number>
  void numbers(Number* first, size_t count) {
    expect(count, sizeof(Number));
    rest.copy(reinterpret_cast<char*>(first), count * sizeof(Number));
    rest.remove_prefix(count * sizeof(Number));
  }
  int whole() {
    int32_t number = 0;
    numbers(&number, 1);
    require(number >= 0);
    return number;
  }
  float real() {
    float number = 0;
    numbers(&number, 1);
    require(std::isfinite(number));
    return number;
  }
  Eigen::VectorXf reals(int count) {
    Eigen::VectorXf values(count);
    numbers(values.data(), count);
    return values;
  }
  std::string text() {
    const int length = whole();
    expect(length, 1);
    std::string text(length, ' ');
    numbers(text.data(), length);
    return text;
  }
};

Parser checked_contents(std::string_view bytes) {
  if (!bytes.starts_with(kSignature)) {
    throw InputError(
        "The model is not a GeneWinnow model file. Give a .gwm file that training wrote.");
  }
  require(bytes.size() >= kSignature.size() + 8);
  uint32_t checksum = 0;
  Parser{bytes.substr(bytes.size() - 4)}.numbers(&checksum, 1);
  bytes.remove_suffix(4);
  require(checksum == crc32(bytes));
  Parser in{bytes.substr(kSignature.size())};
  if (in.whole() > static_cast<int>(kVersion)) {
    throw InputError("The model was made by a newer GeneWinnow. Update yours to open it.");
  }
  return in;
}

void read_weights(Parser& in, Predictor& predictor) {
  const int size = predictor.size();
  const bool is_factored = in.whole() != 0;
  const int rank = in.whole();
  require(is_factored ? rank <= size : rank == size);
  in.expect(predictor.genes() - size, 4 + 2ULL * rank);
  if (is_factored) {
    predictor.basis.resize(rank, size);
    in.numbers(predictor.basis.data(), predictor.basis.size());
  }
  predictor.loadings = Floats::Zero(predictor.genes(), rank);
  const std::vector<bool> is_in_panel = mask_of(predictor.panel, predictor.genes());
  Wholes wholes(rank);
  for (int gene = 0; gene < predictor.genes(); ++gene) {
    if (is_in_panel[gene]) continue;
    const float step = in.real();
    in.numbers(wholes.data(), rank);
    predictor.loadings.row(gene) = step * wholes.cast<float>();
  }
}

}  // namespace

std::string write_model(const Model& model) {
  const auto& [genes, facts, predictor, reliability] = model;
  Writer out;
  out.bytes.reserve(2 * predictor.loadings.size() + 2 * predictor.covariance.size() +
                    64 * genes.size());
  out.whole(kVersion);
  out.whole(facts.size());
  for (const auto& [key, value] : facts) {
    out.text(key);
    out.text(value);
  }
  out.whole(genes.size());
  for (const std::string& gene : genes) out.text(gene);
  for (const Eigen::VectorXf* values : {&predictor.centres, &predictor.predicted_variances,
                                        &reliability.r_squared, &reliability.half_widths}) {
    out.numbers(values->data(), values->size());
  }
  out.real(reliability.usual_surprise);
  out.real(reliability.overall_r_squared);
  out.real(reliability.panel_r_squared);

  out.whole(predictor.size());
  out.numbers(predictor.panel.data(), predictor.size());
  out.real(predictor.penalty);
  for (int i = 0; i < predictor.size(); ++i) out.numbers(&predictor.covariance(i, 0), i + 1);

  out.whole(predictor.is_factored() ? 1 : 0);
  out.whole(predictor.loadings.cols());
  out.numbers(predictor.basis.data(), predictor.basis.size());
  const std::vector<bool> is_in_panel = mask_of(predictor.panel, predictor.genes());
  for (int gene = 0; gene < predictor.genes(); ++gene) {
    if (is_in_panel[gene]) continue;
    const auto row = predictor.loadings.row(gene);
    const float step = std::max(row.lpNorm<Eigen::Infinity>() / kLargestWhole, 1e-30F);
    const Wholes wholes = (row / step).array().rint().cast<int16_t>();
    out.real(step);
    out.numbers(wholes.data(), wholes.size());
  }
  out.whole(crc32(out.bytes));
  return std::move(out.bytes);
}

Model read_model(const std::string& bytes) {
  Parser in = checked_contents(bytes);
  Model model;
  auto& [genes, facts, predictor, reliability] = model;
  for (int left = in.whole(); left > 0; --left) {
    const std::string key = in.text();
    facts[key] = in.text();
  }
  facts.try_emplace("species", "unknown");
  const int count = in.whole();
  for (int i = 0; i < count; ++i) genes.push_back(in.text());
  for (Eigen::VectorXf* values : {&predictor.centres, &predictor.predicted_variances,
                                  &reliability.r_squared, &reliability.half_widths}) {
    *values = in.reals(count);
  }
  reliability.usual_surprise = in.real();
  reliability.overall_r_squared = in.real();
  reliability.panel_r_squared = in.real();

  const int size = in.whole();
  for (int i = 0; i < size; ++i) predictor.panel.push_back(in.whole());
  const std::set<int> distinct(predictor.panel.begin(), predictor.panel.end());
  require(size > 0 && std::ssize(distinct) == size && *distinct.rbegin() < count);
  const float penalty = in.real();
  in.expect(size, 2ULL * size);
  predictor.covariance.resize(size, size);
  for (int i = 0; i < size; ++i) {
    in.numbers(&predictor.covariance(i, 0), i + 1);
    for (int j = 0; j < i; ++j) predictor.covariance(j, i) = predictor.covariance(i, j);
  }
  read_weights(in, predictor);
  require(in.rest.empty() && penalty > 0 && reliability.usual_surprise > 0 &&
          predictor.covariance.allFinite() && predictor.basis.allFinite() &&
          predictor.loadings.allFinite() && predictor.centres.allFinite() &&
          predictor.predicted_variances.allFinite());
  predictor.set_penalty(penalty);
  require(predictor.precision.allFinite());
  return model;
}

}  // namespace gw
