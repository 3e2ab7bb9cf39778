#include "analyses/data/prepared_inputs.hpp"
#include "table/synonyms.hpp"
#include "table/wording.hpp"

namespace gw {

GeneIndex index_genes(const Request& request, const Names& genes) {
  Synonyms::Sources sources;
  if (request.has("aliases")) sources.aliases = &request.table("aliases");
  if (request.has("orthologs")) sources.orthologs = &request.table("orthologs");
  for (const auto& [name, input] : request.inputs) {
    if (const auto* matrix = std::get_if<LabelledMatrix>(input.get()))
      sources.matrices.push_back(matrix);
  }
  return GeneIndex(genes, std::make_shared<Synonyms>(std::move(sources)));
}

Names one_name_each(const Request& request, const Names& genes) {
  Names keys = index_genes(request, genes).human_symbols();
  std::ranges::transform(keys, keys.begin(), gene_key);
  Names firsts;
  for (const Indices& names : members_by_label(distinct_names(keys).labels))
    firsts.push_back(genes[names[0]]);
  return firsts;
}

Indices match_list(const Request& request, Result& result, const std::string& input,
                   const GeneIndex& index) {
  if (!request.has(input)) return {};
  const auto count = std::ssize(request.list(input));
  const auto match = index.match(request.list(input));
  const auto found = count - std::ssize(match.unmatched);
  const std::string rate = "Matched " + grouped(found) + " of the " + counted(count, "name") +
                           " in the " + input + " list (" + percent(1.0 * found / count) + ").";
  result.set(input + "_matched", static_cast<double>(match.rows.size()));
  result.steps.push_back(rate);
  if (!match.unmatched.empty()) {
    result.warnings.push_back(rate + " Not in the matrix: " + listed(match.unmatched) + ".");
    result.add_table(input + "_unmatched", Table().add("gene", match.unmatched));
  }
  return match.rows;
}

}  // namespace gw
