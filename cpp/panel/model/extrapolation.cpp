#include "panel/model/extrapolation.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/parallel.hpp"
#include "numeric/product.hpp"

namespace gw {
namespace {

/// For each gene, the variance of its prediction that came from the missing panel genes alone.
Eigen::ArrayXf lost_variances(const Predictor& predictor, const Indices& missing) {
  if (missing.empty()) return Eigen::ArrayXf::Zero(predictor.genes());
  const Floats weights = predictor.weights_of(missing);
  const Floats spread = product(weights, conditional_of(predictor, missing).covariance);
  return spread.cwiseProduct(weights).rowwise().sum().cwiseMin(predictor.predicted_variances);
}

}  // namespace

Extrapolation extrapolate(const Predictor& predictor, const Reliability& reliability,
                          const View& measured) {
  const Floats panel_values = measured.with_rows(predictor.panel).copy();
  const int columns = measured.columns();
  Extrapolation result{.panel = solve_panel(predictor, panel_values)};
  result.values = predictor.predict(result.panel.completed);
  result.half_widths.resize(predictor.genes(), columns);
  result.lost_shares.resize(columns);
  result.interval_scales =
      result.panel.surprise.unaryExpr([&](double x) -> double { return reliability.scale_of(x); });

  const Eigen::ArrayXf explained = gaps_as_zeros(reliability.r_squared).max(0).min(0.99F);
  const Eigen::ArrayXf variances = predictor.predicted_variances.cwiseMax(1e-30F);
  result.r_squared = reliability.r_squared;
  for (const auto& [missing, alike] : gap_patterns(panel_values)) {
    const Eigen::ArrayXf lost = lost_variances(predictor, missing);
    const Eigen::ArrayXf drop = explained * lost / variances;
    const Eigen::VectorXf widths =
        reliability.half_widths.array() * (1 + drop / (1 - explained)).sqrt();
    result.r_squared.array() -=
        drop * (static_cast<float>(alike.size()) / static_cast<float>(columns));
    for (const int j : alike) {
      result.lost_shares[j] = lost.sum() / variances.sum();
      result.half_widths.col(j) = widths * static_cast<float>(result.interval_scales[j]);
    }
  }

  parallel_blocks(predictor.genes(), 256, [&](int begin, int end) {
    for (int gene = begin; gene < end; ++gene) {
      const Eigen::RowVectorXf row = measured.row(gene);
      result.values.row(gene) = row.array().isNaN().select(result.values.row(gene), row);
      result.half_widths.row(gene) = row.array().isNaN().select(result.half_widths.row(gene), 0);
    }
  });
  return result;
}

SelfCheck self_check(const Floats& panel_values, const Floats& hidden,
                     const Indices& judged_columns, double expected_r_squared) {
  const auto is_gap = panel_values.array().isNaN();
  const Eigen::ArrayXd errors = column_squares(Floats(is_gap.select(0, hidden - panel_values)));
  const Eigen::ArrayXd squares = column_squares(Floats(is_gap.select(0, panel_values)));
  SelfCheck check{.r_squared_of_column = (squares > 0).select(1 - errors / squares, kMissing)};
  if (squares(judged_columns).sum() == 0) return check;
  check.r_squared = 1 - errors(judged_columns).sum() / squares(judged_columns).sum();
  if (check.r_squared >= std::max(0.02, 0.2 * expected_r_squared))
    check.verdict = Suitability::kDoubtful;
  if (check.r_squared >= std::max(0.1, 0.5 * expected_r_squared))
    check.verdict = Suitability::kSuits;
  return check;
}

}  // namespace gw
