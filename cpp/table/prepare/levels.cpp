#include "table/prepare/levels.hpp"

#include <array>
#include <charconv>

#include "numeric/error.hpp"
#include "numeric/parallel.hpp"
#include "numeric/sorted.hpp"
#include "numeric/statistics.hpp"
#include "table/memory_check.hpp"
#include "table/scale.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

/// No log2 level or fold change comes near this, and no linear level near the other.
constexpr float kLargestLog2 = 1000;
constexpr float kLargestLevel = 1e15F;

std::string shortest(float number) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::vector<double> known_values(const Eigen::RowVectorXf& row, const Indices& columns) {
  std::vector<double> known;
  for (const int j : columns) {
    if (!std::isnan(row[j])) known.push_back(row[j]);
  }
  return known;
}

}  // namespace

void check_scale(const Draft& draft) {
  const bool is_log = draft.scale == Scale::kLog2 || draft.scale == Scale::kLog2FoldChange;
  const float highest = draft.scale == Scale::kLog2 ? 100 : is_log ? kLargestLog2 : kLargestLevel;
  const float lowest = draft.scale == Scale::kCounts ? 0 : -highest;
  const auto is_unfit = [&](float x) { return (x > highest) | (x < lowest); };
  const Indices unfit = rows_where(draft.values, [&](const auto& row) {
    return std::count_if(row.data(), row.data() + row.size(), is_unfit) > 0;
  });
  if (unfit.empty()) return;
  const int i = unfit[0];
  const int j =
      indices_where(draft.width(), [&](int j) { return is_unfit(draft.values(i, j)); })[0];
  throw InputError(quote(draft.genes[i]) + " has the value " + shortest(draft.values(i, j)) +
                   " in " + quote(draft.columns[j]) + ", which " + scale_words(draft.scale) +
                   " cannot have. Mend it, or set the scale option.");
}

void drop_low_genes(Draft& draft, double least) {
  draft.set_genes_aside(
      rows_where(draft.values, [&](const auto& row) { return !(row.array() >= least).any(); }),
      "under " + fixed(least) + " in every column");
}

void fill_gaps(Draft& draft, const Names& groups) {
  const Indices labels = distinct_names(groups).labels;
  const std::vector<Indices> replicates = members_by_label(labels);
  const Indices all = all_indices(draft.width());
  const int gaps = gaps_by_column(draft.values).sum();
  draft.rewrite(draft.rows(), [&](int i, float* out) {
    const Eigen::RowVectorXf row = draft.values.row(i);
    const double overall = row.hasNaN() ? median(known_values(row, all)) : 0;
    for (const int j : all) {
      out[j] = row[j];
      if (!std::isnan(row[j])) continue;
      const auto known = known_values(row, replicates[labels[j]]);
      out[j] = static_cast<float>(known.empty() ? overall : median(known));
    }
  });
  draft.note("Filled " + counted(gaps, "gap") +
             " with the gene's median, among replicates where there are some.");
}

std::string counts_to_levels(Draft& draft) {
  const bool has_lengths =
      !draft.lengths.empty() &&
      std::ranges::all_of(draft.lengths, [](double length) { return length > 0; });
  const auto rates = [&](int i) -> Eigen::RowVectorXd {
    return draft.values.row(i).cast<double>() / (has_lengths ? draft.lengths[i] : 1);
  };
  Eigen::RowVectorXd totals = Eigen::RowVectorXd::Constant(draft.width(), 1e-300);
  for (int i = 0; i < draft.rows(); ++i) totals += rates(i);
  draft.rewrite(draft.rows(), [&](int i, float* out) {
    Eigen::RowVectorXf::Map(out, draft.width()) =
        (1e6 * rates(i).cwiseQuotient(totals)).cast<float>();
  });
  draft.scale = Scale::kLinear;
  draft.note(
      has_lengths
          ? "Turned counts into transcripts per million (TPM), by the file's gene lengths."
          : "Turned counts into counts per million (CPM), since gene lengths are not known.");
  return has_lengths ? "TPM" : "CPM";
}

void normalise_quantiles(Draft& draft) {
  const int rows = draft.rows();
  require_memory({1.0 * rows, 1.0 * draft.width()}, bytes_per_value(2 * sizeof(float)));
  Floats by_column = draft.values.copy().transpose();
  const Indices all = all_indices(rows);
  const auto share_of = [](double place, size_t count) {
    return count > 1 ? place / static_cast<double>(count - 1) : 0;
  };
  std::vector<double> target(rows);
  for (int j = 0; j < draft.width(); ++j) {
    auto sorted = known_values(by_column.row(j), all);
    std::ranges::sort(sorted);
    for (int i = 0; i < rows && !sorted.empty(); ++i)
      target[i] += sorted_quantile(sorted, share_of(i, rows)) / draft.width();
  }
  parallel_for(draft.width(), [&](int j) {
    const auto places = ranks(known_values(by_column.row(j), all));
    size_t next = 0;
    for (float& value : by_column.row(j)) {
      if (!std::isnan(value))
        value = static_cast<float>(
            sorted_quantile(target, share_of(places[next++] - 1, places.size())));
    }
  });
  draft.rewrite(rows, [&](int i, float* out) {
    Eigen::VectorXf::Map(out, draft.width()) = by_column.col(i);
  });
  draft.note("Gave every column the same distribution, by quantile normalisation.");
}

}  // namespace gw
