#include "questions.hpp"

#include <fmt/core.h>

#include <sstream>

#include <pmu/cpu/encode.hpp>

#include "common/lines.hpp"
#include "contexts.hpp"
#include "dump.hpp"
#include "gic.hpp"
#include "paste.hpp"
#include "perf.hpp"
#include "phrases.hpp"
#include "scan.hpp"
#include "values.hpp"

namespace pmu::explain {
namespace {

std::uint64_t one_value(const Pasted& line, Words& warnings) {
  if (const auto value = value_in(line, warnings)) {
    return *value;
  }
  if (line.rest.size() != 1) {
    throw Refusal(line.name + " takes one value");
  }
  return number(line.rest[0], warnings);
}

Refusal unknown_name(const std::string& name) {
  if (const Words parts = text::split(normal_name(name), "_");
      parts.size() == 5 && parts[0].size() == 2 && parts[0][0] == 's' && is_digits(parts[1])) {
    return Refusal{fmt::format(
        "{} is the encoding of no register of the PMU, nor of another that is known", name)};
  }
  if (is_context(name)) {
    return Refusal{fmt::format("name an event first, as in: pmu-explain cpu_cycles {}", name)};
  }
  Words known = register_names();
  for (const Words& more : {event_names(), generic_event_names()}) {
    known.insert(known.end(), more.begin(), more.end());
  }
  return unknown("register or event", name, known);
}

void explain_event(const CoreChoice& choice, const Words& words, Answer& answer) {
  const PerfEvent spelled = split_perf_event(words[0]);
  const Core cpu = core_for(spelled, choice);
  auto event = find_generic_event(cpu, spelled, answer);
  event = event ? event : find_event(cpu, spelled.event, answer.warnings);
  if (!event) {
    throw unknown_name(spelled.event);
  }
  if (*event > detail::wide_events && words.size() == 1 && !spelled.pmu) {
    throw Refusal(
        fmt::format("name the register first, as in: pmu-explain PMEVTYPER {}", words[0]));
  }
  unsigned contexts = detail::context::all;
  if (words.size() > 1 && is_digits(words[1].substr(0, 1))) {
    // In gdb's "r11 0x10 16", r11 is not perf's event 0x11.
    throw Refusal(fmt::format(
        "'{}' is no PMU register, and as an event it takes contexts, not a value; do you need --svd?",
        words[0]));
  }
  if (!spelled.modifiers.empty()) {
    contexts = words.size() == 1 ? contexts_of_modifiers(cpu, spelled.modifiers, answer)
                                 : throw Refusal("give perf's modifiers or contexts, not both");
  } else if (words.size() > 1) {
    contexts = parse_contexts(joined({words.begin() + 1, words.end()}, " "), answer.warnings);
  }
  explain_set_up(cpu, *event, contexts, answer);
}

/// Less the prompt or the time stamp that was pasted with a register.
std::string question_in(const Words& words, const VendorFile* vendor) {
  const std::string line = text::shown(joined(words, " "));
  const std::vector<Sighting> seen = scan(line, vendor).sightings;
  const bool is_pasted = !seen.empty() && !seen[0].is_in_prose && !seen[0].is_mention;
  return std::string(text::trimmed(std::string_view(line).substr(is_pasted ? seen[0].offset : 0)));
}

Answer answer_to_line(const Question& question, const VendorFile* vendor) {
  const std::string text = question_in(question.words, vendor);
  const Pasted line = split_line(text);
  const std::string first = normal_name(line.name);
  const Core cpu = find_core(question.core);
  Answer answer;
  const auto value = [&] { return one_value(line, answer.warnings); };
  if (line.name.empty()) {
    throw Refusal("the question must begin with a name; see --help");
  }
  if (vendor != nullptr) {
    vendor->explain(line.name, value(), answer);
  } else if (first == "events") {
    return line.rest.empty() ? list_events(cpu)
                             : throw Refusal("events takes no argument; see --core");
  } else if (first == "gic") {
    const Words words = text::split(text);
    if (words.size() != 4) {
      throw Refusal("gic takes three values: GIC_PMEVTYPER, GIC_PMEVFILT2R and GIC_PMEVFILTR");
    }
    const std::uint64_t type = number(words[1], answer.warnings);
    const std::uint64_t filter2 = number(words[2], answer.warnings);
    explain_gic(cpu, type, filter2, number(words[3], answer.warnings), answer);
  } else if (const auto views = find_registers(line.name); !views.empty()) {
    explain_value(cpu, views, value(), answer);
  } else if (starts_with(text, "(") || text.find("(/") != std::string::npos) {
    throw unknown("register", line.name, register_names());
  } else {
    explain_event(question.core, text::split(text), answer);
  }
  return answer;
}

}  // namespace

Answer answer_to(const Question& question, std::istream& input) {
  const auto vendor = question.svd.empty() ? nullptr
                                           : std::make_unique<const VendorFile>(
                                                 question.svd, question.cpu, question.side_files);
  const Words& words = question.words;
  if (words.empty() || words == Words{"-"}) {
    return explain_dump(input, question.core, vendor.get());
  }
  if (words.size() == 1 && text::split(words[0], "\r\n").size() > 1) {
    std::istringstream lines(words[0] + '\n');
    return explain_dump(lines, question.core, vendor.get());
  }
  return answer_to_line(question, vendor.get());
}

}  // namespace pmu::explain
