#include "table/memory_check.hpp"

#include <algorithm>

#include "numeric/error.hpp"
#include "numeric/memory.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

constexpr double kFloat = sizeof(float);

/// The largest value of one dimension that would fit, a smaller matrix leaving more room; or 0.
long long largest_that_fits(const Shape& shape, double Shape::* dimension, const MemoryNeed& need) {
  const double room = free_memory() + kFloat * shape.genes * shape.columns;
  for (int hundredths = 99; hundredths > 0; --hundredths) {
    Shape smaller = shape;
    smaller.*dimension *= hundredths / 100.0;
    if (need(smaller) + kFloat * smaller.genes * smaller.columns <= room) {
      return static_cast<long long>(smaller.*dimension);
    }
  }
  return 0;
}

}  // namespace

MemoryNeed bytes_per_value(double bytes) {
  return [bytes](const Shape& shape) { return bytes * shape.genes * shape.columns; };
}

bool fits_memory(const Shape& shape, const MemoryNeed& need) {
  return need(shape) <= free_memory();
}

void require_memory(const Shape& shape, const MemoryNeed& need) {
  if (fits_memory(shape, need)) return;
  std::string advice;
  for (const auto& [dimension, what] : {std::pair{&Shape::genes, " genes"},
                                        {&Shape::columns, " columns"},
                                        {&Shape::panel, " panel genes"}}) {
    const long long most = largest_that_fits(shape, dimension, need);
    if (most > 0)
      advice += (advice.empty() ? " It would fit with at most " : ", or ") + grouped(most) + what;
  }
  throw InputError("This needs about " + fixed(need(shape) / 1e9, 1) +
                   " GB of memory beside the data, and " +
                   fixed(std::max(free_memory(), 0.0) / 1e9, 1) + " GB is free." +
                   (advice.empty() ? " Use fewer genes and columns" : advice) + ".");
}

}  // namespace gw
