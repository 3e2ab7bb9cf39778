#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>
#include <utility>
#include <vector>

namespace gw {

/// The same stream on every platform: the standard fixes the engine, but not its distributions.
class Random {
 public:
  /// Each `stream` of a seed is independent, so that parallel tasks can have one each.
  explicit Random(uint32_t seed, uint32_t stream = 0) {
    std::seed_seq sequence{seed, stream};
    engine_.seed(sequence);
  }

  /// In [0, 1).
  double uniform() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }

  /// By Box and Muller's transform.
  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

  int below(int bound) { return static_cast<int>(uniform() * bound); }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) {
      std::swap(items[i], items[below(i + 1)]);
    }
  }

  /// Up to `count` of the items, without replacement.
  template <class Item>
  std::vector<Item> sample(std::vector<Item> items, int count) {
    shuffle(items);
    if (std::cmp_less(count, items.size())) items.resize(count);
    return items;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace gw
