#include <algorithm>
#include <array>
#include <cmath>

#include "analyses/gene_values.hpp"
#include "analyses/tissues/varying_atlas.hpp"
#include "numeric/each_row.hpp"
#include "numeric/inequality.hpp"
#include "numeric/progress.hpp"
#include "numeric/sorted.hpp"
#include "table/wording.hpp"
#include "tissues/elevation.hpp"
#include "tissues/roku.hpp"
#include "tissues/schug.hpp"
#include "tissues/specond.hpp"

namespace gw {
namespace {

using TissueCalls = std::vector<TissueCall>;

/// Each gene's mean level, varied only by what the common signature leaves unexplained.
Doubles adjusted_levels(const Atlas& atlas, const Signatures& signatures) {
  Doubles log2 = signatures.adjusted;
  const auto degrees = static_cast<double>(log2.rows() - 1);
  for (int t = 0; t < log2.cols(); ++t) log2.col(t) *= log2.col(t).dot(atlas.log2.col(t)) / degrees;
  log2.colwise() += atlas.log2.rowwise().mean();
  return log2.unaryExpr([&](double value) { return std::max(0.0, atlas.linear_of(value)); });
}

/// Runs the methods one by one, gathering each gene's measures and each method's calls.
class Comparison {
 public:
  Comparison(const Request& request, Result& result)
      : options_(request.options),
        result_(result),
        atlas_(varying_atlas(request, result)),
        least_level_(options_.number("leastLevel")),
        is_adjusted_(options_.text("input") == "adjusted"),
        is_sigmoid_(is_adjusted_ && options_.text("positive") == "sigmoid") {
    if (is_adjusted_) {
      signatures_ = signatures_of(atlas_, request);
      adjusted_positive_ =
          is_sigmoid_ ? sigmoid(signatures_.adjusted) : adjusted_levels(atlas_, signatures_);
    }
    genes_.add("gene", atlas_.genes).add("tau", map_rows(positive(), tau));
  }

  void run_schug() {
    const Doubles q = schug_q(positive());
    TissueCalls calls = under_limit(q, q_limit(q));
    genes_.add("entropy", map_rows(positive(), entropy));
    result_.add_table("q", gene_table(atlas_.genes, atlas_.tissues, q));
    record("schug", "Schug's Q", std::move(calls));
  }

  void run_roku() {
    const Numbers entropies = map_rows(logs(), roku_entropy);
    const int tissues = logs().cols();
    const auto most = static_cast<int>(tissues * options_.number("outliers"));
    const auto outliers =
        map_rows(logs(), [&](Values row) { return roku_outliers(ascending(row), most); });
    TissueCalls calls;
    for (int gene = 0; gene < logs().rows(); ++gene) {
      const auto [low, high] = outliers[gene];
      if (low + high == 0) continue;
      const Indices order = ascending_order(logs().row(gene));
      for (int i = 0; i < tissues; ++i) {
        if (i >= low && i < tissues - high) continue;
        calls.push_back({gene, order[i], entropies[gene], i >= low});
      }
    }
    genes_.add("roku_entropy", entropies);
    record("roku", "ROKU", std::move(calls));
  }

  void run_specond() { record("specond", "SpeCond", specond(logs(), options_.number("fdr"))); }

  void run_protein_atlas() {
    const Doubles& levels = positive();
    const ElevationOptions limits{options_.number("fold"), is_sigmoid_ ? 0 : least_level_};
    const auto elevations =
        map_rows(levels, [&](Values row) { return elevation_of(descending(row), limits); });
    const std::array labels{"not expressed", "low specificity", "enhanced", "group enriched",
                            "enriched"};
    Names classes;
    TissueCalls calls;
    for (int gene = 0; gene < levels.rows(); ++gene) {
      const Elevation elevation = is_expressed(gene) ? elevations[gene] : Elevation{};
      classes.emplace_back(labels.at(static_cast<int>(elevation.kind)));
      if (elevation.tissues == 0) continue;
      const Indices order = descending_order(levels.row(gene));
      for (const int tissue : std::span(order).first(elevation.tissues)) {
        calls.push_back({gene, tissue, levels(gene, tissue) / levels.row(gene).sum()});
      }
    }
    genes_.add("hpa_class", classes);
    record("hpa", "the Human Protein Atlas classes", std::move(calls));
  }

