#include "housekeeping/attributes.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/correlation.hpp"
#include "numeric/each_row.hpp"
#include "numeric/inequality.hpp"
#include "numeric/product.hpp"

namespace gw {
namespace {

/// What a gene brings to each of its pairs.
struct Profile {
  double lowest;
  double highest;
  double stableness;
};

template <class Row>
Profile profile_of(const Row& levels) {
  Profile profile{levels.minCoeff(), levels.maxCoeff(), 1};
  if (profile.highest > profile.lowest) profile.stableness /= 1 + coefficient_of_variation(levels);
  return profile;
}

double dispersion(const Profile& a, const Profile& b) {
  const double span = std::max(a.highest, b.highest) - std::min(a.lowest, b.lowest);
  const double overlap = std::min(a.highest, b.highest) - std::max(a.lowest, b.lowest);
  return span > 0 ? 1 - std::max(0.0, overlap) / span : 0;
}

double order_kept(double above, double below, double tissues) {
  return std::abs(above * (above - 1) + below * (below - 1) - 2 * above * below) /
         (tissues * (tissues - 1));
}

/// The four products of two factors and their complements.
Eigen::RowVector4d products(double first, double second) {
  return {first * second, (1 - first) * second, first * (1 - second), (1 - first) * (1 - second)};
}

}  // namespace

Doubles hkera_attributes(const Doubles& linear, const Indices& references) {
  const int tissues = linear.cols();
  const int count = static_cast<int>(references.size());
  // A row for each tissue, so that one gene meets all the references in vector instructions.
  const Floats levels = linear(references, Eigen::placeholders::all).transpose().cast<float>();
  const Floats shapes = unit_rows(Floats(linear.cast<float>()));
  const Floats correlations = product(shapes, transpose(View(shapes).with_rows(references)));
  std::vector<Profile> profiles;
  for (const int reference : references) profiles.push_back(profile_of(linear.row(reference)));

  Doubles attributes(linear.rows(), kAttributes);
  for_each_row(linear.rows(), [&](int gene) {
    const Profile own = profile_of(linear.row(gene));
    thread_local Indices counts;
    counts.assign(2 * references.size(), 0);
    int* above = counts.data();
    int* below = above + count;
    for (int t = 0; t < tissues; ++t) {
      const auto level = static_cast<float>(linear(gene, t));
      const float* others = levels.row(t).data();
      for (int r = 0, end = count; r < end; ++r) {
        above[r] += static_cast<int>(level > others[r]);
        below[r] += static_cast<int>(level < others[r]);
      }
    }
    Eigen::Matrix<double, 4, 4, Eigen::RowMajor> sums;
    sums.setZero();
    int pairs = 0;
    for (int r = 0; r < count; ++r) {
      if (references[r] == gene) continue;
      ++pairs;
      const double stableness = (own.stableness + profiles[r].stableness) / 2;
      const double coexpression = std::clamp((1.0 + correlations(gene, r)) / 2, 0.0, 1.0);
      const double ranking = order_kept(above[r], below[r], tissues);
      sums.noalias() += products(dispersion(own, profiles[r]), ranking).transpose() *
                        products(stableness, coexpression);
    }
    attributes.row(gene) = sums.reshaped<Eigen::RowMajor>().transpose() / pairs;
  });
  return attributes;
}

std::string attribute_name(int attribute) { return "A" + std::to_string(attribute + 1); }

std::string attribute_factors(int attribute) {
  const auto sign = [&](int bit) { return (attribute & bit) == 0 ? '+' : '-'; };
  return {'S', sign(1), ' ', 'C', sign(2), ' ', 'D', sign(4), ' ', 'R', sign(8)};
}

}  // namespace gw
