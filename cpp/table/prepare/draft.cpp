#include "table/prepare/draft.hpp"

#include "numeric/error.hpp"
#include "numeric/parallel.hpp"
#include "table/memory_check.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

constexpr int kRowsPerTask = 256;

}  // namespace

Draft::Draft(const LabelledMatrix& matrix, Scale scale, TextTable fields, Result& result,
             std::string prefix)
    : genes(matrix.genes),
      columns(matrix.columns),
      values(matrix.values),
      scale(scale),
      fields(std::move(fields)),
      lengths(matrix.lengths),
      result_(result),
      prefix_(std::move(prefix)),
      has_gaps_(matrix.gaps > 0) {}

void Draft::set_genes_aside(const Indices& rows, const std::string& reason) {
  if (rows.empty()) return;
  const Indices kept = all_but(rows, values.rows());
  if (kept.empty()) throw InputError("Every row would be set aside: " + reason + ".");
  for (const int i : rows) list("gene", genes[i], "set aside: " + reason);
  note("Set aside " + counted(std::ssize(rows), "row") + " (" + reason + ").");
  rows_set_aside_ += static_cast<int>(rows.size());
  genes = pick(genes, kept);
  if (!lengths.empty()) lengths = pick(lengths, kept);
  values = values.with_rows(kept);
}

void Draft::set_columns_aside(const Indices& places, const std::string& reason) {
  if (places.empty()) return;
  const Indices kept = all_but(places, width());
  if (kept.empty()) throw InputError("Every column would be set aside: " + reason + ".");
  for (const int j : places) list("column", columns[j], "set aside: " + reason);
  const std::string step = "Set aside " + counted(std::ssize(places), "column") + " (" + reason +
                           "): " + listed(pick(columns, places)) + ".";
  note(step);
  warn(step);
  columns_set_aside_ += static_cast<int>(places.size());
  columns = pick(columns, kept);
  fields = fields.with_rows(kept);
  values = values.with_columns(kept);
}

void Draft::rewrite(int rows, const std::function<void(int, float*)>& fill) {
  require_memory({1.0 * rows, 1.0 * width()}, bytes_per_value(sizeof(float)));
  auto store = std::make_shared<RowStore<float>>(width(), rows);
  parallel_blocks(rows, kRowsPerTask, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) fill(i, store->row(i));
  });
  values = *store;
  storage = std::move(store);
}

void Draft::list(const std::string& kind, const std::string& name, const std::string& what) {
  listing_.append({kind, name, what});
}

void Draft::close() {
  result_.set(prefix_ + "rows_set_aside", rows_set_aside_);
  result_.set(prefix_ + "columns_set_aside", columns_set_aside_);
  if (listing_.rows() > 0) add_table("preparation", std::move(listing_));
}

Indices all_but(const Indices& left_out, int count) {
  const auto is_left_out = mask_of(left_out, count);
  return indices_where(count, [&](int i) { return !is_left_out[i]; });
}

Indices rows_where(const View& values,
                   const std::function<bool(const Eigen::RowVectorXf&)>& holds) {
  std::vector<char> answers(values.rows());
  parallel_blocks(values.rows(), kRowsPerTask, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) answers[i] = static_cast<char>(holds(values.row(i)));
  });
  return indices_where(values.rows(), [&](int i) { return answers[i] != 0; });
}

Eigen::ArrayXi gaps_by_column(const View& values) {
  Eigen::ArrayXi gaps = Eigen::ArrayXi::Zero(values.columns());
  for (int i = 0; i < values.rows(); ++i)
    gaps += values.row(i).transpose().array().isNaN().cast<int>();
  return gaps;
}

}  // namespace gw
