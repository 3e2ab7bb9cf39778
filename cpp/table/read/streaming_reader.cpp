#include "table/read/limits.hpp"
#include "table/read/readers.hpp"
#include "table/read/stream_sizes.hpp"
#include "table/read/text_matrix.hpp"

namespace gw {
namespace {

/// The records from which the layout is guessed, or none if more are needed. They are the same
/// however the file arrives, and reach well past any preamble.
Records head_of(Records records, bool is_last) {
  int wanted = kStream.head_rows;
  size_t bytes = 0;
  for (size_t i = 0; i < records.size(); ++i) {
    const auto text = records[i].text;
    // The last size on a GCT 1.3's second line counts its sample fields.
    if (i == 1 && records[0].text.starts_with("#1.3")) {
      const Names sizes = split(text, "\t, ");
      if (sizes.size() == 4)
        wanted += std::clamp(std::strtol(sizes[3].c_str(), nullptr, 10), 0L, 10'000L);
    }
    if (starts_with_any(text, {"!", "#", "^", "\"!"})) continue;
    bytes += text.size();
    const bool is_very_wide = bytes > 8'000'000 && i >= 8 && !records[0].text.starts_with("#1.3");
    if ((--wanted <= 0 && bytes > kStream.head_bytes) || is_very_wide) return records.first(i + 1);
  }
  return is_last ? records : Records();
}

/// Entrez ids run together look like rows of a matrix.
bool are_pasted_numbers(Records records) {
  const char* allowed = records.size() == 1 ? "0123456789,; \t" : "0123456789,; ";
  return std::ranges::all_of(records, [&](const Record& record) {
    return record.text.find_first_not_of(allowed) == std::string_view::npos;
  });
}

class StreamingReader final : public Reader {
 public:
  StreamingReader(bool is_list, Options recipe) : is_list_(is_list), recipe_(std::move(recipe)) {}

  void feed(std::string_view piece) override {
    buffer_.append(piece);
    if (!matrix_) check_file_size(buffer_.size(), kLargestTextFile);
    if (is_plain_list_ || buffer_.size() < next_batch_) return;
    read_batch(false);
    next_batch_ = 2 * buffer_.size() + kStream.batch_bytes;
  }

  Input finish() override {
    if (!is_plain_list_) read_batch(true);
    if (is_plain_list_) return read_list(buffer_.records(true), recipe_);
    LabelledMatrix matrix = matrix_->finish();
    if (!is_list_) return matrix;
    Names genes = distinct_names(matrix.symbols.empty() ? matrix.genes : matrix.symbols).names;
    std::erase(genes, "");
    return genes;
  }

 private:
  void read_batch(bool is_last) {
    const std::vector<Record> records = buffer_.records(is_last);
    if (!matrix_) {
      const Records head = head_of(records, is_last);
      if (records.empty()) buffer_.drop_records();
      if (head.empty() && !is_last) return;
      start(head);
    }
    if (is_plain_list_) return;
    matrix_->add(records);
    buffer_.drop_records();
  }

  /// A list may be the genes of a matrix, of any size. Whatever else it is, it is read whole.
  void start(Records head) {
    if (!is_list_) {
      matrix_.emplace(head, recipe_, true);
      return;
    }
    is_plain_list_ = are_pasted_numbers(head);
    try {
      if (!is_plain_list_) matrix_.emplace(head, recipe_, false);
    } catch (const InputError&) {
      is_plain_list_ = true;
    }
  }

  bool is_list_;
  Options recipe_;
  RecordBuffer buffer_;
  size_t next_batch_ = kStream.batch_bytes;
  std::optional<TextMatrix> matrix_;
  bool is_plain_list_ = false;
};

}  // namespace

std::unique_ptr<Reader> make_streaming_reader(bool is_list, const Options& recipe) {
  return std::make_unique<StreamingReader>(is_list, recipe);
}

}  // namespace gw
