#include <cmath>

#include "analyses/data/first_steps.hpp"
#include "analyses/data/prepared_inputs.hpp"
#include "numeric/each_row.hpp"
#include "numeric/error.hpp"
#include "table/memory_check.hpp"
#include "table/prepare/field_roles.hpp"
#include "table/prepare/levels.hpp"
#include "table/prepare/sample_quality.hpp"
#include "table/prepare/sample_sheet.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

/// The field that names the tissues, if replicates are to be merged by one.
const Names* tissue_field(const Draft& draft, const Options& options) {
  if (options.has("replicates") && options.text("replicates") != "sheet") return nullptr;
  if (options.has("tissueField")) return &draft.fields.require(options.text("tissueField"));
  for (const char* name : {"tissue", "cell type", "class", "organ", "tissue name", "tissue type"}) {
    const Names* field = draft.fields.find(name);
    // Two types of tissue are mostly tumour and normal.
    const int fewest = std::string_view(name) == "tissue type" ? 3 : 2;
    if (field != nullptr && distinct_count(*field) >= fewest) return field;
  }
  return nullptr;
}

/// Each column's tissue. A column without one stands alone.
Names tissues_of(const Draft& draft, const Options& options) {
  Names tissues;
  if (is_choice(options, "replicates", "names")) tissues = groups_by_name(draft.columns);
  if (const Names* field = tissue_field(draft, options)) {
    refuse_merged_cells(draft.fields, *field, draft.columns);
    tissues = spelled_alike(*field);
  }
  tissues.resize(draft.width());
  for (int j = 0; j < draft.width(); ++j) {
    if (tissues[j].empty() || tissues[j] == "NA") tissues[j] = draft.columns[j];
  }
  return tissues;
}

void close_gaps(Draft& draft, const Options& options) {
  if (!draft.has_gaps()) return;
  // Such a column would take most of the genes with it.
  const Eigen::ArrayXi gaps = gaps_by_column(draft.values);
  draft.set_columns_aside(
      indices_where(draft.width(), [&](int j) { return 2 * gaps[j] > draft.rows(); }),
      "mostly gaps");
  const bool fills = is_choice(options, "gaps", "fill");
  const Indices rows = rows_where(draft.values, [&](const auto& row) {
    return row.array().isNaN().count() > (fills ? row.size() / 2 : 0);
  });
  if (10 * std::ssize(rows) > draft.rows()) {
    draft.warn(percent(1.0 * rows.size() / draft.rows()) +
               " of the genes have gaps and were set aside." +
               (fills ? "" : " The gaps option can fill them instead."));
  }
  draft.set_genes_aside(rows, fills ? "mostly gaps" : "gaps");
  if (fills) fill_gaps(draft, tissues_of(draft, options));
}

Indices constant_columns(const View& values) {
  if (values.rows() < 2) return {};
  return indices_where(values.columns(), [&](int j) {
    int i = 1;
    while (i < values.rows() && values(i, j) == values(0, j)) ++i;
    return i == values.rows();
  });
}

/// Warns of each replicate that is more like another tissue's mean than its own tissue's others.
void flag_strays(const Atlas& atlas, const std::vector<Indices>& members, Draft& draft) {
  const int step = 1 + static_cast<int>(atlas.genes.size()) / 2000;
  Doubles samples =
      atlas.sample_log2(Eigen::seq(0, Eigen::placeholders::last, step), Eigen::placeholders::all)
          .transpose();
  samples.colwise() -= samples.rowwise().mean().eval();
  Doubles sums = Doubles::Zero(std::ssize(members), samples.cols());
  for (int j = 0; j < samples.rows(); ++j) sums.row(atlas.tissue_of_sample[j]) += samples.row(j);
  const Eigen::VectorXd lengths = sums.rowwise().norm().cwiseMax(1e-12);
  Names strays;
  for (int j = 0; j < samples.rows(); ++j) {
    const int own = atlas.tissue_of_sample[j];
    if (members[own].size() < 2) continue;
    Eigen::VectorXd likeness = (sums * samples.row(j).transpose()).cwiseQuotient(lengths);
    likeness[own] = (sums.row(own) - samples.row(j)).normalized().dot(samples.row(j));
    int closest = 0;
    if (likeness.maxCoeff(&closest) <= likeness[own]) continue;
    strays.push_back(atlas.samples[j] + " (" + atlas.tissues[own] + ", closer to " +
                     atlas.tissues[closest] + ")");
    draft.list("column", atlas.samples[j], "flagged: closer to " + atlas.tissues[closest]);
  }
  if (!strays.empty()) draft.warn("Check these replicates' labels: " + listed(strays) + ".");
}

template <class Function>
Doubles mapped(Doubles values, const Function& function) {
  for_each_row(values.rows(), [&](int i) {
    for (double& value : values.row(i)) value = function(value);
  });
  return values;
}

