#include "analyses/panel/panel_data.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "analyses/panel/training_data.hpp"
#include "numeric/error.hpp"
#include "table/gene_names.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

std::string identifier_kind(const Names& names) {
  if (share_where(names, is_ensembl_gene) > 0.5) return "Ensembl ids";
  if (share_where(names, is_probe) > 0.5) return "array probe ids";
  return share_where(names, is_digits) > 0.5 ? "numeric ids" : "symbols";
}

[[noreturn]] void refuse(const PanelData& data, const Model& model) {
  const int size = model.predictor.size();
  const Names panel = pick(model.genes, model.predictor.panel);
  const std::string ours = identifier_kind(panel);
  const std::string theirs = identifier_kind(data.changes.genes);
  const auto known = std::ssize(data.model_index.match(data.changes.genes).rows);
  std::string cause = "The data may be from another species (the model's is " +
                      model.facts.at("species") + "), or use other identifiers";
  if (ours != theirs)
    cause = "The data use other identifiers: " + theirs + ", where the model has " + ours;
  const auto found = size - std::ssize(data.absent);
  if (2 * known > std::ssize(data.changes.genes) || 10 * found > size)
    cause =
        "The names match, so the data seem to come from another panel. Train a model for that one";
  throw InputError("Only " + grouped(found) + " of the model's " + counted(size, "panel gene") +
                   " have values in the data, and at least half must. " + cause +
                   ". The panel has " + listed(panel, 3) + "; the data have " +
                   listed(data.changes.genes, 3) + ".");
}

bool is_mostly_in_other_case(const PanelData& data, const Model& model) {
  const auto is_capitals = [](const std::string& name) {
    return std::ranges::none_of(name,
                                [](unsigned char letter) { return std::islower(letter) != 0; });
  };
  int balance = 0;
  for (const std::string& name : data.changes.genes) {
    const int gene = data.model_index.find(name);
    if (gene >= 0) balance += is_capitals(name) != is_capitals(model.genes[gene]) ? 1 : -1;
  }
  return balance > 0 && model.facts.at("species") != "unknown";
}

}  // namespace

PanelData panel_data(const Request& request, Result& result, const Model& model) {
  PanelData data{prepare_fold_changes(request, result), index_genes(request, model.genes)};
  require_memory({1.0 * model.predictor.genes(), 1.0 * data.changes.values.columns(),
                  1.0 * model.predictor.size()},
                 extrapolation_bytes);
  data.measured = aligned_rows(data.changes, data.model_index, model.predictor.genes());
  const Floats panel = View(data.measured).with_rows(model.predictor.panel).copy();
  for (int i = 0; i < panel.rows(); ++i) {
    if (panel.row(i).array().isNaN().all())
      data.absent.push_back(model.genes[model.predictor.panel[i]]);
  }
  if (2 * std::ssize(data.absent) > panel.rows()) refuse(data, model);

  const Indices thin = indices_where(static_cast<int>(panel.cols()), [&](int j) {
    return 2 * panel.col(j).array().isNaN().count() > panel.rows();
  });
  if (!thin.empty()) {
    throw InputError("Under half of the panel's genes have a value in " +
                     listed(pick(data.changes.columns, thin)) + ". Remove " +
                     (thin.size() == 1 ? "that column." : "those columns."));
  }

  const Names unknown = data.model_index.match(data.changes.genes).unmatched;
  if (!unknown.empty()) {
    result.warnings.push_back(
        "The model does not know " + counted(std::ssize(unknown), "measured gene") + " (" +
        listed(unknown, 3) + "), so their values are in a table of their own.");
    const Indices rows = indices_where(data.changes.values.rows(), [&](int i) {
      return data.model_index.find(data.changes.genes[i]) < 0;
    });
    result.add_table("outside_model",
                     Table::of_matrix("gene", pick(data.changes.genes, rows), data.changes.columns,
                                      data.changes.values.with_rows(rows)));
  }
  data.looks_like_other_species = is_mostly_in_other_case(data, model);
  return data;
}

}  // namespace gw
