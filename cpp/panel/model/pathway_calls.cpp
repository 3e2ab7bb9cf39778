#include "panel/model/pathway_calls.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/distributions.hpp"
#include "numeric/parallel.hpp"
#include "numeric/product.hpp"
#include "numeric/random.hpp"
#include "numeric/statistics.hpp"

namespace gw {
namespace {

/// Standardised, all pathways' shuffles pool into one null, so few are needed for a small p.
constexpr int kShuffles = 200;
constexpr int kFewestControls = 3;

/// Pathways x the rows' columns: each pathway's mean row less the mean of all rows.
Floats pathway_contrasts(const Floats& rows, const IndexedSets& pathways) {
  const Eigen::RowVectorXf overall = rows.cast<double>().colwise().mean().cast<float>();
  Floats contrasts = Floats::Zero(pathways.size(), rows.cols());
  parallel_for(pathways.size(), [&](int set) {
    for (const int gene : pathways.members[set]) contrasts.row(set) += rows.row(gene);
    contrasts.row(set) =
        contrasts.row(set) / static_cast<float>(pathways.members[set].size()) - overall;
  });
  return contrasts;
}

/// A pathway's effect as a weighted sum of the measured genes: the panel, then any others.
struct EffectWeights {
  Indices genes;
  Floats weights;
};

EffectWeights effect_weights(const Predictor& predictor, const View& measured,
                             const IndexedSets& pathways) {
  const std::vector<bool> is_in_panel = mask_of(predictor.panel, predictor.genes());
  EffectWeights effect{predictor.panel};
  Floats loadings = predictor.loadings;
  for (int gene = 0; gene < predictor.genes(); ++gene) {
    if (is_in_panel[gene] || measured.row(gene).array().isNaN().all()) continue;
    effect.genes.push_back(gene);
    loadings.row(gene).setZero();
  }
  const Floats through_model = pathway_contrasts(loadings, pathways);
  effect.weights.setConstant(pathways.size(), std::ssize(effect.genes),
                             -1.0F / static_cast<float>(predictor.genes()));
  effect.weights.leftCols(predictor.size()) +=
      predictor.is_factored() ? product(through_model, predictor.basis) : through_model;
  const std::vector<Indices> sets_of_gene = pathways.sets_of_genes(predictor.genes());
  for (int place = 0; place < std::ssize(effect.genes); ++place) {
    for (const int set : sets_of_gene[effect.genes[place]]) {
      effect.weights(set, place) += 1.0F / static_cast<float>(pathways.members[set].size());
    }
  }
  return effect;
}

/// For one column, each pathway's p, signed by the side on which it lies.
Eigen::VectorXd shuffle_test(const Floats& weights, const Eigen::VectorXf& values,
                             double noise_share, Random random) {
  const Indices present =
      indices_where(static_cast<int>(values.size()), [&](int i) { return !std::isnan(values[i]); });
  const Eigen::VectorXf given = values(present);
  if (given.size() == 0 || given.minCoeff() == given.maxCoeff())
    return Eigen::VectorXd::Ones(weights.rows());

  // The first row keeps the real order.
  std::vector<float> shuffled(given.begin(), given.end());
  Floats orders(kShuffles + 1, given.size());
  for (auto order : orders.rowwise()) {
    std::ranges::copy(shuffled, order.begin());
    random.shuffle(shuffled);
  }
  orders.array() -= given.mean();
  orders.bottomRows(kShuffles) *= static_cast<float>(std::sqrt(noise_share));
  const View centred_weights = View(weights).with_columns(present).centred();
  Floats scores = product(centred_weights, transpose(orders));
  scores.array().colwise() /=
      row_squares(centred_weights).cwiseSqrt().cast<float>().array().max(1e-12F);

  // Each null score is placed among the few real ones, which spares sorting the many.
  std::vector<float> real(scores.rows());
  Eigen::Map<Eigen::VectorXf>(real.data(), scores.rows()) = scores.col(0).cwiseAbs();
  std::ranges::sort(real);
  const auto reached_by = [&](float score) {
    return std::ranges::upper_bound(real, std::abs(score)) - real.begin();
  };
  std::vector<double> reaching(real.size() + 1);
  for (const float score : scores.reshaped<Eigen::RowMajor>()) ++reaching[reached_by(score)];
  std::partial_sum(reaching.rbegin(), reaching.rend(), reaching.rbegin());
  return scores.col(0).unaryExpr([&](float score) {
    return std::copysign(reaching[reached_by(score)] / static_cast<double>(scores.size()), score);
  });
}

/// Whether an effect lies outside what the controls, other than the column itself, lead one to
/// expect.
bool stands_out(const Doubles& effects, int set, int column, Indices controls) {
  std::erase(controls, column);
  const auto count = static_cast<double>(controls.size());
  const Eigen::VectorXd usual = effects(set, controls);
  const double spread = standard_deviation(usual) * std::sqrt(1 + 1 / count);
  const double distance = std::abs(effects(set, column) - usual.mean());
  return spread == 0 ? distance > 0 : 2 * StudentT(count - 1).upper_tail(distance / spread) < 0.05;
}

}  // namespace

PathwayCalls call_pathways(const Predictor& predictor, const View& measured,
                           const Floats& extrapolated, const IndexedSets& pathways,
                           const PathwayCallOptions& options) {
  const int columns = measured.columns();
  const Indices controls = indices_where(columns, [&](int j) { return options.is_control[j]; });
  const EffectWeights effect = effect_weights(predictor, measured, pathways);
  const Floats inputs = measured.with_rows(effect.genes).copy();
  PathwayCalls result{pathway_contrasts(extrapolated, pathways).cast<double>(),
                      Doubles(pathways.size(), columns), Doubles(pathways.size(), columns),
                      Eigen::MatrixXi::Zero(pathways.size(), columns),
                      std::ssize(controls) >= kFewestControls};

  const std::vector<GapPattern> patterns = gap_patterns(inputs.topRows(predictor.size()));
  parallel_for(static_cast<int>(patterns.size()), [&](int k) {
    const auto& [missing, alike] = patterns[k];
    Floats weights = effect.weights;
    if (!missing.empty()) {
      add_product(View(effect.weights).with_columns(missing),
                  conditional_of(predictor, missing).weights, weights.leftCols(predictor.size()));
    }
    parallel_for(static_cast<int>(alike.size()), [&](int i) {
      const int column = alike[i];
      const bool fits_model = options.r_squared[column] > 0;
      const double noise_share = fits_model ? 1 - options.r_squared[column] : 1;
      const Eigen::VectorXd signed_p =
          shuffle_test(weights, inputs.col(column), noise_share, Random(options.seed, column));
      const Eigen::VectorXd p = signed_p.cwiseAbs();
      const std::vector<double> fdr = benjamini_hochberg(p);
      const double allowed = fits_model ? options.fdr : options.fdr / 5;
      for (int set = 0; set < pathways.size(); ++set) {
        const int side = signed_p[set] > 0 ? 1 : -1;
        result.p(set, column) = p[set];
        result.fdr(set, column) = fdr[set];
        if (fdr[set] > allowed || side * result.effects(set, column) < options.least_effect)
          continue;
        if (result.used_controls && !stands_out(result.effects, set, column, controls)) continue;
        result.calls(set, column) = side;
      }
    });
  });
  return result;
}

}  // namespace gw
