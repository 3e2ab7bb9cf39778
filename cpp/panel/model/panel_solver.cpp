#include "panel/model/panel_solver.hpp"

#include <Eigen/Cholesky>
#include <cmath>
#include <map>

#include "numeric/parallel.hpp"
#include "numeric/product.hpp"

namespace gw {

std::vector<GapPattern> gap_patterns(const Floats& panel_values) {
  std::map<Indices, Indices> columns_by_gaps;
  for (int j = 0; j < panel_values.cols(); ++j) {
    const auto is_gap = [&](int i) { return std::isnan(panel_values(i, j)); };
    columns_by_gaps[indices_where(static_cast<int>(panel_values.rows()), is_gap)].push_back(j);
  }
  std::vector<GapPattern> patterns;
  for (const auto& [missing, columns] : columns_by_gaps) patterns.push_back({missing, columns});
  return patterns;
}

Conditional conditional_of(const Predictor& predictor, const Indices& missing) {
  const Doubles rows = predictor.precision(missing, Eigen::placeholders::all).cast<double>();
  const Eigen::MatrixXd among = rows(Eigen::placeholders::all, missing);
  const Doubles covariance =
      among.ldlt().solve(Eigen::MatrixXd::Identity(rows.rows(), rows.rows()));
  Doubles weights = -covariance * rows;
  weights(Eigen::placeholders::all, missing).setZero();
  return {weights.cast<float>(), covariance.cast<float>()};
}

SolvedPanel solve_panel(const Predictor& predictor, const Floats& panel_values) {
  const Floats& precision = predictor.precision;
  const Eigen::VectorXf centres = predictor.centres(predictor.panel);
  Floats centred = gaps_as_zeros(panel_values.colwise() - centres);

  // Hiding gene j leaves an error of (Px)_j / P_jj, with P the precision of the measured genes.
  Floats diagonals = precision.diagonal().replicate(1, panel_values.cols());
  const std::vector<GapPattern> patterns = gap_patterns(panel_values);
  parallel_for(static_cast<int>(patterns.size()), [&](int k) {
    const auto& [missing, columns] = patterns[k];
    if (missing.empty()) return;
    const Floats weights = conditional_of(predictor, missing).weights;
    centred(missing, columns) = product(weights, View(centred).with_columns(columns));
    Eigen::RowVectorXd diagonal = precision.diagonal().cast<double>();
    for (int m = 0; m < std::ssize(missing); ++m) {
      diagonal += precision.row(missing[m]).cwiseProduct(weights.row(m)).cast<double>();
    }
    for (const int j : columns) diagonals.col(j) = diagonal.cast<float>();
  });
  const Floats errors = product(precision, centred).cwiseQuotient(diagonals);

  const auto is_gap = panel_values.array().isNaN();
  SolvedPanel solved{is_gap.select(centred.colwise() + centres, panel_values),
                     panel_values - errors};
  const Eigen::ArrayXf variances = predictor.covariance.diagonal().array() + predictor.penalty;
  const Doubles squares =
      is_gap.select(0, errors.array().square().colwise() / variances).cast<double>();
  const Eigen::RowVectorXd measured = (!is_gap).cast<double>().colwise().sum().cwiseMax(1);
  solved.surprise = squares.colwise().sum().cwiseQuotient(measured).cwiseSqrt();
  return solved;
}

Floats predict_held_out(const Predictor& predictor, const View& held_out) {
  const Floats measured = held_out.with_rows(predictor.panel).copy();
  return predictor.predict(measured.hasNaN() ? solve_panel(predictor, measured).completed
                                             : measured);
}

}  // namespace gw
