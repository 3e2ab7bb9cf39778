#pragma once

#include <cstddef>

#include "numeric/simd.hpp"

// The innermost loop of every large product. Operands are packed in strips of 8 rows, a strip
// holding those rows' 8 words for one step of the sum after another.
namespace gw::kernel {

constexpr int kStrip = 8;

struct FloatWords {
  using Word = float;
  using Vector = simd::Float4;
  static Vector times(Vector a, Vector b) { return a * b; }
};

/// A word is two 16-bit numbers, so a step does twice the work.
struct ShortPairWords {
  using Word = int32_t;
  using Vector = simd::Int4;
  static Vector times(Vector a, Vector b) { return simd::dot_pairs(a, b); }
};

/// 4 rows of strip `a` times strip `b`: 4 x 8 sums. More would not stay in registers.
template <class Words, class Word = typename Words::Word>
inline void half_block(const Word* a, const Word* b, int steps, Word* sums, ptrdiff_t stride) {
  using Vector = typename Words::Vector;
  Vector left[4] = {};
  Vector right[4] = {};
#pragma GCC unroll 1
  for (const Word* end = b + static_cast<ptrdiff_t>(steps) * kStrip; b != end;
       a += kStrip, b += kStrip) {
    const auto b_left = simd::load<Vector>(b);
    const auto b_right = simd::load<Vector>(b + 4);
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const Vector factor = {a[i], a[i], a[i], a[i]};
      left[i] += Words::times(factor, b_left);
      right[i] += Words::times(factor, b_right);
    }
  }
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i) {
    Word* row = sums + i * stride;
    simd::store(row, left[i]);
    simd::store(row + 4, right[i]);
  }
}

/// Strips that lie `stride` words apart.
template <class Word>
struct Strips {
  const Word* words;
  int count;
  ptrdiff_t stride;

  const Word* strip(ptrdiff_t i) const { return words + i * stride; }
  Strips first(int strips) const { return {words, strips, stride}; }
};

/// Strip `a` times every strip of `b`: 8 rows of sums.
template <class Words, class Word = typename Words::Word>
__attribute__((noinline)) void strip_products(const Word* a, Strips<Word> b, int steps, Word* sums,
                                              ptrdiff_t stride) {
  for (ptrdiff_t j = 0; j < b.count; ++j) {
    for (int half = 0; half < kStrip; half += 4) {
      half_block<Words>(a + half, b.strip(j), steps, sums + half * stride + j * kStrip, stride);
    }
  }
}

constexpr int strips_for(int rows) { return (rows + kStrip - 1) / kStrip; }

}  // namespace gw::kernel
