#include "table/read/records.hpp"

#include <algorithm>

#include "table/read/limits.hpp"
#include "table/read/stream_sizes.hpp"
#include "table/text.hpp"

namespace gw {
namespace {

bool is_line_end(char letter) { return letter == '\n' || letter == '\r'; }
bool is_cell_edge(char letter) {
  return is_line_end(letter) || is_one_of({&letter, 1}, {"\t", ",", ";", " ", "|"});
}

/// The first line end or quote from `place` on. The inner loop compiles to vector instructions.
size_t next_mark(std::string_view text, size_t place) {
  constexpr size_t kStride = 32;
  const auto is_mark = [](char letter) -> char {
    return (letter == '\n') | (letter == '\r') | (letter == '"');
  };
  for (; place + kStride <= text.size(); place += kStride) {
    char found = 0;
    for (size_t i = 0; i < kStride; ++i) found |= is_mark(text[place + i]);
    if (found != 0) break;
  }
  while (place < text.size() && is_mark(text[place]) == 0) ++place;
  return place;
}

size_t end_of_record(std::string_view text, size_t start, int& inner_lines) {
  size_t place = next_mark(text, start);
  while (place < text.size() && text[place] == '"') {
    const bool opens = place == start || is_cell_edge(text[place - 1]);
    const size_t close = opens ? closing_quote(text, place) : text.npos;
    if (close != text.npos) {
      inner_lines += static_cast<int>(std::count(&text[place], &text[close], '\n'));
      place = close;
    }
    place = next_mark(text, place + 1);
  }
  return place;
}

}  // namespace

size_t closing_quote(std::string_view text, size_t open) {
  bool is_broken = false;
  for (size_t place = open + 1; place < text.size(); ++place) {
    is_broken = is_broken || is_line_end(text[place]);
    if (is_broken && place - open > kStream.longest_broken_cell) break;
    if (text[place] != '"') continue;
    if (place + 1 == text.size() || is_cell_edge(text[place + 1])) return place;
    if (text[++place] != '"') break;
  }
  return text.npos;
}

std::vector<Record> RecordBuffer::records(bool is_last) {
  const std::string_view text = text_;
  std::vector<Record> records;
  given_bytes_ = 0;
  given_lines_ = 0;
  while (given_bytes_ < text.size()) {
    int lines = 1;
    const size_t end = end_of_record(text, given_bytes_, lines);
    const Record record{text.substr(given_bytes_, end - given_bytes_), first_line_ + given_lines_};
    if (record.text.size() > kLongestLine) {
      throw InputError("Line " + grouped(record.line) + " is over " +
                       grouped(kLongestLine / 1'000'000) + " MB long, which is the limit.");
    }
    // Near the end, a quote may yet close and a CR may yet get its LF.
    if (!is_last && end + kStream.longest_broken_cell >= text.size()) break;
    if (!trimmed(record.text).empty()) records.push_back(record);
    check_cell_count(records.size());
    given_bytes_ = std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    given_lines_ += lines;
  }
  return records;
}

void RecordBuffer::drop_records() {
  text_.erase(0, given_bytes_);
  first_line_ += given_lines_;
  given_bytes_ = 0;
  given_lines_ = 0;
}

}  // namespace gw
