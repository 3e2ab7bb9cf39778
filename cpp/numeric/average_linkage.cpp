// Average linkage never brings a cluster nearer to a third, so every pair of reciprocal nearest
// neighbours can merge in the same round. A merge changes two columns of every row, but writing to
// columns would miss the cache each time. So merges go in a log, and a row catches up with the log
// only when it is next read. Rows are then independent, and threads share them out.
#include "numeric/average_linkage.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <type_traits>

#include "numeric/parallel.hpp"

namespace gw {
namespace {

constexpr int kRowsPerTask = 16;

/// Dead columns are squeezed out once the live ones are fewer than this share.
constexpr double kLeastLiveShare = 0.5;

template <class Similarity>
class Agglomeration {
  static constexpr bool kIsWhole = std::is_integral_v<Similarity>;
  static constexpr double kUnit = kIsWhole ? kFullSimilarity : 1;
  static constexpr Similarity kNone = std::numeric_limits<Similarity>::lowest();
  /// A cluster's share of a merged one; out of 65,536 in whole numbers.
  using Share = std::conditional_t<kIsWhole, uint32_t, double>;
  static constexpr Share kAll = kIsWhole ? 65536 : 1;

  struct Cluster {
    Similarity* row;  // Null once it has merged into another.
    int node;
    int size = 1;
    int nearest = -1;
    double distance = 0;
    int pair = -1;  // Its place in the log, while it merges.
    size_t caught_up = 0;
  };

  struct Pair {
    int kept;
    int absorbed;
    Share absorbed_share;
  };

 public:
  explicit Agglomeration(RowStore<Similarity>& square) : leaves_(square.rows()) {
    for (int i = 0; i < leaves_; ++i) {
      clusters_.push_back({square.row(i), i});
      square.row(i)[i] = kNone;
    }
  }

  std::vector<Merge> merge_up_to(double max_distance) {
    for_each(live(), [&](Cluster& cluster) { find_nearest(cluster); });
    for (size_t first = 0; pair_up(max_distance); first = log_.size()) {
      for_each(indices_where(width(), [&](int i) { return is_affected(i); }),
               [&](Cluster& cluster) {
                 catch_up(cluster);
                 if (cluster.pair >= 0) absorb_partner(cluster);
                 find_nearest(cluster);
               });
      finish_round(first);
      if (static_cast<double>(leaves_ - merges_.size()) < kLeastLiveShare * width()) squeeze();
    }
    return sorted_merges();
  }

 private:
  int width() const { return static_cast<int>(clusters_.size()); }

  Indices live() const {
    return indices_where(width(), [&](int i) { return clusters_[i].row != nullptr; });
  }

  template <class Task>
  void for_each(const Indices& places, const Task& task) {
    parallel_blocks(static_cast<int>(places.size()), kRowsPerTask, [&](int begin, int end) {
      for (int i = begin; i < end; ++i) task(clusters_[places[i]]);
    });
  }

  static Similarity largest(const Similarity* values, int count) {
    Similarity best = kNone;
    for (int j = 0; j < count; ++j) best = std::max(best, values[j]);
    return best;
  }

  /// Ties go to the smallest i XOR j. Both sides see that alike, and it lets thousands of identical
  /// rows pair off in a few rounds, where "the first" would merge one pair a round.
  void find_nearest(Cluster& cluster) {
    constexpr int kSpan = 256;
    const int i = static_cast<int>(&cluster - clusters_.data());
    thread_local std::vector<Similarity> tops;
    tops.resize((width() + kSpan - 1) / kSpan);
    for (int span = 0, first = 0; first < width(); ++span, first += kSpan) {
      tops[span] = largest(cluster.row + first, std::min(kSpan, width() - first));
    }
    const Similarity best = std::ranges::max(tops);
    int nearest = -1;
    for (int span = 0, first = 0; first < width() && best != kNone; ++span, first += kSpan) {
      if (tops[span] != best) continue;
      for (int j = first, end = std::min(width(), first + kSpan); j < end; ++j) {
        if (cluster.row[j] == best && (nearest < 0 || (i ^ j) < (i ^ nearest))) nearest = j;
      }
    }
    cluster.nearest = nearest;
    cluster.distance = nearest < 0 ? INFINITY : 1 - best / kUnit;
  }

  /// False when nothing is left to merge.
  bool pair_up(double max_distance) {
    const size_t logged = log_.size();
    int closest = -1;
    for (int i = 0; i < width(); ++i) {
      const Cluster& cluster = clusters_[i];
      if (cluster.row == nullptr || cluster.nearest < 0 || cluster.distance > max_distance)
        continue;
      if (closest < 0 || cluster.distance < clusters_[closest].distance) closest = i;
      if (cluster.nearest > i && clusters_[cluster.nearest].nearest == i) pair_with_nearest(i);
    }
    // Ties and rounding can leave a ring of neighbours with no pair in it.
    if (log_.size() == logged && closest >= 0) pair_with_nearest(closest);
    return closest >= 0;
  }

  void pair_with_nearest(int i) {
    Cluster& kept = clusters_[i];
    Cluster& absorbed = clusters_[kept.nearest];
    const double share = 1.0 * absorbed.size / (kept.size + absorbed.size);
    kept.pair = absorbed.pair = static_cast<int>(log_.size());
    log_.push_back({i, kept.nearest, static_cast<Share>(share * kAll)});
    merges_.push_back({kept.node, absorbed.node, kept.distance});
  }

