#include <algorithm>
#include <cmath>

#include "analyses/panel/contest.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

/// Halving from the largest, while the nominations fit.
Indices sizes_up_to(int largest, int nominations, int count) {
  Indices sizes;
  for (int size = largest; size >= std::max(1, nominations) && std::ssize(sizes) < count; size /= 2)
    sizes.push_back(size);
  if (nominations > 0 && sizes.back() > nominations && std::ssize(sizes) < count)
    sizes.push_back(nominations);
  std::ranges::reverse(sizes);
  return sizes;
}

void error_against_size(const Request& request, Result& result) {
  const TrainingData data = training_data(request, result);
  const bool is_open = !request.options.has("size") && !request.options.has("add");
  const DesignOptions design = design_options(
      request, result, data, is_open ? std::clamp(data.compendium.genes() / 10, 1, 1000) : 0);
  const Requirements& requirements = design.requirements;
  const Trials trials = trials_of(request, result, data);
  const Indices sizes =
      sizes_up_to(requirements.size, static_cast<int>(requirements.nominated.size()),
                  request.options.integer("points"));
  const std::vector<Standing> standings =
      evaluate(trials.splits, contenders_of(request, result, data, design, {}),
               {.sizes = sizes, .seed = request.seed()});
  result.tables.emplace(result.tables.begin(), "curve", metrics_table(standings, trials, false));

  const auto error_of = [](const Standing& standing) {
    return standing.pooled.genes.relative_error();
  };
  Names points;
  for (size_t k = 0; k < sizes.size(); ++k)
    points.push_back(percent(error_of(standings[k])) + " with " + grouped(sizes[k]));
  result.set("method", standings[0].name);
  result.findings.push_back("On " + trials.held_out + ", the squared change left unexplained is " +
                            listed(points, 12) + " genes.");

  const auto own_end = standings.begin() + std::ssize(sizes);
  const auto paper = std::find_if(own_end, standings.end(), [&](const Standing& s) {
    return s.name == "ois+pcr" && s.size == sizes.back();
  });
  if (paper == standings.end()) return;
  const auto match = std::find_if(standings.begin(), own_end, [&](const Standing& s) {
    return error_of(s) <= error_of(*paper);
  });
  if (match != own_end) {
    result.findings.push_back("With " + counted(match->size, "gene") +
                              " it is as accurate as the paper's method with " +
                              grouped(paper->size) + ".");
  }
}

const Analysis registered("sizes", error_against_size);

}  // namespace
}  // namespace gw
