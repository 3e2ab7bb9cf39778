#include <algorithm>
#include <cmath>

#include "analyses/housekeeping/scoring.hpp"
#include "analyses/naming.hpp"
#include "housekeeping/families.hpp"
#include "housekeeping/genorm.hpp"
#include "numeric/error.hpp"
#include "numeric/progress.hpp"
#include "numeric/row_sets.hpp"
#include "numeric/statistics.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

constexpr int kFewest = 3;
constexpr int kMostCandidates = 2000;

/// A matrix with no more genes than this is itself a list of candidates, such as a qPCR plate.
constexpr int kLargestPanel = 100;

/// The candidates are the steadiest of this many best-scoring genes.
constexpr int kBestScoring = 500;

/// Under this V, geNorm's authors add no further gene.
constexpr double kEnoughVariation = 0.15;

/// Above this M, they reject a gene.
constexpr double kLargestM = 1.5;

/// A name picks a sample, or all the samples of a tissue.
Indices picked_samples(const Request& request, const Atlas& atlas) {
  const int count = static_cast<int>(atlas.samples.size());
  Names known = atlas.tissues;
  std::vector<Indices> samples_of = members_by_label(atlas.tissue_of_sample);
  for (int sample = 0; sample < count; ++sample) {
    if (atlas.samples[sample] == atlas.tissues[atlas.tissue_of_sample[sample]]) continue;
    known.push_back(atlas.samples[sample]);
    samples_of.push_back({sample});
  }
  Indices picked;
  for (const auto& name : request.options.has("pick") ? request.options.names("pick") : Names{}) {
    picked = joined(picked, samples_of[place_of_name(name, known, "the columns to use")]);
  }
  if (picked.empty()) picked = all_indices(count);
  if (picked.size() < kFewest) {
    throw InputError("Stability cannot be judged on " + counted(std::ssize(picked), "sample") +
                     ". Pick at least " + grouped(kFewest) + ".");
  }
  std::ranges::sort(picked);
  return picked;
}

struct Samples {
  Doubles log2;
  Doubles linear;
};

Samples samples_of(const Request& request, const Atlas& atlas) {
  const Doubles log2 = atlas.sample_log2(Eigen::placeholders::all, picked_samples(request, atlas));
  return {log2, log2.unaryExpr([&](double x) { return atlas.linear_of(x); })};
}

/// geNorm compares ratios, which the 1 in log2(x + 1) would flatten for small values.
Doubles log2_ratios(const Samples& samples, const Indices& genes) {
  Doubles log2 = samples.log2(genes, Eigen::placeholders::all);
  for (int i = 0; i < log2.rows(); ++i) {
    const auto levels = samples.linear.row(genes[i]);
    if (levels.minCoeff() > 0) log2.row(i) = levels.array().log2();
  }
  return log2;
}

/// Above the typical expressed gene in every sample. A panel has no typical gene.
Indices well_expressed(const Doubles& linear, double least_level) {
  const int count = linear.rows();
  Numbers means;
  for (const auto& row : linear.rowwise()) {
    if (row.maxCoeff() >= least_level) means.push_back(row.mean());
  }
  const double bar = count <= kLargestPanel || means.empty() ? 0 : median(means);
  return indices_where(count, [&](int gene) { return linear.row(gene).minCoeff() > bar; });
}

Indices best_candidates(const Scoring& scoring, const Indices& usable, const Names& families,
                        int count) {
  Indices best = shared(descending_order(scoring.scores), usable);
  best.resize(std::min<size_t>(best.size(), kBestScoring));
  std::ranges::stable_sort(best, {}, [&](int gene) { return scoring.levels[gene].log2_sd; });
  return one_per_family(best, families, count);
}

/// The fewest genes to which the next adds little; 0 if there is no such number.
int genes_needed(const Genorm& ranked) {
  for (int n = 2; n < std::ssize(ranked.ranking); ++n) {
    if (ranked.pairwise_variation[n] < kEnoughVariation) return n;
  }
  return 0;
}

