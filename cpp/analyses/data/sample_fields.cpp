#include "analyses/data/sample_fields.hpp"

#include "numeric/error.hpp"
#include "table/prepare/sample_sheet.hpp"

namespace gw {

void record_reading(const LabelledMatrix& matrix, Result& result) {
  std::ranges::copy(matrix.reading.steps, std::back_inserter(result.steps));
  std::ranges::copy(matrix.reading.warnings, std::back_inserter(result.warnings));
}

TextTable sample_fields(const Request& request, Result& result, const std::string& input) {
  const LabelledMatrix& matrix = request.matrix(input);
  const std::string sheet_input = input == "matrix" ? "samples" : input + "Samples";
  TextTable fields = matrix.samples;
  if (!request.has(sheet_input)) return fields;
  const JoinedSheet joined = join_sheet(matrix.columns, request.table(sheet_input));
  for (const std::string& name : joined.spare) {
    if (name.empty() || std::ranges::count(matrix.reading.annotations, name) == 0) continue;
    throw InputError("The sample sheet names " + quote(name) +
                     ", a column of the matrix that was taken for annotation. Say which columns "
                     "are not samples with the annotationColumns option.");
  }
  for (size_t j = 0; j < joined.fields.header.size(); ++j) {
    fields.set(joined.fields.header[j], joined.fields.columns[j]);
  }
  result.steps.push_back(joined.step);
  return fields;
}

Table samples_table(const Names& columns, const TextTable& fields) {
  Table table;
  table.add("column", columns);
  for (size_t j = 0; j < fields.header.size(); ++j) {
    if (!is_one_of(key_of(fields.header[j]), {"column", ""}))
      table.add(fields.header[j], fields.columns[j]);
  }
  return table;
}

}  // namespace gw