  /// Whether it absorbs another in this round, or its nearest neighbour merges.
  bool is_affected(int i) const {
    const Cluster& cluster = clusters_[i];
    if (cluster.row == nullptr || cluster.nearest < 0) return false;
    return cluster.pair >= 0 ? log_[cluster.pair].kept == i : clusters_[cluster.nearest].pair >= 0;
  }

  /// Two values that are both kNone give kNone.
  static Similarity blend(Similarity kept, Similarity absorbed, Share absorbed_share) {
    if constexpr (kIsWhole) {
      // Halves round to even, since equal sizes make them common.
      const Share sum = kept * (kAll - absorbed_share) + absorbed * absorbed_share;
      return static_cast<Similarity>((sum + (kAll / 2 - 1) + (sum / kAll & 1)) / kAll);
    } else {
      return kept + absorbed_share * (absorbed - kept);
    }
  }

  void catch_up(Cluster& cluster) const {
    Similarity* row = cluster.row;
    // Read in order, the row reaches the cache several times sooner than by the jumps below.
    const volatile Similarity* touched = row;
    for (int j = 0, count = width(); j < count; j += 32) (void)touched[j];
    for (const Pair pair : std::span(log_).subspan(cluster.caught_up)) {
      row[pair.kept] = blend(row[pair.kept], row[pair.absorbed], pair.absorbed_share);
      row[pair.absorbed] = kNone;
    }
    cluster.caught_up = log_.size();
  }

  void absorb_partner(Cluster& cluster) {
    const Pair pair = log_[cluster.pair];
    catch_up(clusters_[pair.absorbed]);
    Similarity* row = cluster.row;
    const Similarity* other = clusters_[pair.absorbed].row;
    for (int j = 0, count = width(); j < count; ++j)
      row[j] = blend(row[j], other[j], pair.absorbed_share);
    row[pair.kept] = kNone;
  }

  void finish_round(size_t first) {
    const auto pairs = std::span(log_).subspan(first);
    int node = leaves_ + static_cast<int>(merges_.size() - pairs.size());
    for (const Pair& pair : pairs) {
      Cluster& kept = clusters_[pair.kept];
      kept.node = node++;
      kept.size += clusters_[pair.absorbed].size;
      kept.pair = -1;
      clusters_[pair.absorbed].row = nullptr;
    }
  }

  void squeeze() {
    const Indices kept = live();
    Indices new_place(width());
    for (int j = 0; j < std::ssize(kept); ++j) new_place[kept[j]] = j;
    for_each(kept, [&](Cluster& cluster) {
      catch_up(cluster);
      cluster.caught_up = 0;
      Similarity* row = cluster.row;
      for (Similarity* out = row; const int j : kept) *out++ = row[j];
      if (cluster.nearest >= 0) cluster.nearest = new_place[cluster.nearest];
    });
    clusters_ = pick(clusters_, kept);
    log_.clear();
  }

  std::vector<Merge> sorted_merges() {
    // Rounding may put a merge a hair below one that it builds on.
    for (Merge& merge : merges_) {
      for (const int child : {merge.left, merge.right}) {
        if (child < leaves_) continue;
        merge.distance = std::max(merge.distance, merges_[child - leaves_].distance);
      }
    }
    Indices order = all_indices(static_cast<int>(merges_.size()));
    std::ranges::stable_sort(order, {}, [&](int i) { return merges_[i].distance; });
    Indices renamed = all_indices(leaves_ + static_cast<int>(order.size()));
    for (int i = 0; i < std::ssize(order); ++i) renamed[leaves_ + order[i]] = leaves_ + i;
    std::vector<Merge> sorted = pick(merges_, order);
    for (Merge& merge : sorted) {
      const int a = renamed[merge.left];
      const int b = renamed[merge.right];
      merge = {std::min(a, b), std::max(a, b), merge.distance};
    }
    return sorted;
  }

  int leaves_;
  std::vector<Cluster> clusters_;
  std::vector<Pair> log_;
  std::vector<Merge> merges_;
};

}  // namespace

std::vector<Merge> average_linkage(const Doubles& similarity) {
  const int count = static_cast<int>(similarity.rows());
  RowStore<double> square(count, count);
  for (int i = 0; i < count; ++i) {
    for (int j = 0; j < count; ++j) square.row(i)[j] = similarity(std::min(i, j), std::max(i, j));
  }
  return Agglomeration(square).merge_up_to(INFINITY);
}

std::vector<Merge> average_linkage(RowStore<uint16_t>& similarity, double max_distance) {
  return Agglomeration(similarity).merge_up_to(max_distance);
}

Indices cut_tree(const std::vector<Merge>& merges, int leaves, double max_distance) {
  Indices root = all_indices(leaves + static_cast<int>(merges.size()));
  for (int i = static_cast<int>(merges.size()) - 1; i >= 0; --i) {
    if (merges[i].distance > max_distance) continue;
    root[merges[i].left] = root[merges[i].right] = root[leaves + i];
  }
  Indices label_of_root(root.size(), -1);
  Indices labels(leaves);
  for (int leaf = 0, next = 0; leaf < leaves; ++leaf) {
    int& label = label_of_root[root[leaf]];
    if (label < 0) label = next++;
    labels[leaf] = label;
  }
  return labels;
}

}  // namespace gw
