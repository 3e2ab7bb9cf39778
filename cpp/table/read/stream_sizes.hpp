#pragma once

#include <cstddef>

namespace gw {

struct StreamSizes {
  /// How much text gathers before it is parsed.
  size_t batch_bytes = 2 << 20;
  /// The layout is guessed from at least so many rows and bytes.
  int head_rows = 150;
  size_t head_bytes = 150'000;
  /// A stray quote must not swallow the rows below it, so a cell with line breaks has to be short.
  size_t longest_broken_cell = 2000;
};

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
/// So small that a fuzzer's inputs span many batches.
constexpr StreamSizes kStream{
    .batch_bytes = 1, .head_rows = 8, .head_bytes = 0, .longest_broken_cell = 12};
#else
constexpr StreamSizes kStream;
#endif

}  // namespace gw
