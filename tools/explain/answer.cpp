#include "answer.hpp"

#include <fmt/core.h>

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
    text::trim_end(rows[0]);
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
  std::string meanings;
  for (const Field& field : reg.fields) {
    if (!field.enumerator.empty() || !field.meaning.empty()) {
      meanings +=
          fmt::format("{} = {}{}{}\n", field.name, field.enumerator,
                      field.enumerator.empty() || field.meaning.empty() ? "" : ": ", field.meaning);
    }
  }
  return text + '\n' + meanings + (meanings.empty() ? "" : "\n");
}

std::string label_for(std::string key) {
  static const std::map<std::string, std::string> special{{"cpp", "C++"},
                                                          {"its", "ITS"},
                                                          {"device_id", "DeviceID"},
                                                          {"event_id", "EventID"},
                                                          {"fault_level", "At level"},
                                                          {"spi", "SPI"},
                                                          {"lpi", "LPI"},
                                                          {"vm", "VM"}};
  if (const auto found = special.find(key); found != special.end()) {
    return found->second;
  }
  std::replace(key.begin(), key.end(), '_', ' ');
  return upper_case(key.substr(0, 1)) + key.substr(1);
}

std::string labelled(const char* label, const Words& sentences) {
  std::string text;
  for (const std::string& sentence : sentences) {
    text += fmt::format("{:<12}{}\n", label, sentence);
  }
  return text;
}

std::string verdict(const Diagnosis& one) {
  std::string text;
  for (const Cause& cause : one.stops) {
    text += fmt::format("  Stopped: {}\n", cause.text);
  }
  if (!one.stops.empty()) {
    return text;
  }
  text = one.missing.empty() ? "  Nothing stops it.\n"
                             : "  Nothing in the dump stops it, but registers are missing.\n";
  for (const Cause& cause : one.limits) {
    text += fmt::format("  Limited: {}\n", cause.text);
  }
  return text;
}

/// Neighbouring event counters with the same verdict share it.
std::string verdicts(const std::vector<Diagnosis>& all) {
  std::string text;
  for (auto first = all.begin(); first != all.end();) {
    const auto last = std::find_if(first + 1, all.end(), [&](const Diagnosis& next) {
      return !is_digits(next.counter) || verdict(next) != verdict(*first);
    });
    if (!is_digits(first->counter)) {
      text += fmt::format("The {} counter\n", first->counter);
    } else if (last == first + 1) {
      text += fmt::format("Counter {}\n", first->counter);
    } else {
      text += fmt::format("Counters {} to {}\n", first->counter, (last - 1)->counter);
    }
    text += verdict(*first);
    first = last;
  }
  return all.empty() ? text : text + '\n';
}

}  // namespace

std::string as_text(const Answer& answer) {
  std::string text;
  for (const Answer& part : answer.explanations) {
    text += as_text(part);
    text::trim_end(text, "\n");
    text += "\n\n";
  }
  text += verdicts(answer.diagnoses);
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
  text += labelled("Unknown:", answer.cannot_tell);
  if (const auto& skipped = answer.passed_over) {
    text += labelled("Skipped:", {counted(skipped->registers, "unknown register") + " and " +
                                  counted(skipped->lines, "other line")});
  }
  return text + labelled("Note:", answer.notes) + labelled("Warning:", answer.warnings);
}

}  // namespace pmu::explain
