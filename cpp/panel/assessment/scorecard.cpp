#include "panel/assessment/scorecard.hpp"

#include <cmath>

#include "numeric/parallel.hpp"

namespace gw {
namespace {

/// A gene counts as changed from two-fold on.
constexpr float kLargeChange = 1;
constexpr int kColumnsPerTask = 16;

}  // namespace

Scorecard& Scorecard::operator+=(const Scorecard& other) {
  genes += other.genes;
  pathways += other.pathways;
  calls += other.calls;
  coverage += other.coverage;
  panels += other.panels;
  return *this;
}

Scorer::Scorer(const View& truth, const IndexedSets& pathways)
    : truth_(truth), pathways_(pathways) {
  if (pathways.size() > 0) true_scores_ = enrichment_scores(truth, pathways);
}

Scorecard Scorer::score(Floats predicted, const Indices& panel) const {
  std::vector<Agreement> of_column(truth_.columns());
  parallel_blocks(truth_.columns(), kColumnsPerTask, [&](int begin, int end) {
    const Floats truths = truth_.with_columns(index_range(begin, end)).copy();
    auto block = predicted.middleCols(begin, end - begin);
    block = truths.array().isNaN().select(truths, block);
    for (int j = begin; j < end; ++j) {
      Eigen::VectorXf truth = truths.col(j - begin);
      const Eigen::ArrayXd measured = truth(panel).cast<double>();
      of_column[j].add_measured_squares(gaps_as_zeros(measured).square().sum());
      truth(panel).setConstant(NAN);
      of_column[j].add_column(truth, predicted.col(j), kLargeChange);
    }
  });
  Scorecard card;
  for (const Agreement& agreement : of_column) card.genes += agreement;
  if (pathways_.size() == 0) return card;

  const EnrichmentScores scores = enrichment_scores(predicted, pathways_);
  for (int j = 0; j < truth_.columns(); ++j) {
    card.pathways.add_column(true_scores_.scores.col(j).cast<float>(),
                             scores.scores.col(j).cast<float>(),
                             std::nextafter(static_cast<float>(kLargeScore), 1.0F));
    for (int set = 0; set < pathways_.size(); ++set) {
      const int in_truth = true_scores_.paper_call(set, j);
      const int in_prediction = scores.paper_call(set, j);
      if (in_truth != 0) ++card.calls(in_truth > 0 ? 0 : 1, 0);
      if (in_prediction != 0) ++card.calls(in_prediction > 0 ? 0 : 1, 1);
      if (in_truth != 0 && in_truth == in_prediction) ++card.calls(in_truth > 0 ? 0 : 1, 2);
    }
  }
  return card;
}

}  // namespace gw
