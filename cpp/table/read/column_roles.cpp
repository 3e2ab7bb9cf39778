#include "table/read/column_roles.hpp"

#include "numeric/error.hpp"
#include "table/gene_names.hpp"
#include "table/read/numbers.hpp"
#include "table/wording.hpp"

namespace gw {
namespace {

Names present(Names cells) {
  std::erase_if(cells, is_missing);
  return cells;
}

bool counts_rows(const Names& cells) {
  if (!is_one_of(cells[0], {"0", "1", "2"})) return false;
  for (size_t i = 0; i < cells.size(); ++i) {
    if (cells[i] != std::to_string(i + (cells[0][0] - '0'))) return false;
  }
  return true;
}

/// Ids are filled in, distinct and single words; a header that says so settles a near tie.
double merit_as_ids(const std::string& name, const Names& cells) {
  if (counts_rows(cells)) return 0;
  const Names filled = present(cells);
  const double distinct = 1.0 * distinct_count(filled) / cells.size();
  const double phrases =
      share_where(filled, [](const auto& cell) { return cell.find(' ') != std::string::npos; });
  return distinct - 0.3 * phrases + (is_header_word(name) || name.empty() ? 0.6 : 0) +
         (share_where(filled, is_known_gene) > 0.05 ? 0.3 : 0);
}

bool holds_symbols(const std::string& name, const Names& cells, const Names& ids) {
  const Names filled = present(cells);
  const auto is_symbol = [](const auto& cell) {
    return has_symbol_shape(cell) && !is_ensembl_gene(cell) && !is_probe(cell);
  };
  if (cells == ids || share_where(filled, is_symbol) < 0.5) return false;
  if (names_symbols(name)) return true;
  // A GCT's Description holds symbols as often as not.
  const auto is_code = [](const auto& id) {
    return is_probe(id) || id.starts_with("ENS") || is_digits(id);
  };
  return is_one_of(key_of(name), {"description", "name", "identifier"}) &&
         share_where(ids, is_code) > 0.5 && distinct_count(filled) > 0.5 * filled.size();
}

}  // namespace

bool names_ids(std::string_view name) {
  const std::string key = key_of(name);
  const bool is_of_probes = key.starts_with("probe") && has_phrase(name, {"probe", "probes"});
  return is_one_of(key, {"id", "ids", "idref", "name", "names", "identifier", "rid", "feature",
                         "featureid", "targetid", "trackingid", "locus", "locustag", "orf",
                         "rownames", "unnamed0", "hybridizationref", "hgncid"}) ||
         ((is_of_probes ||
           starts_with_any(key, {"geneid", "entrez", "ensembl", "probeid", "probeset", "probename",
                                 "affyprobe", "transcriptid", "ncbigene", "prgeneid"})) &&
          !is_digit(key.back()));
}

bool names_symbols(std::string_view name) {
  const std::string key = key_of(name);
  return key.ends_with("symbol") || key.ends_with("symbols") || key.ends_with("genename") ||
         is_one_of(key,
                   {"gene", "genes", "genenames", "geneshortname", "hgnc", "hugo", "genelist"});
}

bool names_samples(std::string_view name) {
  return is_one_of(key_of(name),
                   {"sample", "samples", "sampleid", "samplename", "column", "tissue", "variable",
                    "well", "run", "cellline", "celltype", "comparison", "contrast", "condition"});
}

bool names_lengths(std::string_view name) {
  return is_one_of(key_of(name), {"length", "genelength", "transcriptlength", "exonlength", "width",
                                  "effectivelength", "efflength"});
}

bool names_treatments(std::string_view name) {
  return is_one_of(key_of(name), {"treatment", "chemical", "compound", "drug"});
}

bool names_location(std::string_view name) {
  return is_one_of(key_of(name), {"chr", "chrom", "chromosome", "chromosomename", "genechr",
                                  "chromosomescaffoldname", "seqnames", "strand", "genestrand"});
}

bool names_annotation(std::string_view name) {
  return names_ids(name) || names_symbols(name) || names_lengths(name) || names_location(name) ||
         is_one_of(key_of(name), {"description",
                                  "start",
                                  "end",
                                  "stop",
                                  "startposition",
                                  "endposition",
                                  "genestart",
                                  "geneend",
                                  "genestartbp",
                                  "geneendbp",
                                  "transcriptstartbp",
                                  "transcriptendbp",
                                  "gc",
                                  "gccontent",
                                  "genegccontent",
                                  "taxid",
                                  "gweight",
                                  "index",
                                  "biotype",
                                  "genebiotype",
                                  "genetype",
                                  "notes",
                                  "comment",
                                  "comments",
                                  "total",
                                  "sum",
                                  "grandtotal"});
}

bool names_sample_field(std::string_view name) {
  const std::string key = key_of(name);
  if (std::ranges::any_of(key, is_digit)) return false;
  return names_dose_unit(name) || starts_with_any(key, {"dose", "concentration", "timepoint"}) ||
         is_one_of(key, {"conc", "time", "timeh", "batch", "plate", "replicate", "age", "group",
                         "class", "study", "eweight"});
}

bool names_fold_changes(std::string_view name) {
  return contains_any(key_of(name), {"log2foldchange", "logfoldchange", "logfc", "log2fc"}) &&
         !names_statistic(name);
}

bool names_p_values(std::string_view name) {
  const std::string key = key_of(name);
  // Whole words, or else PVALB, Hep_adjacent and LNCaP_Valproate would be among them.
  return key == "fdr" || contains_any(key, {"pvalue", "qvalue"}) || key.ends_with("detection") ||
         has_phrase(name, {"pval", "pvals", "rawpval", "adjpval", "padj", "padjust", "padjusted"});
}

bool names_statistic(std::string_view name) {
  return names_p_values(name) ||
         is_one_of(key_of(name), {"basemean", "lfcse", "logfcse", "log2fcse", "aveexpr", "logcpm",
                                  "stat", "t", "f", "lr"});
}

bool names_dose_unit(std::string_view name) {
  return is_one_of(name, {"uM", "µM", "μM", "nM", "mM", "ppm"}) ||
         starts_with_any(name, {"mg/", "ug/", "µg/"});
}

bool is_header_word(std::string_view name) {
  return names_ids(name) || names_symbols(name) || names_samples(name);
}

int column_called(const Names& header, const std::string& name) {
  const int width = static_cast<int>(header.size());
  Indices found = indices_where(width, [&](int j) { return header[j] == name; });
  if (found.empty()) {
    found = indices_where(width, [&](int j) { return key_of(header[j]) == key_of(name); });
  }
  if (found.empty()) {
    found = indices_where(width, [&](int j) { return std::to_string(j + 1) == name; });
  }
  if (!found.empty()) return found[0];
  throw InputError("There is no column " + quote(name) + ". The columns are " + listed(header, 12) +
                   ".");
}

GeneColumns choose_gene_columns(const TextTable& table, const Indices& candidates,
                                const Options& recipe, int fixed_id) {
  GeneColumns chosen;
  double best = -1;
  for (const int j : candidates) {
    const double merit = merit_as_ids(table.header[j], table.columns[j]);
    if (merit > best + 0.02) std::tie(chosen.id, best) = std::pair(j, merit);
  }
  if (fixed_id >= 0) chosen.id = fixed_id;
  if (recipe.has("idColumn")) chosen.id = column_called(table.header, recipe.text("idColumn"));
  if (recipe.has("symbolColumn") && recipe.text("symbolColumn") != "none") {
    chosen.symbol = column_called(table.header, recipe.text("symbolColumn"));
  }
  if (recipe.has("symbolColumn") || chosen.id < 0) return chosen;
  const Names& ids = table.columns[chosen.id];
  if (holds_symbols(table.header[chosen.id], ids, {})) return chosen;
  for (const int j : candidates) {
    if (chosen.symbol < 0 && holds_symbols(table.header[j], table.columns[j], ids))
      chosen.symbol = j;
  }
  return chosen;
}

}  // namespace gw
