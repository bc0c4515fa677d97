#include "answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "words.hpp"

namespace pmu::explain {
namespace {

constexpr std::size_t line_width = 100;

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

}  // namespace pmu::explain
