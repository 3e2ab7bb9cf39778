// Runs one analysis natively, so that sanitizers can watch it. wasm-tests/sanitized calls it.
//
//   run_job ANALYSIS [TYPE NAME VALUE]...
//
// A TYPE of setting adds one. A kind of input reads the file VALUE, and uses up the settings so far
// as its recipe. Those that are left at the end are the analysis's.
#include <fstream>
#include <iostream>
#include <iterator>
#include <utility>

#include "analyses/analysis.hpp"
#include "numeric/error.hpp"
#include "numeric/parallel.hpp"
#include "table/text.hpp"

namespace gw {
namespace {

Input read_file(const std::string& kind, const std::string& path, const Options& recipe) {
  std::ifstream file(path, std::ios::binary);
  const auto reader = make_reader(kind, recipe);
  reader->feed(std::string(std::istreambuf_iterator<char>(file), {}));
  return reader->finish();
}

void add(const std::string& type, const std::string& name, const std::string& value,
         Request& request) {
  Options& options = request.options;
  if (type == "number") return options.set(name, std::stod(value));
  if (type == "boolean") return options.set(name, value == "true");
  if (type == "string") return options.set(name, value);
  if (type == "names") return options.set(name, split(value, ","));
  request.inputs[name] =
      std::make_shared<const Input>(read_file(type, value, std::exchange(options, {})));
}

void run_job(const Names& words) {
  set_thread_count(3);
  try {
    Request request;
    for (size_t i = 1; i + 2 < words.size(); i += 3) {
      add(words[i], words[i + 1], words[i + 2], request);
    }
    run_analysis(words[0], request);
    std::cout << "answered";
  } catch (const InputError&) {
    std::cout << "refused";
  }
  set_thread_count(1);
}

}  // namespace
}  // namespace gw

// NOLINTNEXTLINE(bugprone-exception-escape): any other exception is a finding, and ends the run.
int main(int count, char** words) { gw::run_job({words + 1, words + count}); }
