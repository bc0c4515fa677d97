#include "questions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "contexts.hpp"
#include "registers.hpp"

namespace pmu::explain {
namespace {

using detail::type_register;

bool starts(const Register& reg, const char* prefix) { return reg.name.rfind(prefix, 0) == 0; }

void describe_type(const Core& cpu, const Register& reg, std::uint64_t value, Answer& answer) {
  const std::uint64_t number = value & detail::largest_event(cpu.profile);
  const std::string event = describe_event(cpu, number, answer);
  const auto filter = describe_filter(cpu, value, answer);
  const std::uint64_t qualifiers =
      value & detail::present_bits<type_register::Layout>(cpu.profile) &
      ~detail::masks<detail::filter_register::Layout>.writable & ~detail::wide_events;
  if (qualifiers != 0) {
    answer.warnings.emplace_back("A threshold or MT also applies, which the C++ here leaves out.");
  }
  const bool chains = number == detail::chain_number && !cpu.is_armv7();
  if (chains && reg.element && *reg.element % 2 == 0) {
    answer.warnings.emplace_back(message(status::chain_on_even_counter));
  }
  if (chains && filter != "pmu::everywhere") {
    answer.warnings.emplace_back("CHAIN's own filter applies too, so open it everywhere.");
  }
  if (filter && reg.element < cpu.profile.counters) {
    const unsigned any = chains ? 1 : 0;
    answer.state("cpp", fmt::format("cpu.configure(pmu::counter<{}>, {}, {});",
                                    reg.element.value_or(any), event, *filter));
  }
}

void describe_counters(const Core& cpu, std::uint64_t value, Answer& answer) {
  Words names;
  for (unsigned n = 0; n < cpu.profile.counters; ++n) {
    if ((value >> n & 1) != 0) {
      names.push_back(std::to_string(n));
    }
  }
  if ((value & detail::cycle_counter_bit) != 0) {
    names.emplace_back("the cycle counter");
  }
  if ((value & detail::instruction_counter_bit) != 0 &&
      cpu.profile.has(detail::feature_bit::icntr)) {
    names.emplace_back("the instruction counter");
  }
  answer.facts.push_back({"counters", names, true});
}

void explain_register(const Core& cpu, const Register& reg, std::uint64_t value, Answer& answer) {
  draw(cpu, reg, value, answer);
  if (reg.is_gic) {
    return;
  }
  answer.state("core", cpu.title);
  if ((starts(reg, "PMEVTYPER") || starts(reg, "PMXEVTYPER")) && reg.fields.size() > 1) {
    describe_type(cpu, reg, value, answer);
  } else if (starts(reg, "PMCCFILTR") || starts(reg, "PMICFILTR")) {
    if (const auto filter = describe_filter(cpu, value, answer)) {
      answer.state("cpp", fmt::format("cpu.configure(pmu::{}_counter, {});",
                                      starts(reg, "PMCC") ? "cycle" : "instruction", *filter));
    }
  } else if (detail::has(reg.fields[0], detail::traits::per_element)) {
    describe_counters(cpu, value, answer);
  }
}

void explain_set_up(const Core& cpu, std::uint64_t event, unsigned contexts, Answer& answer) {
  if (event > detail::largest_event(cpu.profile)) {
    throw Refusal(
        fmt::format("event {} does not fit the event field of the {}", hex(event), cpu.title));
  }
  const detail::setup_fault cause = detail::filter_fault(cpu.profile, contexts);
  if (cause == detail::setup_fault::no_filter) {
    throw Refusal(fmt::format("the {} has no filter, so it counts everywhere", cpu.title));
  }
  if (cause == detail::setup_fault::secure_el1_with_el3) {
    throw Refusal(fmt::format("a filter on the {} cannot tell Secure EL1 from EL3", cpu.title));
  }
  if (cause != detail::setup_fault::none) {
    throw Refusal(fmt::format("those contexts count nowhere on the {}", cpu.title));
  }
  const char* name =
      cpu.is_armv7() ? regs::pmxevtyper_el0_t::Layout::name : type_register::Layout::name;
  explain_register(cpu, find_registers(name).front(),
                   event | detail::filter_bits(cpu.profile, contexts), answer);
}

/// Splits perf's "event:modifiers", and leaves a C++ "::" alone.
Words event_and_modifiers(const std::string& word) {
  const auto colon = word.rfind(':');
  if (colon == std::string::npos || (colon > 0 && word[colon - 1] == ':')) {
    return {word};
  }
  return {word.substr(0, colon), word.substr(colon + 1)};
}

void explain_event(const Core& cpu, const Words& words, Answer& answer) {
  const Words parts = event_and_modifiers(words[0]);
  const auto event = find_event(cpu, parts[0], answer.warnings);
  if (!event) {
    Words known = register_names();
    const Words events = event_names();
    known.insert(known.end(), events.begin(), events.end());
    throw unknown("register or event", parts[0], known);
  }
  if (*event > detail::wide_events && words.size() == 1) {
    throw Refusal(
        fmt::format("name the register first, as in: pmu-explain PMEVTYPER {}", words[0]));
  }
  if (parts.size() > 1 && words.size() > 1) {
    throw Refusal("give perf's modifiers or contexts, not both");
  }
  unsigned contexts = parts.size() > 1 ? parse_perf_modifiers(parts[1]) : detail::context::all;
  if (words.size() > 1) {
    contexts = parse_contexts(fmt::format("{}", fmt::join(words.begin() + 1, words.end(), " ")));
  }
  explain_set_up(cpu, *event, contexts, answer);
}

/// A pasted line may be "$NAME: VALUE" or "NAME = VALUE".
Words without_punctuation(const Words& typed) {
  static const std::regex pasted(R"(\s*\$?(\w+)\s*(?:=|:(?=\s|$))?\s*(\d\w*)?\s*)");
  Words words = typed;
  if (std::smatch parts; typed.at(0).size() < 200 && std::regex_match(typed[0], parts, pasted)) {
    words[0] = parts[1];
    words.insert(words.begin() + 1, parts[2].matched ? 1 : 0, parts[2]);
  }
  words.erase(std::remove(words.begin() + 1, words.end(), "="), words.end());
  return words;
}

}  // namespace

Answer answer_to(const Core& cpu, const Words& typed) {
  const Words words = without_punctuation(typed);
  const std::string first = normal_name(words.at(0));
  if (first == "events") {
    return words.size() == 1 ? list_events(cpu)
                             : throw Refusal("events takes no argument; see --core");
  }
  Answer answer;
  const auto value = [&](std::size_t i) { return number(words[i], answer.warnings); };
  if (first == "gic") {
    if (words.size() != 4) {
      throw Refusal("gic takes three values: GIC_PMEVTYPER, GIC_PMEVFILT2R and GIC_PMEVFILTR");
    }
    explain_gic(cpu, {value(1), value(2), value(3)}, answer);
  } else if (const auto views = find_registers(words[0]); views.empty()) {
    explain_event(cpu, words, answer);
  } else if (words.size() != 2) {
    throw Refusal(views[0].name + " takes one value");
  } else {
    const std::uint64_t bits = value(1);
    for (const Register& view : views) {
      explain_register(cpu, view, bits, answer);
    }
    if (starts(views[0], "GIC_PMEVTYPER") || starts(views[0], "GIC_PMEVFILT")) {
      answer.state("see_also",
                   "pmu-explain gic TYPER FILT2R FILTR, which says what the three match");
    }
  }
  return answer;
}

}  // namespace pmu::explain
