#include "answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include "words.hpp"

namespace pmu::explain {
namespace {

constexpr std::size_t line_width = 100;

std::string value_text(std::uint64_t value) {
  return fmt::format("0x{:0{}X}", value, value >> 32 == 0 ? 8 : 16);
}

std::string drawn(const Drawing& reg) {
  std::string text = fmt::format("{} = {}\n", reg.name, value_text(reg.value));
  std::array<std::string, 3> rows;
  const auto flush = [&] {
    rows[0].erase(rows[0].find_last_not_of(' ') + 1);
    text += fmt::format("\n{}\n{}|\n{}|\n", rows[0], rows[1], rows[2]);
    rows = {};
  };
  for (const Field& field : reg.fields) {
    const std::string bits = field.width == 1
                                 ? std::to_string(field.lsb)
                                 : fmt::format("{}:{}", field.lsb + field.width - 1, field.lsb);
    const std::string value =
        field.width <= 3 || field.value == 0 ? std::to_string(field.value) : hex(field.value);
    const std::size_t width = std::max({bits.size(), field.name.size(), value.size()});
    if (rows[1].size() + width + 4 > line_width) {
      flush();
    }
    rows[0] += fmt::format("  {:^{}} ", bits, width);
    rows[1] += fmt::format("| {:^{}} ", field.name, width);
    rows[2] += fmt::format("| {:^{}} ", value, width);
  }
  flush();
  return text + '\n';
}

std::string label_for(std::string key) {
  static const std::map<std::string, std::string> special{{"cpp", "C++"},
                                                          {"its", "ITS"},
                                                          {"device_id", "DeviceID"},
                                                          {"event_id", "EventID"},
                                                          {"spi", "SPI"},
                                                          {"lpi", "LPI"},
                                                          {"vm", "VM"}};
  if (const auto found = special.find(key); found != special.end()) {
    return found->second;
  }
  std::replace(key.begin(), key.end(), '_', ' ');
  return upper_case(key.substr(0, 1)) + key.substr(1);
}

template <class Items, class Write>
std::string json_array(const Items& items, Write write) {
  std::vector<std::string> texts;
  std::transform(items.begin(), items.end(), std::back_inserter(texts), write);
  return fmt::format("[{}]", fmt::join(texts, ", "));
}

/// All text is the program's own ASCII, for which these escapes are JSON's.
std::string json_string(const std::string& text) { return fmt::format("{:?}", text); }

/// Values are strings, since many JSON readers lose bits past 53.
std::string json_register(const Drawing& reg) {
  return fmt::format(R"({{"name": {:?}, "value": {:?}, "fields": {}}})", reg.name,
                     value_text(reg.value), json_array(reg.fields, [](const Field& field) {
                       return fmt::format(
                           R"({{"name": {:?}, "lsb": {}, "width": {}, "value": {:?}}})", field.name,
                           field.lsb, field.width, hex(field.value));
                     }));
}

}  // namespace

std::string as_text(const Answer& answer) {
  std::string text;
  for (const Drawing& reg : answer.registers) {
    text += drawn(reg);
  }
  for (const Fact& fact : answer.facts) {
    const std::string label = label_for(fact.key) + ':';
    text += fmt::format("{:<12}{}\n", label, fact.items.empty() ? "none" : in_words(fact.items));
  }
  for (const ListedEvent& event : answer.events) {
    text += fmt::format("0x{:04X}  {:<32}{}\n", event.number, event.name, event.summary);
  }
  for (const std::string& warning : answer.warnings) {
    text += fmt::format("{:<12}{}\n", "Warning:", warning);
  }
  return text;
}

std::string as_json(const Answer& answer) {
  std::string text = "{\"registers\": " + json_array(answer.registers, json_register);
  for (const Fact& fact : answer.facts) {
    text += fmt::format(
        ", {:?}: {}", fact.key,
        fact.is_list ? json_array(fact.items, json_string) : json_string(fact.items.at(0)));
  }
  if (!answer.events.empty()) {
    text += ", \"events\": " + json_array(answer.events, [](const ListedEvent& event) {
              return fmt::format(R"({{"number": {}, "name": {:?}, "summary": {:?}}})", event.number,
                                 event.name, event.summary);
            });
  }
  return text + ", \"warnings\": " + json_array(answer.warnings, json_string) + "}\n";
}

}  // namespace pmu::explain
