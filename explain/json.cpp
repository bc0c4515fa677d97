// An answer as one JSON object.
#include <nlohmann/json.hpp>

#include "answer.hpp"
#include "words.hpp"

namespace pmu::explain {

std::string as_json(const Answer& answer) {
  using Json = nlohmann::ordered_json;
  Json json{{"registers", Json::array()}};
  // Values are strings, since many JSON readers lose bits past 53.
  for (const Drawing& reg : answer.registers) {
    Json fields = Json::array();
    for (const Field& field : reg.fields) {
      fields.push_back({{"name", field.name},
                        {"lsb", field.lsb},
                        {"width", field.width},
                        {"value", hex(field.value)}});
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
  json["warnings"] = answer.warnings;
  return json.dump() + '\n';
}

}  // namespace pmu::explain