  void finish() {
    result_.add_table("genes", std::move(genes_));
    result_.add_table("calls", std::move(calls_));
    result_.add_table("counts", std::move(counts_));
    result_.findings.push_back("Of " + counted(std::ssize(atlas_.genes), "gene") +
                               ", these stand above the rest in some tissue: " + listed(totals_) +
                               ".");
    result_.findings.emplace_back(
        "These methods judge each tissue alone, so they miss genes that many related tissues "
        "share. A gene that several of them call is the safest.");
  }

 private:
  const Doubles& logs() const { return is_adjusted_ ? signatures_.adjusted : atlas_.log2; }
  const Doubles& positive() const { return is_adjusted_ ? adjusted_positive_ : atlas_.linear; }
  bool is_expressed(int gene) const { return atlas_.linear.row(gene).maxCoeff() >= least_level_; }

  TissueCalls under_limit(const Doubles& q, double limit) const {
    TissueCalls calls;
    for (int gene = 0; gene < q.rows(); ++gene) {
      for (int t = 0; t < q.cols(); ++t) {
        if (q(gene, t) <= limit && atlas_.linear(gene, t) >= least_level_) {
          calls.push_back({gene, t, q(gene, t)});
        }
      }
    }
    return calls;
  }

  /// The sigmoid is too even for any usual limit, so its limit makes as many calls as raw input.
  double q_limit(const Doubles& q) {
    double limit = options_.has("q") ? options_.number("q") : usual_q_limit(q.cols());
    if (is_sigmoid_ && !options_.has("q")) {
      const size_t wanted = under_limit(schug_q(atlas_.linear), limit).size();
      Numbers values;
      for (const TissueCall& call : under_limit(q, INFINITY)) values.push_back(call.value);
      if (wanted > 0) limit = ascending(values)[std::min(wanted, values.size()) - 1];
    }
    result_.set("q_limit", limit);
    return limit;
  }

  void record(const std::string& method, const std::string& label, TissueCalls calls) {
    std::erase_if(calls, [&](const TissueCall& call) { return !is_expressed(call.gene); });
    Indices up(atlas_.tissues.size());
    Indices down(atlas_.tissues.size());
    Indices tissues_up(atlas_.genes.size());
    for (const TissueCall& call : calls) {
      const std::string& tissue = atlas_.tissues[call.tissue];
      const std::string list = tissue + " (" + method + (call.is_up ? ")" : " down)");
      calls_.append(
          {atlas_.genes[call.gene], list, tissue, method, call.is_up ? "up" : "down", call.value});
      ++(call.is_up ? up : down)[call.tissue];
      if (call.is_up) ++tissues_up[call.gene];
    }
    for (size_t t = 0; t < up.size(); ++t)
      counts_.append({atlas_.tissues[t], method, up[t], down[t]});
    genes_.add(method + "_tissues", tissues_up);
    const auto genes = std::ranges::count_if(tissues_up, [](int count) { return count > 0; });
    result_.set(method + "_genes", static_cast<double>(genes));
    totals_.push_back(grouped(genes) + " by " + label);
  }

  const Options& options_;
  Result& result_;
  Atlas atlas_;
  double least_level_;
  bool is_adjusted_;
  bool is_sigmoid_;
  Signatures signatures_;
  Doubles adjusted_positive_;
  Table genes_;
  Table calls_ = Table::with_header({"gene", "group", "tissue", "method", "direction", "value"});
  Table counts_ = Table::with_header({"tissue", "method", "up", "down"});
  Names totals_;
};

void specificity(const Request& request, Result& result) {
  Comparison comparison(request, result);
  const std::string& chosen = request.options.text("method");
  const auto run = [&](const char* method, const char* stage_name, double share,
                       void (Comparison::*step)()) {
    if (chosen != "all" && chosen != method) return;
    const Stage stage(stage_name, chosen == "all" ? share : 1);
    (comparison.*step)();
  };
  run("schug", "Measuring entropy", 0.1, &Comparison::run_schug);
  run("roku", "Finding outliers", 0.1, &Comparison::run_roku);
  run("specond", "Fitting mixtures", 0.7, &Comparison::run_specond);
  run("hpa", "Comparing levels", 0.1, &Comparison::run_protein_atlas);
  comparison.finish();
}

const Analysis registered("specificity", specificity);

}  // namespace
}  // namespace gw
