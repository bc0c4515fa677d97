// An answer as one JSON object.
#include <nlohmann/json.hpp>

#include "answer.hpp"
#include "words.hpp"

namespace pmu::explain {
namespace {

using Json = nlohmann::ordered_json;

Json list_of(const std::vector<Cause>& causes) {
  Json json = Json::array();
  for (const Cause& cause : causes) {
    json.push_back({{"cause", cause.name}, {"text", cause.text}});
  }
  return json;
}

Json object_of(const Answer& answer) {
  Json json{{"registers", Json::array()}};
  // Values are strings, since many JSON readers lose bits past 53.
  for (const Drawing& reg : answer.registers) {
    Json fields = Json::array();
    for (const Field& field : reg.fields) {
      fields.push_back({{"name", field.name},
                        {"lsb", field.lsb},
                        {"width", field.width},
                        {"value", hex(field.value)}});
      if (!field.enumerator.empty()) {
        fields.back()["enumerator"] = field.enumerator;
      }
      if (!field.meaning.empty()) {
        fields.back()["meaning"] = field.meaning;
      }
    }
    json["registers"].push_back(
        {{"name", reg.name}, {"value", value_text(reg.value)}, {"fields", fields}});
  }
  for (const Fact& fact : answer.facts) {
    json[fact.key] = fact.is_list ? Json(fact.items) : Json(fact.items.at(0));
  }
  for (const ListedEvent& event : answer.events) {
    json["events"].push_back(
        {{"number", event.number}, {"name", event.name}, {"summary", event.summary}});
  }
  for (const Answer& part : answer.explanations) {
    json["explanations"].push_back(object_of(part));
    for (const Json& reg : json["explanations"].back()["registers"]) {
      json["registers"].push_back(reg);
    }
  }
  for (const Diagnosis& one : answer.diagnoses) {
    json["diagnosis"].push_back({{"counter", one.counter},
                                 {"stops", list_of(one.stops)},
                                 {"limits", list_of(one.limits)},
                                 {"missing", one.missing}});
  }
  if (const auto& skipped = answer.passed_over) {
    json["unknown"] = answer.cannot_tell;
    json["skipped"] = {{"registers", skipped->registers}, {"lines", skipped->lines}};
  }
  if (!answer.notes.empty()) {
    json["notes"] = answer.notes;
  }
  json["warnings"] = answer.warnings;
  return json;
}

}  // namespace

std::string as_json(const Answer& answer) {
  // A warning may quote a dump, which need not be UTF-8.
  return object_of(answer).dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace pmu::explain
