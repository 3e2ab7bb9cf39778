#include "analyses/data/first_steps.hpp"
#include "analyses/data/prepared_inputs.hpp"
#include "numeric/error.hpp"
#include "table/prepare/against_controls.hpp"
#include "table/prepare/design.hpp"
#include "table/prepare/field_roles.hpp"
#include "table/prepare/levels.hpp"
#include "table/prepare/sample_quality.hpp"
#include "table/scale.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

/// Which columns are controls, and of which others.
struct Design {
  std::vector<bool> is_control;
  Names groups;

  void keep(const Indices& columns) {
    is_control = pick(is_control, columns);
    groups = pick(groups, columns);
  }
};

/// Treated wells are replicates only where the fields say what they were treated with.
Names replicate_groups(const Draft& draft, const Design& design) {
  const TextTable& fields = draft.fields;
  Names groups = describe_by(fields,
                             {chemical_field(fields), dose_field(fields), dose_unit_field(fields),
                              fields.find_any({"condition", "group"})},
                             draft.width());
  for (int j = 0; j < draft.width(); ++j) {
    if (design.is_control[j]) groups[j] = "control";
    if (!groups[j].empty()) groups[j] += design.groups[j];
  }
  return groups;
}

Design compare_with_controls(Draft& draft, const Options& options) {
  const Controls controls = find_controls(draft.fields, draft.width(), options);
  if (controls.field == nullptr) {
    throw InputError(
        "This analysis needs log2 fold changes, and the matrix holds " + scale_words(draft.scale) +
        ". Give a sample sheet that marks the controls, by a control column, a dose of 0 or the "
        "control option. If the numbers are fold changes after all, set the scale option to "
        "log2fc.");
  }
  const auto matched = matching_fields(draft.fields, controls, options);
  Names matched_names;
  for (const Names* field : matched) {
    refuse_merged_cells(draft.fields, *field, draft.columns);
    matched_names.push_back(draft.fields.name_of(field));
  }
  if (!options.has("matchOn")) {
    for (const Names* field : unmatched_fields(draft.fields, controls, matched)) {
      draft.warn(
          "The controls of every " + quote(draft.fields.name_of(field)) +
          " were pooled, as there are too few to match on it. The matchOn option can insist.");
    }
  }
  Design design{controls.is_control, describe_by(draft.fields, matched, draft.width())};

  if (draft.scale == Scale::kCounts) {
    design.keep(
        check_samples(draft, replicate_groups(draft, design), is_on(options, "keepFailed")));
  }
  if (options.has("dropBelow")) drop_low_genes(draft, options.number("dropBelow"));
  take_log2(draft, options.has("priorCount") ? options.number("priorCount") : 1);
  if (is_on(options, "quantile")) normalise_quantiles(draft);
  subtract_controls(draft, design.groups, design.is_control);
  draft.note("Compared each sample with the mean of its controls (" + controls.rule + ": " +
             counted(std::ranges::count(design.is_control, true), "sample") + ")" +
             (matched.empty() ? "" : " of the same " + listed(matched_names)) +
             ", and each control with the others.");

  Indices lone;
  for (Indices members : members_by_label(distinct_names(design.groups).labels)) {
    std::erase_if(members, [&](int j) { return !design.is_control[j]; });
    if (members.size() == 1) lone.push_back(members[0]);
  }
  design.keep(all_but(lone, draft.width()));
  draft.set_columns_aside(lone, "used as a control, but with no other control to be compared with");
  return design;
}

/// Among ready fold changes, the columns that the sheet plainly marks as controls. One that is all
/// zeros was compared with itself, and shows nothing of the noise.
Design design_of_fold_changes(const Draft& draft, const Options& options) {
  const Controls controls =
      find_controls(draft.fields, draft.width(), draft.fields.header.empty() ? Options() : options);
  Design design{
      controls.is_control,
      describe_by(draft.fields, matching_fields(draft.fields, controls, {}), draft.width())};
  for (int j = 0; j < draft.width(); ++j) {
    int i = 0;
    while (design.is_control[j] && i < draft.rows() && draft.values(i, j) == 0) ++i;
    if (i == draft.rows() || (controls.is_by_word && dose_field(draft.fields) == nullptr))
      design.is_control[j] = false;
  }
  return design;
}

}  // namespace

FoldChanges prepare_fold_changes(const Request& request, Result& result, const std::string& input) {
  Draft draft = first_steps(request, result, input, true);
  const Design design = draft.scale == Scale::kLog2FoldChange
                            ? design_of_fold_changes(draft, request.options)
                            : compare_with_controls(draft, request.options);
  draft.close();
  return {std::move(draft.genes),
          std::move(draft.columns),
          std::move(draft.values),
          std::move(draft.fields),
          design.is_control,
          std::move(draft.storage),
          distinct_names(design.groups).labels};
}

}  // namespace gw
