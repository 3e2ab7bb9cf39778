#include "numeric/packed_strips.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace gw {
namespace {

using kernel::kStrip;
using simd::Float4;
using simd::Int4;

/// Writes four lines' next four values as four steps of half a strip.
void transpose_four(const float* lines, ptrdiff_t line_stride, float* out) {
  const auto line = [&](int i) { return simd::load<Float4>(lines + i * line_stride); };
  const Float4 low_ab = __builtin_shufflevector(line(0), line(1), 0, 4, 1, 5);
  const Float4 low_cd = __builtin_shufflevector(line(2), line(3), 0, 4, 1, 5);
  const Float4 high_ab = __builtin_shufflevector(line(0), line(1), 2, 6, 3, 7);
  const Float4 high_cd = __builtin_shufflevector(line(2), line(3), 2, 6, 3, 7);
  const auto put = [&](ptrdiff_t step, Float4 values) { simd::store(out + step * kStrip, values); };
  put(0, __builtin_shufflevector(low_ab, low_cd, 0, 1, 4, 5));
  put(1, __builtin_shufflevector(low_ab, low_cd, 2, 3, 6, 7));
  put(2, __builtin_shufflevector(high_ab, high_cd, 0, 1, 4, 5));
  put(3, __builtin_shufflevector(high_ab, high_cd, 2, 3, 6, 7));
}

/// Adding 1.5 x 2^23 leaves a small number, rounded, in the low bits.
Int4 low_bits_of_rounded(Float4 values) {
  return std::bit_cast<Int4>(values + 12582912.0F) & 0xFFFF;
}

/// A block of a side. Each strip has `steps` steps, of which those past `columns` are zeros.
struct Block {
  int row;
  int rows;
  int column;
  int columns;
  int steps;

  ptrdiff_t stride() const { return ptrdiff_t{steps} * kStrip; }
};

void pack_columns(const View& view, const Block& block, float* out) {
  std::array<float, PackedStrips::kMostRows> line{};
  for (ptrdiff_t k = 0; k < block.steps; ++k) {
    for (int ahead = k; k % 8 == 0 && ahead < std::min<int>(k + 8, block.columns); ++ahead) {
      view.fetch(block.column + ahead, block.row, block.rows);
    }
    k < block.columns ? view.copy_row(block.column + k, block.row, block.rows, line.data())
                      : line.fill(0);
    for (ptrdiff_t s = 0; s < kernel::strips_for(block.rows); ++s) {
      std::memcpy(out + s * block.stride() + k * kStrip, &line[s * kStrip], sizeof(float) * kStrip);
    }
  }
}

void pack_rows(const View& view, const Block& block, float* out) {
  constexpr int kWidest = 512;
  Eigen::Matrix<float, kStrip, kWidest, Eigen::RowMajor> lines;
  lines.leftCols(block.steps).setZero();
  for (int first = 0; first < block.rows; first += kStrip) {
    const int count = std::min(kStrip, block.rows - first);
    for (int i = 0; i < count; ++i) view.fetch(block.row + first + i, block.column, block.columns);
    for (int i = 0; i < count; ++i) {
      view.copy_row(block.row + first + i, block.column, block.columns, &lines(i, 0));
    }
    for (int k = 0; k < block.steps; k += 4, out += ptrdiff_t{4} * kStrip) {
      transpose_four(&lines(0, k), kWidest, out);
      transpose_four(&lines(4, k), kWidest, out + 4);
    }
  }
}

/// Four rows of a strip as pairs of 16-bit numbers. Gives their units.
Float4 quantise_four(const float* in, int steps, int32_t* out) {
  constexpr float kLength = 32760;
  const auto step = [&](ptrdiff_t k) { return simd::load<Float4>(in + k * kStrip); };
  Float4 even = {};
  Float4 odd = {};
  for (int k = 0; k < steps; k += 2) {
    even += step(k) * step(k);
    odd += step(k + 1) * step(k + 1);
  }
  Float4 units;
  for (int i = 0; i < 4; ++i) units[i] = std::sqrt(even[i] + odd[i] + 1e-30F) / kLength;
  const Float4 scales = 1 / units;
  for (int k = 0; k < steps; k += 2, out += kStrip) {
    simd::store(out, low_bits_of_rounded(step(k) * scales) |
                         low_bits_of_rounded(step(k + 1) * scales) << 16);
  }
  return units;
}

template <class Word>
Word* with_room(std::vector<Word>& words, size_t count) {
  if (words.size() < count) words.resize(count);
  return words.data();
}

}  // namespace

void PackedStrips::pack(const Side& side, int first_row, int most, int slab) {
  const int column = slab * side.slab_width();
  const int columns = std::min(side.slab_width(), side.columns() - column);
  const Block block{first_row, std::min(most, side.rows() - first_row), column, columns,
                    (columns + 3) / 4 * 4};
  const int strips = kernel::strips_for(block.rows);
  const size_t count = strips * block.stride();
  const bool is_rough = side.precision == Precision::kRough;
  first_row_ = first_row;
  rows_ = block.rows;
  steps_ = is_rough ? block.steps / 2 : block.steps;
  units_.fill(1);

  thread_local std::vector<float> unrounded;
  float* floats = with_room(is_rough ? unrounded : std::get<0>(words_), count);
  (side.transposed ? pack_columns : pack_rows)(side.view, block, floats);
  if (!is_rough) return;
  int32_t* wholes = with_room(std::get<1>(words_), count / 2);
  for (ptrdiff_t first = 0; first < ptrdiff_t{strips} * kStrip; first += 4) {
    const ptrdiff_t start = first / kStrip * block.stride();
    simd::store(&units_[first], quantise_four(floats + start + first % kStrip, block.steps,
                                              wholes + start / 2 + first % kStrip));
  }
}

}  // namespace gw
