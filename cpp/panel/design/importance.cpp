#include "panel/design/importance.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "numeric/average_linkage.hpp"
#include "numeric/correlation.hpp"
#include "numeric/each_row.hpp"
#include "numeric/error.hpp"
#include "numeric/k_means.hpp"
#include "numeric/parallel.hpp"
#include "numeric/principal_components.hpp"
#include "numeric/progress.hpp"
#include "numeric/statistics.hpp"

namespace gw {
namespace {

constexpr int kFewestColumns = 3;
constexpr double kGeneClusterCut = 0.9;

/// Beyond so many values, a pass of PCA over all of them takes some ten seconds.
constexpr double kVastMatrix = 3e8;

/// Most clusters are this small, and packing them would cost more than their product.
constexpr int kTinyCluster = 24;

std::vector<double> biweight_of_rows(const Doubles& scores) {
  std::vector<double> summary(scores.rows());
  parallel_blocks(static_cast<int>(scores.rows()), 512, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) summary[i] = biweight(scores.row(i));
  });
  return summary;
}

/// Threads share a large cluster's work, and take the small clusters one each.
void for_each_cluster(const std::vector<Indices>& clusters, int large,
                      const std::function<void(int)>& task) {
  const int count = static_cast<int>(clusters.size());
  const auto is_small = [&](int k) { return std::ssize(clusters[k]) < large; };
  for (int k = 0; k < count; ++k) {
    if (!is_small(k)) task(k);
  }
  parallel_for(count, [&](int k) {
    if (is_small(k)) task(k);
  });
}

/// Each row's mean squared correlation with the others.
Eigen::VectorXd mean_squared_correlations(const View& cluster) {
  const Floats unit = unit_rows(cluster);
  const int size = cluster.rows();
  Eigen::VectorXd sums(size);
  if (size <= kTinyCluster) {
    sums = unit.lazyProduct(unit.transpose()).rowwise().squaredNorm().cast<double>();
  } else if (size <= 3 * cluster.columns()) {
    sums = row_squares(gram(unit, Precision::kRough));
  } else {
    // The sum over j of (u_i . u_j)^2 is u_i' (U'U) u_i, which needs no genes x genes product.
    // U'U is symmetric, so its blocks above the diagonal count twice and those below not at all.
    constexpr int kBlock = 256;
    sums.setZero();
    for (int first = 0; first < unit.cols(); first += kBlock) {
      const int width = std::min<int>(kBlock, unit.cols() - first);
      const View block = view_of(unit.middleCols(first, width));
      const View so_far = view_of(unit.leftCols(first + width));
      Floats moments = product(transpose(so_far), block, Precision::kRough);
      moments.topRows(first) *= 2;
      const Floats images = product(so_far, moments, Precision::kRough);
      for_each_row(size,
                   [&](int i) { sums[i] += images.row(i).dot(unit.row(i).segment(first, width)); });
    }
  }
  return (sums.array() - 1) / (size - 1);
}

Eigen::VectorXd fold_coexpression(const View& fold, RowStore<uint16_t>& square) {
  absolute_correlations(fold, square);
  const auto merges = average_linkage(square, kGeneClusterCut);
  const auto clusters = members_by_label(cut_tree(merges, fold.rows(), kGeneClusterCut));
  Eigen::VectorXd scores = Eigen::VectorXd::Zero(fold.rows());
  for_each_cluster(clusters, 1024, [&](int k) {
    if (clusters[k].size() > 1)
      scores(clusters[k]) = mean_squared_correlations(fold.with_rows(clusters[k]));
  });
  return scores;
}

/// Fills in the components and the clusters of comparisons.
void cluster_comparisons(const View& values, uint32_t seed, Importance& importance) {
  const Stage stage("Clustering the comparisons", 0.25);
  // These components only steer k-means, which a rough subspace does as well.
  ComponentOptions options{
      .exact_up_to = 2000, .refinements = 1, .fullest = 1, .precision = Precision::kRough};
  if (1.0 * values.rows() * values.columns() > kVastMatrix) options.columns_per_axis = 7;
  Components components = principal_components(values.centred(), options);
  components.loadings.resize(0, 0);
  importance.components = static_cast<int>(components.scores.rows());
  importance.component_shares = components.shares;
  importance.leading_scores = components.scores.topRows(std::min(20, importance.components));
  const Floats points = components.scores.transpose();
  components.scores.resize(0, 0);
  importance.cluster_of_column =
      k_means(points, {.clusters = importance.clusters, .seed = seed}).labels;
}

}  // namespace

std::vector<double> diversity_scores(const View& values, const Indices& cluster_of_column) {
  const Stage stage("Scoring diversity", 0.15);
  std::vector<Indices> clusters = members_by_label(cluster_of_column);
  std::erase_if(clusters,
                [](const Indices& columns) { return std::ssize(columns) < kFewestColumns; });
  if (clusters.empty())
    throw InputError("No cluster has three comparisons. Ask for fewer clusters.");

  const int count = static_cast<int>(clusters.size());
  Doubles scores(values.rows(), count);
  for_each_cluster(clusters, 800, [&](int k) {
    stage.report(1.0 * k / count);
    View cluster = values.with_columns(clusters[k]);
    // Scattered columns are slow to read. A copy of this size fits where the square will go.
    const Floats copy = 4 * cluster.columns() <= cluster.rows() ? cluster.copy() : Floats();
    if (copy.size() > 0) cluster = copy;
    scores.col(k) = column_squares(
        principal_components(cluster.centred(), {.precision = Precision::kRough}).loadings);
  });
  return biweight_of_rows(scores);
}

std::vector<double> coexpression_scores(const View& values, const Indices& fold_of_column) {
  const Stage stage("Scoring co-expression", 0.6);
  const std::vector<Indices> folds = members_by_label(fold_of_column);
  RowStore<uint16_t> square(values.rows(), values.rows());
  Doubles scores(values.rows(), folds.size());
  for (int k = 0; k < scores.cols(); ++k) {
    stage.report(1.0 * k / static_cast<double>(scores.cols()));
    scores.col(k) = fold_coexpression(values.with_columns(folds[k]), square);
  }
  return biweight_of_rows(scores);
}

Importance importance_scores(const Compendium& compendium, const ImportanceOptions& options) {
  const int columns = compendium.columns();
  Importance importance;
  importance.clusters = options.clusters.value_or(std::clamp(columns / 30, 1, 10));
  importance.folds =
      options.folds.value_or(std::clamp(columns / 100, 1, std::min(20, compendium.study_count())));
  if (importance.clusters > columns || importance.folds * kFewestColumns > columns) {
    throw InputError("The " + std::to_string(columns) +
                     " comparisons are too few for so many clusters or folds. Ask for fewer.");
  }
  const bool has_enough_studies = compendium.study_count() >= importance.folds;
  importance.fold_of_column =
      deal_into_folds(has_enough_studies ? compendium.studies : all_indices(columns),
                      importance.folds, options.seed);

  cluster_comparisons(compendium.filled, options.seed, importance);
  importance.dis = diversity_scores(compendium.filled, importance.cluster_of_column);
  importance.cis = coexpression_scores(compendium.filled, importance.fold_of_column);

  const std::vector<double> dis_ranks = ranks(importance.dis);
  const std::vector<double> cis_ranks = ranks(importance.cis);
  for (int i = 0; i < compendium.genes(); ++i) {
    const double mean_square = (dis_ranks[i] * dis_ranks[i] + cis_ranks[i] * cis_ranks[i]) / 2;
    importance.ois.push_back(std::sqrt(mean_square) / compendium.genes());
  }
  return importance;
}

}  // namespace gw
