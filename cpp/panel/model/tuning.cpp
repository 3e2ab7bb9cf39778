#include <cmath>
#include <optional>
#include <utility>

#include "numeric/cholesky.hpp"
#include "numeric/parallel.hpp"
#include "numeric/progress.hpp"
#include "numeric/row_sets.hpp"
#include "panel/covariance.hpp"
#include "panel/model/regression.hpp"

namespace gw {
namespace {

/// Tuning looks at the errors of this many genes.
constexpr int kTuningGenes = 1000;

/// What one split's ridge fits share, whatever their settings.
class TuningFold {
 public:
  TuningFold(const Split& split, const Indices& panel, const Indices& targets)
      : panel_(panel),
        targets_(targets),
        covariance_(split.training),
        among_(covariance_.among(panel, 0)),
        between_(covariance_.between(targets, panel, 0, precision_for(covariance_.factor()))),
        inputs_(gaps_as_zeros(split.held_out.with_rows(panel).copy())),
        truth_(split.held_out.with_rows(targets).copy()) {}

  double held_out_error(double penalty, double taper) const {
    const Cholesky factored(covariance_.tapered(among_, panel_, panel_, taper),
                            absolute_penalty(penalty, among_));
    const Floats misses =
        product(covariance_.tapered(between_, targets_, panel_, taper), factored.solve(inputs_)) -
        truth_;
    return row_squares(Floats(gaps_as_zeros(misses))).sum();
  }

 private:
  const Indices& panel_;
  const Indices& targets_;
  Covariance covariance_;
  Floats among_;
  Floats between_;
  Floats inputs_;
  Floats truth_;
};

/// Walks downhill among `count` places from `start`, and gives the last place and its error.
template <class Error>
std::pair<int, double> descend(int start, int count, const Error& error_at) {
  std::pair best(start, error_at(start));
  for (const int step : {-1, 1}) {
    for (int place = start + step; place >= 0 && place < count; place += step) {
      const double error = error_at(place);
      if (error >= best.second) break;
      best = {place, error};
    }
    if (best.first != start) break;
  }
  return best;
}

}  // namespace

RegressionOptions tuned(RegressionOptions options, const Compendium& compendium,
                        const Indices& panel, uint32_t seed) {
  if (options.method != Regression::kRidge || (options.penalty && options.taper)) return options;
  const Stage stage("Tuning the regression");
  const std::vector<double> tapers =
      options.taper ? std::vector{*options.taper} : std::vector{0.0, 0.3, 0.7};
  const std::vector<double> penalties =
      options.penalty ? std::vector{*options.penalty}
                      : std::vector{0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0};

  const Indices others = without(all_indices(compendium.genes()), panel);
  const Indices targets =
      pick(others, spread_indices(static_cast<int>(others.size()), kTuningGenes));
  const std::vector<Split> splits = inner_splits(compendium, seed);
  const int count = static_cast<int>(splits.size());
  std::vector<std::optional<TuningFold>> folds(count);
  parallel_for(count, [&](int k) { folds[k].emplace(splits[k], panel, targets); });

  // The error has one dip along the penalties, near where it was for the taper before.
  int place = static_cast<int>(penalties.size()) / 2;
  double least = INFINITY;
  for (int done = 0; const double taper : tapers) {
    stage.report(1.0 * done++ / static_cast<double>(tapers.size()));
    const auto [found, error] = descend(place, static_cast<int>(penalties.size()), [&](int at) {
      Eigen::VectorXd errors(count);
      parallel_for(count,
                   [&](int k) { errors[k] = folds[k]->held_out_error(penalties[at], taper); });
      return errors.sum();
    });
    place = found;
    if (error >= least) continue;
    least = error;
    options = {options.method, penalties[place], taper};
  }
  return options;
}

}  // namespace gw
