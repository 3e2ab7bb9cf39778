#include "analyses/panel/contest.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "numeric/correlation.hpp"
#include "numeric/error.hpp"
#include "table/prepare/field_roles.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

constexpr int kFolds = 5;

bool keeps_units_whole(const Indices& folds, const Indices& units) {
  std::map<int, int> fold_of_unit;
  for (size_t j = 0; j < units.size(); ++j) {
    if (fold_of_unit.try_emplace(units[j], folds[j]).first->second != folds[j]) return false;
  }
  return std::ranges::max(folds) > 0;
}

/// Each column's fold, by name.
Names folds_of(const Request& request, Result& result, const TrainingData& data) {
  const Indices& units = data.compendium.studies;
  if (const Names* given = data.changes.samples.find("fold")) {
    if (keeps_units_whole(numbered_by_appearance(*given), units)) {
      result.steps.emplace_back("Held out the sample sheet's folds in turn.");
      return *given;
    }
    result.warnings.push_back("The sheet's fold column does not hold out whole " + data.unit +
                              ", which would flatter every method, so it was not used.");
  }
  Names folds;
  for (const int fold : deal_into_folds(units, kFolds, request.seed()))
    folds.push_back(std::to_string(fold + 1));
  return folds;
}

/// The test columns whose values stand in the training matrix too, under whatever name.
Indices columns_seen_in(const View& training, const View& test, const Indices& changing_genes) {
  constexpr int kMostGenes = 500;
  // Fewer could agree by chance.
  constexpr int kLeastGenes = 10;
  const int count = static_cast<int>(changing_genes.size());
  if (count < kLeastGenes) return {};
  const Indices genes = pick(changing_genes, spread_indices(count, kMostGenes));
  const auto profiles = [&](const View& values) {
    return unit_rows(Floats(gaps_as_zeros(values.with_rows(genes).copy().transpose())));
  };
  const Floats likeness = product(profiles(test), transpose(profiles(training)));
  return indices_where(test.columns(), [&](int j) { return likeness.row(j).maxCoeff() > 0.9999F; });
}

Names studies_in_both(const TextTable& training, const TextTable& test) {
  const Names* trained = study_field(training);
  const Names* tested = study_field(test);
  if (trained == nullptr || tested == nullptr) return {};
  Names studies = distinct_names(*tested).names;
  std::erase_if(studies, [&](const auto& study) {
    return study.empty() || std::ranges::find(*trained, study) == trained->end();
  });
  return studies;
}

Trials test_trial(const Request& request, Result& result, const TrainingData& data) {
  const FoldChanges test = prepare_fold_changes(request, result, "test");
  const auto shared = std::ssize(data.index.match(test.genes).rows);
  if (2 * shared < data.compendium.genes()) {
    throw InputError("The test matrix has only " + grouped(shared) + " of the training matrix's " +
                     counted(data.compendium.genes(), "gene") +
                     ". It must be whole-transcriptome data with the same identifiers.");
  }
  Trials trials{{},
                {"test"},
                test.columns,
                "the test matrix",
                aligned_rows(test, data.index, data.compendium.genes())};
  const Eigen::VectorXd squares = row_squares(View(trials.test_values).with_gaps_filled());
  const Indices changing =
      indices_where(data.compendium.genes(), [&](int gene) { return squares[gene] > 0; });
  if (changing.empty())
    throw InputError("No gene changes in the test matrix, so there is nothing to predict.");
  const Indices repeated = columns_seen_in(data.compendium.observed, trials.test_values, changing);
  if (!repeated.empty()) {
    result.warnings.push_back("The training matrix also holds the test data of " +
                              listed(pick(test.columns, repeated)) +
                              ", so every figure here is too good.");
  } else if (const Names both = studies_in_both(data.changes.samples, test.samples);
             !both.empty()) {
    result.warnings.push_back("The training and test matrices share the studies " + listed(both) +
                              ", so a new study will be predicted less well than this.");
  }
  trials.splits.push_back(
      {data.compendium, trials.test_values, all_indices(test.values.columns())});
  return trials;
}

std::string regression_name(Regression method) {
  return method == Regression::kRidge ? "ridge"
         : method == Regression::kPcr ? "pcr"
                                      : "least-squares";
}

}  // namespace

