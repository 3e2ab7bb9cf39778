#include "numeric/correlation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "numeric/average_linkage.hpp"
#include "numeric/each_row.hpp"
#include "numeric/product_kernel.hpp"

namespace gw {
namespace {

using kernel::kStrip;
using kernel::strips_for;

/// Rows of this length fit 16 bits, and a product of two cannot overflow 32.
constexpr float kLength = 32767;
constexpr int kTile = 256;
constexpr int kDepth = 512;

void copy_at_length(const View& view, int i, double length, Eigen::Ref<Eigen::RowVectorXf> row) {
  view.copy_row(i, 0, view.columns(), row.data());
  const bool is_constant = row.minCoeff() == row.maxCoeff();
  row.array() -= static_cast<float>(row.cast<double>().mean());
  row *= is_constant ? 0 : static_cast<float>(length / row.cast<double>().norm());
}

/// kTile rows, centred, brought to kLength and packed in strips.
std::vector<int32_t> packed_tile(const View& view, int first, int steps) {
  const int count = std::min(kTile, view.rows() - first);
  std::vector<int32_t> packed(static_cast<size_t>(strips_for(count)) * kStrip * steps);
  Eigen::RowVectorX<int16_t> whole = Eigen::RowVectorX<int16_t>::Zero(2 * ptrdiff_t{steps});
  Eigen::RowVectorXf row(view.columns());
  for (int i = 0; i < count; ++i) {
    copy_at_length(view, first + i, kLength, row);
    for (int j = 0; j < row.size(); ++j) whole[j] = static_cast<int16_t>(std::rint(row[j]));
    int32_t* out = &packed[static_cast<size_t>(i / kStrip) * kStrip * steps + i % kStrip];
    for (ptrdiff_t k = 0; k < steps; ++k) std::memcpy(out + k * kStrip, &whole[2 * k], sizeof *out);
  }
  return packed;
}

/// Scales kLength squared, just under 2^30, to kFullSimilarity.
uint16_t similarity_of(int32_t sum) {
  const auto size = static_cast<uint32_t>(std::abs(sum));
  return static_cast<uint16_t>(
      std::min<uint32_t>((size + (size >> 14) + (1 << 13)) >> 14, kFullSimilarity));
}

}  // namespace

Floats unit_rows(const View& rows) {
  Floats unit(rows.rows(), rows.columns());
  for_each_row(rows.rows(), [&](int i) { copy_at_length(rows, i, 1, unit.row(i)); });
  return unit;
}

void absolute_correlations(const View& rows, RowStore<uint16_t>& square) {
  const int steps = (rows.columns() + 1) / 2;
  const int tiles = (rows.rows() + kTile - 1) / kTile;
  std::vector<std::vector<int32_t>> packed(tiles);
  parallel_for(tiles, [&](int tile) { packed[tile] = packed_tile(rows, tile * kTile, steps); });

  parallel_for(tiles * tiles, [&](int task) {
    const int a = task / tiles;
    const int b = task % tiles;
    if (b > a) return;
    const int height = std::min(kTile, rows.rows() - a * kTile);
    const int width = std::min(kTile, rows.rows() - b * kTile);
    const ptrdiff_t stride = ptrdiff_t{steps} * kStrip;
    std::vector<int32_t> sums(static_cast<size_t>(strips_for(height)) * kStrip * kTile);
    std::array<int32_t, size_t{kStrip} * kTile> part{};
    for (int from = 0; from < steps; from += kDepth) {
      const size_t offset = static_cast<size_t>(from) * kStrip;
      for (ptrdiff_t i = 0; i < strips_for(height); ++i) {
        kernel::strip_products<kernel::ShortPairWords>(
            &packed[a][offset + i * stride], {&packed[b][offset], strips_for(width), stride},
            std::min(kDepth, steps - from), part.data(), kTile);
        int32_t* whole = &sums[i * kStrip * kTile];
        for (size_t k = 0; k < part.size(); ++k) whole[k] += part[k];
      }
    }

    Eigen::Matrix<uint16_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> tile(height, width);
    for (ptrdiff_t i = 0; i < height; ++i) {
      std::transform(&sums[i * kTile], &sums[i * kTile] + width, &tile(i, 0), similarity_of);
      std::copy_n(&tile(i, 0), width, square.row(a * kTile + i) + ptrdiff_t{b} * kTile);
    }
    for (int j = 0; j < width && a != b; ++j) {
      uint16_t* mirrored = square.row(b * kTile + j) + ptrdiff_t{a} * kTile;
      for (int i = 0; i < height; ++i) mirrored[i] = tile(i, j);
    }
  });
}

}  // namespace gw