void summarise(const Names& shortlist, const Genorm& ranked, int samples, Result& result) {
  const int needed = genes_needed(ranked);
  result.set("samples", samples);
  result.set("shortlisted", static_cast<double>(shortlist.size()));
  result.findings.push_back("The steadiest reference genes across " + counted(samples, "sample") +
                            " are " + listed(shortlist) + ".");
  if (needed > 0) result.set("genes_needed", needed);
  result.findings.push_back(
      needed > 0
          ? "The first " + grouped(needed) + " are enough by geNorm's rule, with a mean M of " +
                fixed(ranked.mean_m[needed - 1]) +
                " (under 0.5 is good for like samples, and under 1 for mixed tissues)."
          : "No number of them meets geNorm's rule (V under 0.15), so use several and "
            "expect small changes to be uncertain.");
  result.findings.emplace_back("Confirm them by qPCR on your own samples.");
}

void references(const Request& request, Result& result) {
  const Stage stage("Ranking reference genes");
  const Atlas atlas = prepare_atlas(request, result);
  const GeneIndex index = index_genes(request, atlas.genes);
  const Samples samples = samples_of(request, atlas);
  const Names families = families_of(index);
  const Indices usable = well_expressed(samples.linear, request.options.number("leastLevel"));

  Indices candidates = all_indices(samples.log2.rows());
  if (request.has("candidates")) {
    candidates = match_list(request, result, "candidates", index);
  } else if (candidates.size() > kLargestPanel) {
    const Scoring scoring = score_genes(request, result, samples.log2, samples.linear, index);
    candidates = best_candidates(scoring, usable, families, request.options.integer("pool"));
  }
  if (candidates.size() < kFewest || candidates.size() > kMostCandidates) {
    throw InputError("geNorm takes from " + grouped(kFewest) + " to " + grouped(kMostCandidates) +
                     " candidates, and has " + grouped(std::ssize(candidates)) + ".");
  }

  const Genorm all = genorm(log2_ratios(samples, candidates));
  const Indices ranked = pick(candidates, all.ranking);
  Table steps;
  steps.add("gene", pick(atlas.genes, ranked)).add("family", pick(families, ranked));
  Indices places = all_indices(static_cast<int>(ranked.size()));
  for (int& place : places) ++place;
  steps.add("rank", places).add("initial_m", all.initial_m).add("m", all.m);
  steps.add("mean_m", all.mean_m).add("v", all.pairwise_variation);

  // Ranked afresh, so that no gene owes its place to a relative or to being silent.
  const Indices eligible = one_per_family(shared(ranked, usable), families, kMostCandidates);
  if (eligible.size() < 2) {
    throw InputError(
        "Fewer than two candidates are well expressed in every sample and of different families.");
  }
  const Genorm best = genorm(log2_ratios(samples, eligible));
  if (best.m[0] > kLargestM) {
    throw InputError("No candidate is steady enough to be a reference: the best pair has an M of " +
                     fixed(best.m[0]) + ", and geNorm's limit is " + fixed(kLargestM, 1) +
                     ". Give other candidates, or pick fewer kinds of sample.");
  }
  const int size = std::min<int>(request.options.integer("size"), std::ssize(eligible));
  Table shortlist = Table::with_header({"gene", "family", "m", "v", "mean_log2", "sd_log2"});
  Names names;
  for (int place = 0; place < size && best.m[place] <= kLargestM; ++place) {
    const int gene = eligible[best.ranking[place]];
    const auto log2 = samples.log2.row(gene);
    names.push_back(atlas.genes[gene]);
    shortlist.append({atlas.genes[gene], families[gene], best.m[place],
                      best.pairwise_variation[place], mean(log2), standard_deviation(log2)});
  }
  const Indices passed_over = without(candidates, eligible);
  if (!passed_over.empty()) {
    result.steps.push_back(
        "Kept off the shortlist, as weakly expressed or related to a better "
        "candidate: " +
        listed(pick(atlas.genes, passed_over), 10) + ".");
  }
  result.add_table("shortlist", std::move(shortlist));
  result.add_table("genorm", std::move(steps));
  summarise(names, best, samples.log2.cols(), result);
}

const Analysis registered("references", references);

}  // namespace
}  // namespace gw
