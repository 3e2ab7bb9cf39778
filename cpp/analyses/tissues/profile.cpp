#include <algorithm>

#include "analyses/tissues/varying_atlas.hpp"
#include "genesets/indexed_sets.hpp"
#include "numeric/error.hpp"
#include "numeric/progress.hpp"
#include "numeric/statistics.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

constexpr double kMostRows = 1e6;

/// Each named gene as a set of one, and then the request's sets.
GeneSets asked_sets(const Request& request) {
  GeneSets sets;
  if (request.options.has("genes")) {
    for (const auto& gene : request.options.names("genes")) sets.push_back({gene, {gene}});
  }
  if (request.has("sets")) {
    sets.insert(sets.end(), request.sets("sets").begin(), request.sets("sets").end());
  }
  if (sets.empty()) throw InputError("Name some genes (genes), or give gene sets (sets).");
  return sets;
}

IndexedSets found_sets(const GeneSets& sets, const GeneIndex& index, Result& result) {
  Names absent;
  for (const GeneSet& set : sets) {
    if (index.match(set.genes).rows.empty()) absent.push_back(set.name);
  }
  if (absent.empty()) return index_sets(sets, index);
  const std::string problem =
      "Not in the matrix, or the same in every tissue: " + listed(absent) + ".";
  if (absent.size() == sets.size()) throw InputError(problem);
  result.warnings.push_back(problem);
  return index_sets(sets, index, 1);
}

Numbers in_tissue(const Doubles& values, const Indices& genes, int tissue) {
  const auto column = values(genes, tissue);
  return {column.begin(), column.end()};
}

void profile(const Request& request, Result& result) {
  const Stage stage("Profiling genes");
  const GeneSets asked = asked_sets(request);
  const Atlas atlas = varying_atlas(request, result);
  const IndexedSets sets = found_sets(asked, index_genes(request, atlas.genes), result);
  if (sets.size() * static_cast<double>(atlas.tissues.size()) > kMostRows) {
    throw InputError(counted(sets.size(), "set") + " in " +
                     counted(std::ssize(atlas.tissues), "tissue") +
                     " would make over a million rows. Give fewer sets.");
  }
  const Signatures signatures = signatures_of(atlas, request);

  Table profiles =
      Table::with_header({"name", "tissue", "log2", "raw", "adjusted", "raw_q1", "raw_median",
                          "raw_q3", "adjusted_q1", "adjusted_median", "adjusted_q3"});
  Table peaks = Table::with_header(
      {"name", "genes", "median_raw", "median_adjusted", "peak_raw", "peak_adjusted"});
  for (int set = 0; set < sets.size(); ++set) {
    const Indices& genes = sets.members[set];
    Numbers raw_means;
    Numbers adjusted_means;
    for (int t = 0; t < std::ssize(atlas.tissues); ++t) {
      const Numbers raw = in_tissue(signatures.raw, genes, t);
      const Numbers adjusted = in_tissue(signatures.adjusted, genes, t);
      raw_means.push_back(mean(raw));
      adjusted_means.push_back(mean(adjusted));
      profiles.append({sets.names[set], atlas.tissues[t], atlas.log2(genes, t).mean(), mean(raw),
                       mean(adjusted), quantile(raw, 0.25), median(raw), quantile(raw, 0.75),
                       quantile(adjusted, 0.25), median(adjusted), quantile(adjusted, 0.75)});
    }
    const int highest = descending_order(adjusted_means)[0];
    const std::string& peak = atlas.tissues[highest];
    peaks.append({sets.names[set], static_cast<int>(genes.size()), median(raw_means),
                  median(adjusted_means), atlas.tissues[descending_order(raw_means)[0]], peak});
    if (set < 3) {
      result.findings.push_back("With the common signature removed, " + sets.names[set] +
                                " stands highest in " + peak + ": its z-score is " +
                                fixed(adjusted_means[highest]) + " there, and " +
                                fixed(median(adjusted_means)) + " in the median tissue.");
    }
    stage.report((set + 1.0) / sets.size());
  }
  result.add_table("peaks", std::move(peaks));
  result.add_table("profiles", std::move(profiles));
  result.set("profiles", sets.size());
}

const Analysis registered("profile", profile);

}  // namespace
}  // namespace gw
