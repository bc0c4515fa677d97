#include "perf.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <pmu/plan_text/detail/perf_words.hpp>

namespace pmu::explain {
namespace {

bool is_listed(const std::string& name, const char* list) {
  const Words all = text::split(list);
  return std::any_of(all.begin(), all.end(),
                     [&](const std::string& one) { return normal_name(one) == normal_name(name); });
}

/// What drivers/perf/arm_pmuv3.c adds for single cores to the aliases that every PMUv3 has.
constexpr struct {
  const char* name;
  unsigned number;
  const char* cores;
} core_aliases[] = {
    {"L1-dcache-prefetch-misses", 0xC2, "cortex_a35 cortex_a53"},
    {"L1-dcache-stores", 0x41, "cortex_a57 cortex_a72 cortex_a73"},
    {"L1-dcache-store-misses", 0x43, "cortex_a57 cortex_a72"},
    {"dTLB-store-misses", 0x4D, "cortex_a57 cortex_a72"},
    {"node-loads", 0x60, "cortex_a35 cortex_a53 cortex_a57 cortex_a72"},
    {"node-stores", 0x61, "cortex_a35 cortex_a53 cortex_a57 cortex_a72"},
};

constexpr const char* software_events =
    "cpu-clock task-clock page-faults faults minor-faults major-faults context-switches cs "
    "cpu-migrations migrations alignment-faults emulation-faults duration_time";

/// The terms that leave PMEVTYPER as it is.
constexpr const char* harmless_terms = "long rdpmc name period freq";

bool is_generic_pmu(const std::string& name) {
  return name == "cpu" || name == "pmu" || starts_with(name, "armv8_pmuv3");
}

std::string event_in_term(const std::string& term) {
  const auto equals = term.find('=');
  const std::string key = term.substr(0, equals);
  if (is_listed(key, harmless_terms)) {
    return "";
  }
  if (equals == std::string::npos) {
    return term;
  }
  if (key != "event" && key != "config") {
    throw Refusal(fmt::format("perf's term '{}' cannot be honoured here; leave it out", key));
  }
  // perf itself reads bare digits as decimal, so they are not in doubt.
  const std::string value = term.substr(equals + 1);
  Words unused;
  return is_digits(value) ? hex(number(value, unused)) : value;
}

std::string event_in_terms(const std::string& terms) {
  Words events;
  for (const std::string& term : text::split(terms, ", ")) {
    if (std::string event = event_in_term(term); !event.empty()) {
      events.push_back(std::move(event));
    }
  }
  if (events.size() != 1) {
    throw Refusal(fmt::format("'/{}/' must name one event, as in /event=0x11/", terms));
  }
  return events[0];
}

/// Two events are called "branches", and kernels differ in which they take.
void say_what_else_is_called(const Core& cpu, const std::string& name, unsigned chosen,
                             Answer& answer) {
  for (const auto& alias : detail::generated::event_aliases<>) {
    if (normal_name(alias.name) != normal_name(name) || alias.number == chosen) {
      continue;
    }
    const std::string other = event_title(cpu, alias.number);
    if (alias.number < chosen) {
      answer.notes.push_back(
          fmt::format("Older kernels know {} only as {}, which this core lacks.", name, other));
    } else if (implements(cpu, alias.number) || !cpu.is_named()) {
      answer.warnings.push_back(fmt::format(
          "Newer kernels count {} for {} instead. Name the event to be sure.", other, name));
    }
  }
}

}  // namespace

PerfEvent split_perf_event(const std::string& word) {
  const auto first = word.find('/');
  const auto last = word.rfind('/');
  const auto slashes = std::count(word.begin(), word.end(), '/');
  const bool is_list = slashes > 2 || word.find(',') < first ||
                       (slashes != 0 && word.find(',', last) != std::string::npos);
  if (is_list || starts_with(word, "{")) {
    throw Refusal(fmt::format("'{}' is a list or a group; ask about one event at a time", word));
  }
  if (slashes == 1) {
    throw Refusal(fmt::format("'{}' lacks its last /, as in armv8_pmuv3/event=0x11/", word));
  }
  if (slashes == 2) {
    return {event_in_terms(word.substr(first + 1, last - first - 1)),
            word.substr(last + (word[last + 1] == ':' ? 2 : 1)),
            normal_name(word.substr(0, first))};
  }
  // A C++ "::" is part of the name.
  const auto colon = word.rfind(':');
  if (colon == std::string::npos || (colon > 0 && word[colon - 1] == ':')) {
    return {word};
  }
  return {word.substr(0, colon), word.substr(colon + 1)};
}

Core core_for(const PerfEvent& spelled, const CoreChoice& choice) {
  if (!spelled.pmu || is_generic_pmu(*spelled.pmu)) {
    return find_core(choice);
  }
  const std::string& pmu = *spelled.pmu;
  if (!starts_with(pmu, "armv")) {
    throw Refusal(fmt::format("'{}' is not the PMU of an Arm core, as armv8_pmuv3 is", pmu));
  }
  for (const std::string& name : core_names()) {
    if ((pmu + '_').find('_' + normal_name(name) + '_') == std::string::npos) {
      continue;
    }
    Core cpu = find_core(choice, name);
    if (cpu.model->name != normal_name(name)) {
      throw Refusal(
          fmt::format("{} is not the PMU of the {}; which core do you mean?", pmu, cpu.title));
    }
    return cpu;
  }
  if (choice.name.empty()) {
    throw Refusal(fmt::format("which core is {}? Give --core, or --core pmuv3 for any", pmu));
  }
  return find_core(choice);
}

Words generic_event_names() {
  Words names{"ref-cycles"};
  for (const auto& alias : detail::generated::event_aliases<>) {
    names.emplace_back(alias.name);
  }
  for (const char* cache : {"L1-dcache", "L1-icache", "LLC", "dTLB", "iTLB", "branch", "node"}) {
    for (const char* use :
         {"loads", "load-misses", "stores", "store-misses", "prefetches", "prefetch-misses"}) {
      names.push_back(fmt::format("{}-{}", cache, use));
    }
  }
  return names;
}

std::optional<std::uint64_t> find_generic_event(const Core& cpu, const PerfEvent& spelled,
                                                Answer& answer) {
  const std::string& name = spelled.event;
  if (is_listed(name, software_events)) {
    throw Refusal(fmt::format("the kernel counts {} in software, with no PMU register", name));
  }
  if (!is_listed(name, joined(generic_event_names(), " ").c_str())) {
    return std::nullopt;
  }
  const auto [event, exists] =
      detail::aliased_event(cpu.profile, *cpu.model, {name.data(), name.data() + name.size()});
  if (cpu.is_armv7()) {
    if (!exists || !implements(cpu, event.number)) {
      throw Refusal(fmt::format(
          "{} is known here only for PMUv3, which the {} lacks; which event do you mean?", name,
          cpu.title));
    }
    answer.warnings.push_back(fmt::format(
        "This is what {} means on a PMUv3. Linux's Armv7 driver may choose otherwise.", name));
    return event.number;
  }
  if (exists && (implements(cpu, event.number) || !cpu.is_named())) {
    say_what_else_is_called(cpu, name, event.number, answer);
    return event.number;
  }
  const bool has_core_map = !starts_with(spelled.pmu.value_or(""), "armv8_pmuv3");
  for (const auto& alias : core_aliases) {
    if (has_core_map && is_listed(name, alias.name) && is_listed(cpu.model->name, alias.cores)) {
      answer.notes.push_back(fmt::format(
          "Linux has {} only if the device tree names this core's PMU, so not under ACPI.", name));
      return alias.number;
    }
  }
  throw Refusal(fmt::format("Linux does not support {} on the {}{}", name, cpu.title,
                            exists ? ", which lacks " + event_title(cpu, event.number) : ""));
}

unsigned contexts_of_modifiers(const Core& cpu, const std::string& letters, Answer& answer) {
  detail::perf_levels levels{};
  for (const char letter : letters) {
    if (!detail::add_modifier(levels, letter)) {
      throw Refusal(fmt::format(
          "'{}' cannot be honoured: of perf's modifiers, only u, k and h name contexts", letter));
    }
  }
  // Cores before Armv8.1 cannot run the kernel at EL2.
  if (levels.kernel != levels.hypervisor && cpu.profile.has(detail::feature_bit::p1)) {
    answer.notes.push_back(fmt::format("A kernel that runs at EL2 (VHE) {}.",
                                       levels.kernel ? "counts EL2 for k, so it sets NSH too"
                                                     : "ignores h, so it leaves NSH clear"));
  }
  return levels.contexts();
}

}  // namespace pmu::explain
