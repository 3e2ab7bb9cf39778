#include "analyses/data/dose_series.hpp"

#include <cmath>
#include <set>

#include "numeric/statistics.hpp"
#include "table/prepare/doses.hpp"
#include "table/prepare/field_roles.hpp"
#include "table/wording.hpp"
#include "table/write_delimited.hpp"

namespace gw {
namespace {

/// Beyond this the summary would outgrow the memory, so that fewer wells must be run at a time.
constexpr double kMostSummaryRows = 2e7;

/// One chemical's wells in one cell type at one time, with their controls, by rising dose.
struct Series {
  std::string name;
  std::map<double, Indices> wells_by_dose;
};

Names series_names(const TextTable& fields) {
  const Names* chemicals = chemical_field(fields);
  Names names = chemicals != nullptr ? spelled_alike(*chemicals) : Names(fields.rows(), "treated");
  for (const Names* field : {cell_type_field(fields), time_field(fields)}) {
    if (field == nullptr || distinct_count(*field) == 1) continue;
    const Names labels = describe_by(fields, {field}, fields.rows());
    for (size_t j = 0; j < names.size(); ++j) names[j] += ", " + labels[j];
  }
  return names;
}

std::vector<Series> series_of(const FoldChanges& wells, const Numbers& doses) {
  const DistinctNames names = distinct_names(series_names(wells.samples));
  std::vector<Series> all;
  for (const Indices& members : members_by_label(names.labels)) {
    Series series{names.names[names.labels[members[0]]]};
    std::set<int> groups;
    for (const int j : members) {
      if (!(doses[j] > 0)) continue;
      series.wells_by_dose[doses[j]].push_back(j);
      groups.insert(wells.control_group[j]);
    }
    for (int j = 0; j < std::ssize(doses); ++j) {
      if (doses[j] == 0 && groups.contains(wells.control_group[j]))
        series.wells_by_dose[0].push_back(j);
    }
    if (!groups.empty()) all.push_back(std::move(series));
  }
  return all;
}

Table summary_of(const std::vector<Series>& all, const Names& genes, const View& values) {
  Names gene_cells;
  Names chemicals;
  Numbers doses;
  std::vector<float> means;
  std::vector<float> errors;
  std::vector<float> counts;
  std::vector<double> known;
  for (const Series& series : all) {
    for (int i = 0; i < values.rows(); ++i) {
      for (const auto& [dose, wells] : series.wells_by_dose) {
        known.clear();
        for (const int j : wells) {
          if (!std::isnan(values(i, j))) known.push_back(values(i, j));
        }
        gene_cells.push_back(genes[i]);
        chemicals.push_back(series.name);
        doses.push_back(dose);
        means.push_back(known.empty() ? kMissing : mean(known));
        errors.push_back(known.size() < 2 ? kMissing
                                          : standard_deviation(known) / std::sqrt(known.size()));
        counts.push_back(known.size());
      }
    }
  }
  Table table;
  table.add("gene", std::move(gene_cells)).add("chemical", std::move(chemicals)).add("dose", doses);
  table.add("mean", std::move(means)).add("se", std::move(errors)).add("wells", std::move(counts));
  return table;
}

/// The wells' names, a row of doses, then a row for each gene. BMDExpress takes no gaps.
std::string bmdexpress_text(const Series& series, const Names& columns, const Names& genes,
                            const View& values) {
  Table top;
  top.add("SampleID", Names{"Dose"});
  Indices order;
  for (const auto& [dose, wells] : series.wells_by_dose) {
    for (const int j : wells) top.add(columns[j], Numbers{dose});
    order.insert(order.end(), wells.begin(), wells.end());
  }
  const View chosen = values.with_columns(order);
  const Indices whole =
      indices_where(chosen.rows(), [&](int i) { return !chosen.row(i).hasNaN(); });
  const Table body =
      Table::of_matrix("", pick(genes, whole), pick(columns, order), chosen.with_rows(whole));
  return write_header(top, '\t') + write_delimited(top, '\t') + write_delimited(body, '\t');
}

/// Names that are safe and distinct on any file system.
Names file_names(const std::vector<Series>& all) {
  Names names;
  for (const Series& series : all) {
    std::string name = lower_case(series.name.substr(0, 80));
    std::ranges::replace_if(
        name, [](char letter) { return !is_digit(letter) && !is_lower(letter); }, '_');
    names.push_back(name);
  }
  number_repeats(names);
  for (auto& name : names) name = "bmdexpress_" + name + ".txt";
  return names;
}

}  // namespace

void add_dose_response(const FoldChanges& wells, const Names& genes, const View& extrapolated,
                       Result& result) {
  const Names* field = dose_field(wells.samples);
  if (field == nullptr) return;
  Numbers doses = doses_of(wells.samples, wells.is_control);
  const Names* chemicals = chemical_field(wells.samples);
  const bool has_chemicals = chemicals != nullptr && distinct_count(*chemicals) > 1;
  Names undosed;
  for (size_t j = 0; j < doses.size(); ++j) {
    if (doses[j] > 0 && has_chemicals && (*chemicals)[j].empty()) doses[j] = kMissing;
    if (!(doses[j] >= 0)) undosed.push_back(wells.columns[j]);
  }
  const std::vector<Series> all = series_of(wells, doses);
  if (all.empty()) return;
  if (!undosed.empty()) {
    result.warnings.push_back(
        "These wells have no dose or no chemical, and are in no dose series: " + listed(undosed) +
        ".");
  }

  const Names names = file_names(all);
  double conditions = 0;
  for (size_t k = 0; k < all.size(); ++k) {
    result.files.emplace_back(names[k],
                              bmdexpress_text(all[k], wells.columns, genes, extrapolated));
    conditions += static_cast<double>(all[k].wells_by_dose.size());
  }
  result.set("dose_series", static_cast<double>(all.size()));
  if (conditions * extrapolated.rows() > kMostSummaryRows) {
    result.warnings.emplace_back(
        "There are too many genes and doses to summarise at once. Run fewer chemicals at a time.");
    return;
  }
  result.add_table("dose_response", summary_of(all, genes, extrapolated));
  result.steps.push_back("Summarised the wells by " + quote(wells.samples.name_of(field)) +
                         ", in " + counted(std::ssize(all), "series", "series") + ".");
}

}  // namespace gw
