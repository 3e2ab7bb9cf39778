#include "table/scale.hpp"

#include <array>
#include <cmath>

#include "numeric/error.hpp"
#include "numeric/statistics.hpp"
#include "table/gene_names.hpp"

namespace gw {
namespace {

using enum Scale;

const std::array<std::string, 4> kNames = {"counts", "linear", "log2", "log2fc"};
const std::array<std::string, 4> kWords = {"read counts", "linear levels", "log2 levels",
                                           "log2 fold changes"};

/// Evenly spread rows and columns of the matrix, without the gaps.
struct Sample {
  std::vector<double> values;
  std::vector<double> row_means;
  std::vector<double> row_peaks;

  template <class Predicate>
  double share(Predicate holds) const {
    return static_cast<double>(std::ranges::count_if(values, holds)) / values.size();
  }
};

Sample sample_of(const RowStore<float>& store) {
  const int column_step = 1 + (store.columns() - 1) / 64;
  const int row_step =
      1 + static_cast<int>(1.0 * store.rows() * store.columns() / column_step / 1e5);
  Sample sample;
  std::vector<double> row;
  for (int i = 0; i < store.rows(); i += row_step) {
    row.clear();
    for (int j = i % column_step; j < store.columns(); j += column_step) {
      if (!std::isnan(store.row(i)[j])) row.push_back(store.row(i)[j]);
    }
    if (row.empty()) continue;
    sample.values.insert(sample.values.end(), row.begin(), row.end());
    sample.row_means.push_back(mean(row));
    sample.row_peaks.push_back(std::ranges::max(row));
  }
  return sample;
}

/// The scales that fit, the likeliest first.
struct Fit {
  std::vector<Scale> scales;
  bool is_mild = false;
};

Fit fit_of_signed(const Sample& sample, int columns) {
  if (sample.share([](double x) { return std::abs(x) > 40; }) > 0.02) return {{kLinear}};
  const double negative = sample.share([](double x) { return x < 0; });
  const double middle = median(sample.values);
  if (negative < 0.1 && middle > 3) return {{kLog2}};
  // Changes gather closely, if not quite at 0. Levels spread widely, or pile up on a pseudocount.
  const double width = quantile(sample.values, 0.75) - quantile(sample.values, 0.25);
  const double lowest = std::ranges::min(sample.values);
  const double piled = sample.share([&](double x) { return x == lowest; });
  const bool has_floor = piled > 0.02 && piled * sample.values.size() > 10;
  const bool is_narrow = width < 3.2 && std::abs(middle) < 2;
  // A gene's level is much the same in every column; so is its change, among a few replicates.
  const bool rows_differ =
      standard_deviation(sample.row_means) > 0.85 * standard_deviation(sample.values);
  const bool is_small = sample.row_means.size() < 500;
  if (columns > 1 && rows_differ && has_floor) return {{kLog2}};
  if (is_narrow && (!rows_differ || columns < 12)) return {{kLog2FoldChange}};
  if (is_small || !rows_differ || (is_narrow && std::abs(middle) < 0.5))
    return {{kLog2FoldChange, kLog2}, true};
  if (columns > 1 && (width > 4 || middle > 2)) return {{kLog2}};
  return {{kLog2FoldChange, kLog2}};
}

/// The log odds that levels which all stay under 25 are logarithms. Of the genes above 3, a linear
/// scale has a long tail, with a quarter beyond 25; log2 TPM has hardly any beyond 10, and log2
/// counts, which are rarer, hardly any beyond 20.
double odds_of_log2(const Sample& sample) {
  double linear = 0;
  double log2_tpm = 1;
  double log2_counts = -3;
  for (const double peak : sample.row_peaks) {
    if (peak <= 3) continue;
    const int band = (peak > 10) + (peak > 20);
    linear += std::log(std::array{0.5, 0.2, 0.05}[band]);
    log2_tpm += std::log(std::array{0.97, 0.03, 0.0001}[band]);
    log2_counts += std::log(std::array{0.6, 0.395, 0.005}[band]);
  }
  return std::max(log2_tpm, log2_counts) - linear;
}

Fit fit_of_unsigned(const Sample& sample, int rows, bool are_probes) {
  const double highest = std::ranges::max(sample.values);
  const double middle = median(sample.values);
  const double whole = sample.share([](double x) { return x == std::round(x); });
  if (highest == 0) return {{kLog2FoldChange, kLinear}, true};
  if (whole == 1 && highest > 25) return {{are_probes ? kLinear : kCounts}};
  if (whole == 1) return {{kCounts, kLinear, kLog2}};
  // Estimated counts, as RSEM and Salmon give them, are whole for most genes.
  const double large = sample.share([](double x) { return x > 10; });
  const double large_whole = sample.share([](double x) { return x > 10 && x == std::round(x); });
  if (highest > 1000 && large_whole > 0.5 * large) return {{kCounts}};
  if (highest > 45 || (highest > 25 && middle < 5)) return {{kLinear}};
  if (highest > 25) return {{kLog2, kLinear}};
  if (highest < 2) return {{kLinear, kLog2, kLog2FoldChange}, rows < 500};
  // Plain ratios gather around 1.
  if (sample.share([](double x) { return x > 0.5 && x < 2; }) > 0.7) return {{kLinear, kLog2}};
  // No linear transcriptome stays this low throughout.
  if ((rows >= 1000 && middle >= 0.3) || rows >= 5000 || middle > 2.5) return {{kLog2}};
  const double odds = odds_of_log2(sample);
  // Mostly silent genes, such as non-coding ones, have a shorter tail on either scale.
  if (odds > (middle < 0.3 ? 30 : 3)) return {{kLog2}};
  if (odds < -2) return {{kLinear}};
  return {{kLog2, kLinear}};
}

std::vector<Scale> hinted_scales(const std::string& hint) {
  const std::string key = key_of(hint);
  if (contains_any(key, {"log2fc", "logfc", "log2fold"})) return {kLog2FoldChange};
  if (contains_any(key, {"log2", "logcpm", "logtpm"})) return {kLog2};
  if (contains_any(key, {"log", "fold", "ratio"})) return {};
  if (contains_any(key, {"tpm", "fpkm", "rpkm", "cpm"})) return {kLinear};
  if (contains_any(key, {"counts"})) return {kCounts};
  return {};
}

/// Numbers that pass for one of our scales, but are on another.
std::string objection_to(const Sample& sample, Scale scale, const std::string& hint) {
  const auto is_within = [&](double limit) {
    return sample.share([&](double x) { return x != 0 && std::abs(x) < limit; });
  };
  if (scale == kLog2FoldChange && sample.values.size() >= 200 && hinted_scales(hint).empty() &&
      is_within(1) == 0 && sample.share([](double x) { return x == 0; }) < 0.05 &&
      is_within(1.2) > 0.05) {
    return "No value lies between -1 and 1, as in signed fold changes, where -2 means halved. Turn "
           "each x into sign(x) log2|x|. If they are log2 fold changes already, set the scale "
           "option to log2fc.";
  }
  if (scale == kLog2 && has_phrase(hint, {"ct", "cq"}) && median(sample.values) > 15) {
    return "By the file's name these are Ct values, in which more means less. Change their sign, "
           "and set the scale option to log2. If they are log2 levels already, only set that.";
  }
  return "";
}

}  // namespace

std::string scale_name(Scale scale) { return kNames.at(static_cast<int>(scale)); }
std::string scale_words(Scale scale) { return kWords.at(static_cast<int>(scale)); }

Scale scale_named(const std::string& name) {
  return static_cast<Scale>(std::ranges::find(kNames, name) - kNames.begin());
}

void guess_scale(LabelledMatrix& matrix, const std::string& hint) {
  const Sample sample = sample_of(matrix.values);
  Fit fit{{kLog2FoldChange, kLog2, kLinear, kCounts}};
  if (!sample.values.empty()) {
    fit = std::ranges::min(sample.values) < 0
              ? fit_of_signed(sample, matrix.values.columns())
              : fit_of_unsigned(sample, matrix.values.rows(),
                                share_where(matrix.genes, is_probe) > 0.5);
  }
  for (const Scale hinted : hinted_scales(hint)) {
    if (std::ranges::count(fit.scales, hinted) > 0) fit = {{hinted}};
  }
  matrix.scale = fit.scales[0];
  matrix.other_scales.assign(fit.scales.begin() + 1, fit.scales.end());
  matrix.is_doubt_mild = fit.is_mild;
  if (!sample.values.empty()) matrix.scale_objection = objection_to(sample, matrix.scale, hint);
}

Scale settled_scale(const LabelledMatrix& matrix, bool expects_fold_changes) {
  if (!matrix.scale_objection.empty()) throw InputError(matrix.scale_objection);
  std::vector<Scale> scales = matrix.other_scales;
  scales.insert(scales.begin(), matrix.scale);
  std::vector<Scale> expected = scales;
  if (matrix.is_doubt_mild) {
    std::erase_if(expected,
                  [&](Scale s) { return (s == kLog2FoldChange) != expects_fold_changes; });
  }
  if (expected.size() == 1) return expected[0];
  std::string choices;
  for (const Scale scale : scales) {
    choices +=
        (choices.empty() ? "" : " or ") + scale_words(scale) + " (" + scale_name(scale) + ")";
  }
  throw InputError("The numbers could be " + choices + ". Say which with the scale option.");
}

}  // namespace gw
