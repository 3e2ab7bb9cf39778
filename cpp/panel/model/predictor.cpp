#include "panel/model/predictor.hpp"

#include "numeric/cholesky.hpp"
#include "numeric/product.hpp"

namespace gw {

void Predictor::set_penalty(float value) {
  penalty = value;
  precision = Cholesky(covariance, penalty).inverse();
}

Floats Predictor::predict(const Floats& panel_values) const {
  Floats inputs = panel_values.colwise() - Eigen::VectorXf(centres(panel));
  if (is_factored()) inputs = product(basis, inputs);
  Floats values = product(loadings, inputs);
  values.colwise() += centres;
  for (int i = 0; i < size(); ++i) values.row(panel[i]) = panel_values.row(i);
  return values;
}

Floats Predictor::weights_of(const Indices& places) const {
  if (is_factored()) return product(loadings, View(basis).with_columns(places));
  return View(loadings).with_columns(places).copy();
}

}  // namespace gw
