#include "bindings/conversions.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <new>
#include <utility>

#include "numeric/error.hpp"

namespace gw {
namespace {

using emscripten::val;

val js_value(double number) { return val(number); }
val js_value(bool flag) { return val(flag); }
val js_value(const std::string& text) { return val(text); }

// Texts cross as one string, which is many times faster than one by one.
const std::string kBetweenTexts(1, '\0');

val js_value(const Names& texts) {
  std::string joined;
  for (const std::string& text : texts) {
    joined += kBetweenTexts;
    joined += text;
    std::replace(joined.end() - std::ssize(text), joined.end(), kBetweenTexts[0], ' ');
  }
  const val whole = val::global("TextDecoder").new_().call<val>("decode", to_js_bytes(joined));
  return whole.call<val>("split", kBetweenTexts).call<val>("slice", 1);
}

Names texts_from(const val& array) {
  const val whole = array.call<val>("join", kBetweenTexts);
  const val bytes = val::global("TextEncoder").new_().call<val>("encode", whole);
  const auto joined = emscripten::convertJSArrayToNumberVector<uint8_t>(bytes);
  Names texts(1);
  for (const uint8_t letter : joined) {
    if (letter == 0)
      texts.emplace_back();
    else
      texts.back() += static_cast<char>(letter);
  }
  // An empty array, or a caller's own table with that letter in it.
  if (texts.size() != array["length"].as<size_t>())
    return emscripten::vecFromJSArray<std::string>(array);
  return texts;
}

template <class Number>
val js_value(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

template <class... Kinds>
val js_value(const std::variant<Kinds...>& value) {
  return std::visit([](const auto& held) { return js_value(held); }, value);
}

val js_table(Table& table) {
  val columns = val::array();
  for (Column& column : table.columns) {
    val entry = val::object();
    entry.set("name", column.name);
    entry.set("values", js_value(std::exchange(column.values, {})));
    columns.call<void>("push", entry);
  }
  val object = val::object();
  object.set("columns", columns);
  return object;
}

val failure(const std::string& kind, const std::string& message) {
  val details = val::object();
  details.set("kind", kind);
  details.set("message", message);
  val outcome = val::object();
  outcome.set("failure", details);
  return outcome;
}

}  // namespace

Options options_from(const val& object) {
  Options options;
  const val keys = val::global("Object").call<val>("keys", object);
  for (const auto& name : emscripten::vecFromJSArray<std::string>(keys)) {
    const val value = object[name];
    if (value.isNumber()) options.set(name, value.as<double>());
    if (value.isString()) options.set(name, value.as<std::string>());
    if (value.isTrue() || value.isFalse()) options.set(name, value.isTrue());
    if (value.isArray()) options.set(name, emscripten::vecFromJSArray<std::string>(value));
  }
  return options;
}

Table table_from(const val& object) {
  Table table;
  for (const val& column : emscripten::vecFromJSArray<val>(object["columns"])) {
    const auto name = column["name"].as<std::string>();
    const val values = column["values"];
    if (values.isArray()) {
      table.add(name, texts_from(values));
    } else if (values.instanceof(val::global("Float32Array"))) {
      table.add(name, emscripten::convertJSArrayToNumberVector<float>(values));
    } else {
      table.add(name, emscripten::convertJSArrayToNumberVector<double>(values));
    }
  }
  return table;
}

val to_js_bytes(const std::string& bytes) {
  const auto* first = reinterpret_cast<const uint8_t*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), first)).call<val>("slice");
}

val to_js(Result result) {
  val tables = val::object();
  for (auto& [name, table] : result.tables) tables.set(name, js_table(table));
  val summary = val::object();
  for (const auto& [name, value] : result.summary) summary.set(name, js_value(value));
  val files = val::object();
  for (const auto& [name, bytes] : result.files) files.set(name, to_js_bytes(bytes));

  val object = val::object();
  object.set("tables", tables);
  object.set("summary", summary);
  object.set("files", files);
  object.set("findings", js_value(result.findings));
  object.set("warnings", js_value(result.warnings));
  object.set("steps", js_value(result.steps));
  return object;
}

val outcome_of(const std::function<val()>& work) {
  try {
    val outcome = val::object();
    outcome.set("value", work());
    return outcome;
  } catch (const InputError& error) {
    return failure("input", error.what());
  } catch (const Cancelled& error) {
    return failure("cancelled", error.what());
  } catch (const std::bad_alloc&) {
    return failure("memory", "There is not enough memory for this. Use fewer genes or columns.");
  } catch (const std::exception& error) {
    return failure("internal", std::string("GeneWinnow met a fault of its own: ") + error.what());
  }
}

}  // namespace gw
