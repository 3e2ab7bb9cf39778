// Each value is packed once. The smaller side is packed for all threads to share; the larger is cut
// into blocks, and a thread packs a block and sweeps it over the shared side.
#include "numeric/product.hpp"

#include <algorithm>
#include <vector>

#include "numeric/packed_strips.hpp"
#include "numeric/parallel.hpp"
#include "numeric/progress.hpp"

namespace gw {
namespace {

using kernel::kStrip;
using kernel::strips_for;

constexpr int kMostRows = PackedStrips::kMostRows;

/// How many blocks of the shared side are held at once, at 256 KB each.
constexpr int kSharedBlocks = 48;

/// Fewer multiplications than this are not worth waking a thread for.
constexpr double kLeastTask = 1e6;

int pieces_of(int length, int piece) { return (length + piece - 1) / piece; }

/// Even blocks, small enough that every thread gets several. No sum depends on the choice.
int block_rows(int rows, double multiplications) {
  const int wanted = inside_parallel_loop() || thread_count() == 1 ? 1 : 4 * thread_count();
  const auto worthwhile =
      static_cast<int>(std::clamp<double>(multiplications / kLeastTask, 1, wanted));
  return strips_for(pieces_of(rows, std::max(pieces_of(rows, kMostRows), worthwhile))) * kStrip;
}

/// Adds one strip of `left` times the first `columns` rows of `right` to the result.
template <class Words>
void add_strip(const PackedStrips& left, int strip, const PackedStrips& right, int columns,
               float scale, Eigen::Ref<Floats>& result) {
  using Word = Words::Word;
  Eigen::Matrix<Word, kStrip, kMostRows, Eigen::RowMajor> sums;
  kernel::strip_products<Words>(left.strips<Word>().strip(strip),
                                right.strips<Word>().first(strips_for(columns)), left.steps(),
                                sums.data(), kMostRows);
  for (int i = strip * kStrip, end = std::min(left.rows(), i + kStrip); i < end; ++i) {
    const float unit = scale * left.units()[i];
    const float* units = right.units().data();
    const Word* in = &sums(i % kStrip, 0);
    float* out = &result(left.first_row() + i, right.first_row());
    for (int j = 0; j < columns; ++j) out[j] += static_cast<float>(in[j]) * (unit * units[j]);
  }
}

void add_tile(const PackedStrips& left, const PackedStrips& right, const ProductOptions& options,
              Eigen::Ref<Floats>& result) {
  const auto add = options.precision == Precision::kRough ? add_strip<kernel::ShortPairWords>
                                                          : add_strip<kernel::FloatWords>;
  for (int strip = 0; strip < strips_for(left.rows()); ++strip) {
    const int to_diagonal = left.first_row() + (strip + 1) * kStrip - right.first_row();
    const int columns =
        options.lower_triangle_only ? std::min(right.rows(), to_diagonal) : right.rows();
    if (columns > 0) add(left, strip, right, columns, options.scale, result);
  }
}

}  // namespace

void add_product(const Factor& a, const Factor& b, Eigen::Ref<Floats> result,
                 const ProductOptions& options) {
  if (result.size() == 0) return;
  const Side left{a.view, a.transposed, options.precision};
  const Side right{b.view, !b.transposed, options.precision};
  const bool sweeps_left = left.rows() >= right.rows();
  const Side& swept = sweeps_left ? left : right;
  const Side& shared = sweeps_left ? right : left;
  const int slabs = pieces_of(a.columns(), left.slab_width());
  const int chunks = pieces_of(shared.rows(), kMostRows);
  const int rows = block_rows(swept.rows(), static_cast<double>(result.size()) * a.columns());
  const int blocks = pieces_of(swept.rows(), rows);

  const int held_slabs = std::clamp(kSharedBlocks / chunks, 1, std::max(slabs, 1));
  std::vector<PackedStrips> held(static_cast<size_t>(held_slabs) * chunks);
  for (int first = 0; first < slabs; first += held_slabs) {
    const int count = std::min(held_slabs, slabs - first) * chunks;
    parallel_for(count, [&](int k) {
      held[k].pack(shared, k % chunks * kMostRows, kMostRows, first + k / chunks);
    });
    // Last block first, since in a triangle it is the longest.
    parallel_for(blocks, [&](int task) {
      thread_local PackedStrips own;
      for (int k = 0; k < count; ++k) {
        throw_if_cancelled();
        if (k % chunks == 0) own.pack(swept, (blocks - 1 - task) * rows, rows, first + k / chunks);
        add_tile(sweeps_left ? own : held[k], sweeps_left ? held[k] : own, options, result);
      }
    });
  }
}

Floats product(const Factor& a, const Factor& b, Precision precision) {
  Floats result = Floats::Zero(a.rows(), b.columns());
  add_product(a, b, result, {.precision = precision});
  return result;
}

Floats gram(const Factor& a, Precision precision) {
  Floats result = Floats::Zero(a.rows(), a.rows());
  add_product(a, transpose(a), result, {.lower_triangle_only = true, .precision = precision});
  mirror_lower_triangle(result);
  return result;
}

void mirror_lower_triangle(Floats& square) {
  const int size = static_cast<int>(square.rows());
  parallel_blocks(size, 16, [&](int begin, int end) {
    for (int j = begin + 1; j < size; ++j) {
      for (int i = begin; i < std::min(end, j); ++i) square(i, j) = square(j, i);
    }
  });
}

}  // namespace gw