Trials trials_of(const Request& request, Result& result, const TrainingData& data) {
  if (request.has("test")) return test_trial(request, result, data);
  const Names folds = folds_of(request, result, data);
  const std::set<std::string> names(folds.begin(), folds.end());
  Trials trials{{}, {names.begin(), names.end()}, data.changes.columns, "held-out " + data.unit};
  Indices fold_of_column;
  for (const auto& fold : folds)
    fold_of_column.push_back(static_cast<int>(std::distance(names.begin(), names.find(fold))));
  for (int fold = 0; fold < std::ssize(names); ++fold) {
    const Compendium& training =
        trials.splits.emplace_back(split_at(data.compendium, fold_of_column, fold)).training;
    if (training.study_count() < 2)
      throw InputError("Without fold " + trials.fold_names[fold] +
                       ", too little is left to train on.");
  }
  result.set("test_folds", static_cast<double>(names.size()));
  return trials;
}

std::vector<Contender> contenders_of(const Request& request, Result& result,
                                     const TrainingData& data, const DesignOptions& design,
                                     const std::optional<Indices>& panel) {
  const RegressionOptions regression = regression_options(request, "regression");
  const std::string suffix = "+" + regression_name(regression.method);
  const int genes = data.compendium.genes();
  if (design.requirements.size == genes)
    throw InputError("A panel of that size holds every gene, so there is nothing to predict.");
  const Shape whole = data.shape(design.requirements.size);
  require_memory(whole, [&](const Shape& shape) {
    return std::max({design_bytes(shape, design.method, design.importance.folds),
                     training_bytes(shape),
                     extrapolation_bytes({shape.genes, shape.columns / kFolds, shape.panel})});
  });
  std::vector<Contender> contenders;
  if (panel) contenders.push_back({"panel" + suffix, {}, panel, regression});
  const std::string& method = request.options.text("method");
  contenders.push_back(
      {(method == "random" ? "one-random" : method) + suffix, design, {}, regression});

  DesignOptions baseline = design;
  baseline.method = Selection::kOis;
  if (!fits_memory(whole, [&](const Shape& shape) {
        return design_bytes(shape, Selection::kOis, design.importance.folds);
      })) {
    result.warnings.emplace_back(
        "The paper's method is left out: it compares every pair of genes, which does not fit "
        "memory.");
  } else if (contenders.back().name != "ois+pcr") {
    contenders.push_back({"ois+pcr", baseline, {}, {Regression::kPcr}});
  }
  baseline.method = Selection::kRandom;
  baseline.requirements = Requirements::none(design.requirements.size, genes);
  contenders.push_back(
      {"random" + suffix, baseline, {}, regression, request.options.integer("draws")});
  contenders.push_back({"no-change"});
  return contenders;
}

Table metrics_table(const std::vector<Standing>& standings, const Trials& trials,
                    bool with_pathways) {
  using Measure = double (Agreement::*)() const;
  const std::vector<std::pair<std::string, Measure>> measures{
      {"relative_error", &Agreement::relative_error},
      {"pearson", &Agreement::pooled_pearson},
      {"mean_pearson", &Agreement::mean_pearson},
      {"mse", &Agreement::mean_squared_error},
      {"concordance", &Agreement::concordance},
      {"significance_overlap", &Agreement::significance_overlap}};
  Names header{"method", "size", "level"};
  for (const auto& [name, measure] : measures) header.push_back(name);
  for (const auto& [name, measure] : measures)
    header.insert(header.end(), {name + "_min", name + "_max"});
  header.emplace_back("tested_on");

  Table table = Table::with_header(header);
  for (const auto& [level, agreement] :
       {std::pair{"gene", &Scorecard::genes}, {"pathway", &Scorecard::pathways}}) {
    if (agreement == &Scorecard::pathways && !with_pathways) break;
    for (const Standing& standing : standings) {
      std::vector<std::variant<double, int, std::string>> cells{standing.name, standing.size,
                                                                level};
      for (const auto& [name, measure] : measures)
        cells.emplace_back((standing.pooled.*agreement.*measure)());
      for (const auto& [name, measure] : measures) {
        double lowest = kMissing;
        double highest = kMissing;
        for (const Scorecard& part : standing.parts) {
          const double value = (part.*agreement.*measure)();
          if (!std::isfinite(value)) continue;  // Nothing changed in that fold.
          lowest = std::fmin(lowest, value);
          highest = std::fmax(highest, value);
        }
        cells.insert(cells.end(), {lowest, highest});
      }
      cells.emplace_back(trials.held_out);
      table.append(cells);
    }
  }
  return table;
}

}  // namespace gw
