#include "panel/model/model.hpp"

#include "numeric/error.hpp"
#include "panel/assessment/agreement.hpp"
#include "panel/model/panel_solver.hpp"
#include "tests/support/fixture.hpp"

namespace gw::test {

class Models : public testing::Test {
 protected:
  /// Against scikit-learn's predictions of the genes outside the panel.
  double error_of(const Floats& predicted, const std::string& name) const {
    Doubles expected = sklearn.matrix(name);
    for (const int gene : panel) expected.row(gene) = predicted.row(gene).cast<double>();
    return largest_difference(predicted.cast<double>(), expected);
  }

  Predictor fit(const RegressionOptions& options) const {
    return fit_predictor(compendium, panel, options);
  }

  Model model(const RegressionOptions& options) const {
    return {Names(24, "gene"),
            {{"species", "human"}},
            fit(options),
            held_out_reliability(compendium, panel, options, 1)};
  }

  const Fixture sklearn{"panels"};
  const Floats x = sklearn.floats("x");
  const Floats measured = sklearn.floats("new");
  const Indices panel = sklearn.indices("panel");
  const Compendium compendium{x, sklearn.indices("studies")};
  const RegressionOptions ridge{Regression::kRidge, 0.1, 0};
};

TEST_F(Models, AgreeWithScikitLearn) {
  EXPECT_LT(error_of(fit(ridge).predict(measured), "ridge"), 1e-4);
  EXPECT_LT(error_of(fit({Regression::kPcr}).predict(measured), "pcr"), 1e-4);
  EXPECT_LT(error_of(fit({Regression::kLeastSquares}).predict(measured), "least_squares"), 1e-3);
}

TEST_F(Models, PredictAlikeInTrialsAndWhenFactored) {
  EXPECT_LT(error_of(fit_for_trial(compendium, panel, ridge).predict(measured), "ridge"), 1e-4);
  const Compendium few{View(x).with_columns({0, 1, 2, 3}), {0, 1, 2, 3}};
  const Predictor factored = fit_predictor(few, panel, ridge);
  EXPECT_EQ(factored.basis.rows(), 4);
  EXPECT_TRUE(factored.predict(measured).isApprox(
      fit_for_trial(few, panel, ridge).predict(measured), 1e-4));
}

TEST_F(Models, SolveAroundGapsAsIfTrainedWithoutThoseGenes) {
  const Predictor predictor = fit(ridge);
  Floats with_gaps = measured;
  with_gaps.topRows(2).setConstant(NAN);
  const SolvedPanel solved = solve_panel(predictor, with_gaps);
  EXPECT_LT(error_of(predictor.predict(solved.completed), "ridge_without_first_two"), 1e-4);
  EXPECT_EQ(solved.completed.bottomRows(8), measured.bottomRows(8));
  EXPECT_LT(largest_difference(solved.hidden.row(2).cast<double>(),
                               sklearn.matrix("ridge_without_first_three").row(panel[2])),
            1e-4);
}

TEST_F(Models, SurviveTheirFile) {
  for (const RegressionOptions& options : {ridge, RegressionOptions{Regression::kPcr}}) {
    const Model written = model(options);
    const Model read = read_model(write_model(written));
    EXPECT_TRUE(
        read.predictor.predict(measured).isApprox(written.predictor.predict(measured), 1e-4));
    EXPECT_EQ(read.predictor.covariance, written.predictor.covariance);
    EXPECT_EQ(read.reliability.half_widths, written.reliability.half_widths);
    EXPECT_EQ(read.facts, written.facts);
  }
}

TEST_F(Models, AreRefusedWhenAnyByteIsWrongOrMissing) {
  const std::string bytes = write_model(model(ridge));
  for (size_t place = 0; place < bytes.size(); place += 7) {
    std::string damaged = bytes;
    damaged[place] ^= 1;
    EXPECT_THROW(read_model(damaged), InputError);
    EXPECT_THROW(read_model(bytes.substr(0, place)), InputError);
  }
}

TEST(Agreement, PassesOverGapsAndCountsMeasuredChangeWithoutError) {
  Agreement agreement;
  agreement.add_column(Eigen::Vector4f(2, -1, 0, NAN), Eigen::Vector4f(1, 0, 0, 50), 1);
  agreement.add_measured_squares(3);
  EXPECT_DOUBLE_EQ(agreement.relative_error(), 2.0 / 8);
  EXPECT_DOUBLE_EQ(agreement.mean_squared_error(), 2.0 / 3);
  EXPECT_DOUBLE_EQ(agreement.concordance(), 2.0 / 3);
  EXPECT_DOUBLE_EQ(agreement.significance_overlap(), 1);
  EXPECT_NEAR(agreement.pooled_pearson(), 5 / std::sqrt(28.0), 1e-12);
}

}  // namespace gw::test
