#include "housekeeping/levels.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/each_row.hpp"
#include "numeric/inequality.hpp"
#include "numeric/sorted.hpp"

namespace gw {

int nearly_all(int tissues) { return (97 * tissues + 99) / 100; }

std::vector<GeneLevels> summarise_levels(const Doubles& log2, const Doubles& linear) {
  const int tissues = log2.cols();
  std::vector<GeneLevels> summaries(log2.rows());
  for_each_row(log2.rows(), [&](int gene) {
    GeneLevels& levels = summaries[gene];
    thread_local std::vector<double> logs;
    thread_local std::vector<double> sorted;
    sort_into(logs, log2.row(gene));
    levels.log2_quantiles = {logs.front(), sorted_quantile(logs, 0.1), sorted_quantile(logs, 0.5),
                             sorted_quantile(logs, 0.9), logs.back()};
    levels.log2_mean = mean(logs);
    levels.log2_sd = standard_deviation(logs);
    for (double& value : logs) value = std::max(value, 0.0);
    levels.log2_tau = tau(logs);

    sort_into(sorted, linear.row(gene));
    levels.lowest = sorted.front();
    levels.broad = sorted[tissues - nearly_all(tissues)];
    levels.middle = sorted_quantile(sorted, 0.5);
    levels.highest = sorted.back();
    levels.tau = tau(sorted);
    levels.gini = gini(sorted);
    levels.cv = coefficient_of_variation(sorted);
  });
  return summaries;
}

std::vector<double> each(const std::vector<GeneLevels>& levels, double GeneLevels::* member) {
  std::vector<double> values;
  values.reserve(levels.size());
  for (const GeneLevels& gene : levels) values.push_back(gene.*member);
  return values;
}

}  // namespace gw