/// Replicates are averaged on the scale that the values came in.
Atlas atlas_of(Draft& draft, const DistinctNames& tissues) {
  const auto members = members_by_label(tissues.labels);
  // The samples and two scales of means, and then what an analysis makes of each mean.
  constexpr double kBytesPerMean = 2 * sizeof(double) + 44;
  const double merged = static_cast<double>(members.size()) / draft.width();
  require_memory({1.0 * draft.rows(), 1.0 * draft.width()},
                 bytes_per_value(sizeof(double) + merged * kBytesPerMean));
  Doubles samples(draft.rows(), draft.width());
  Doubles means(draft.rows(), members.size());
  const bool is_log2 = draft.scale == Scale::kLog2;
  parallel_blocks(draft.rows(), 256, [&](int begin, int end) {
    Eigen::RowVectorXf row(draft.width());
    for (int i = begin; i < end; ++i) {
      draft.values.copy_row(i, 0, draft.width(), row.data());
      samples.row(i) = row.cwiseMax(is_log2 ? -INFINITY : 0).cast<double>();
      for (int t = 0; t < means.cols(); ++t) {
        double sum = 0;
        for (const int j : members[t]) sum += samples(i, j);
        means(i, t) = sum / static_cast<double>(members[t].size());
      }
    }
  });
  Atlas atlas{.genes = draft.genes,
              .tissues = tissues.names,
              .samples = draft.columns,
              .tissue_of_sample = tissues.labels};
  if (is_log2) {
    atlas.added = samples.minCoeff() == 0 ? 1 : 0;
    atlas.linear = mapped(means, [&](double x) { return atlas.linear_of(x); });
    atlas.log2 = std::move(means);
    atlas.sample_log2 = std::move(samples);
  } else {
    atlas.log2 = mapped(means, log2_of_level);
    atlas.linear = std::move(means);
    atlas.sample_log2 = merged == 1 ? atlas.log2 : mapped(std::move(samples), log2_of_level);
    draft.note(
        "Where log2 levels are needed, took log2(x + 1), negative values first raised to 0.");
  }
  return atlas;
}

void record_replicates(const Atlas& atlas, const Options& options, Draft& draft) {
  const Names* field = tissue_field(draft, options);
  const auto members = members_by_label(atlas.tissue_of_sample);
  if (members.size() < atlas.samples.size()) {
    draft.note("Averaged " + counted(draft.width(), "sample") + " into " +
               counted(std::ssize(members), "tissue") +
               (field != nullptr ? ", by the field " + quote(draft.fields.name_of(field)) + "."
                                 : ", by their names."));
    for (int j = 0; j < draft.width(); ++j) {
      draft.list("column", atlas.samples[j],
                 "merged into " + atlas.tissues[atlas.tissue_of_sample[j]]);
    }
    flag_strays(atlas, members, draft);
  } else if (is_choice(options, "replicates", "names")) {
    throw InputError(
        "The columns' names do not tell which are replicates. Give a sample sheet with a tissue "
        "column.");
  } else if (const Names groups = groups_by_name(draft.columns);
             field == nullptr && !groups.empty() && !is_choice(options, "replicates", "none")) {
    draft.warn(
        "Each column was taken as a tissue of its own, though the names suggest replicates of " +
        listed(distinct_names(groups).names) +
        ". To merge them, set the replicates option to names.");
  }
}

}  // namespace

Atlas prepare_atlas(const Request& request, Result& result) {
  const Options& options = request.options;
  Draft draft = first_steps(request, result, "matrix", false);
  if (draft.scale == Scale::kLog2FoldChange) {
    throw InputError(
        "This analysis needs expression levels, and the matrix holds log2 fold changes. If the "
        "numbers are levels after all, set the scale option to log2.");
  }
  close_gaps(draft, options);
  if (draft.scale == Scale::kCounts)
    check_samples(draft, tissues_of(draft, options), is_on(options, "keepFailed"));
  draft.set_columns_aside(constant_columns(draft.values), "the same value for every gene");
  if (options.has("dropBelow")) drop_low_genes(draft, options.number("dropBelow"));
  if (draft.scale == Scale::kCounts) result.set("unit", counts_to_levels(draft));
  if (is_on(options, "quantile")) normalise_quantiles(draft);

  Atlas atlas = atlas_of(draft, distinct_names(tissues_of(draft, options)));
  record_replicates(atlas, options, draft);
  if (request.has("samples") && tissue_field(draft, options) == nullptr &&
      cell_type_field(draft.fields) == nullptr && !is_choice(options, "replicates", "none") &&
      !is_choice(options, "replicates", "names")) {
    draft.warn("The sample sheet has no field of tissues, so it merged no replicates. If one of " +
               listed(draft.fields.header) + " is, name it with the tissueField option.");
  }
  draft.close();
  return atlas;
}

}  // namespace gw
