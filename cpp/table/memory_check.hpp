#pragma once

#include <functional>

namespace gw {

/// The size of a job. `panel` is 0 where there is none.
struct Shape {
  double genes;
  double columns;
  double panel = 0;
};

/// Peak bytes beyond what is held already.
using MemoryNeed = std::function<double(const Shape&)>;

/// So many bytes for each value of the matrix.
MemoryNeed bytes_per_value(double bytes);

bool fits_memory(const Shape& shape, const MemoryNeed& need);

/// Refuses, before the work, a job that would run out of memory, and says what would fit.
void require_memory(const Shape& shape, const MemoryNeed& need);

}  // namespace gw
