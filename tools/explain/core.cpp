#include "core.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <type_traits>

#include <pmu/cores.hpp>
#include <pmu/cpu/detail/names.hpp>
#include <pmu/plan_text/detail/perf_words.hpp>

namespace pmu::explain {
namespace {

namespace generated = detail::generated;
using detail::setup_fault;

std::uint64_t feature_bits(const Words& names) {
  std::uint64_t bits = 0;
  for (const std::string& name : names) {
    Words known;
    std::uint64_t found = 0;
    for (const generated::feature_facts& one : generated::features) {
      known.emplace_back(one.name);
      found |= normal_name(name) == one.name || normal_name(name) == normal_name(one.title)
                   ? one.bit
                   : 0;
    }
    if (found == 0) {
      throw unknown("feature", name, known);
    }
    bits |= found;
  }
  return bits;
}

template <class... Named>
std::vector<Core> list_cores(describe::list<Named...>) {
  using Bare = std::decay_t<decltype(pmuv3.with_counters(constant<detail::most_counters>))>;
  const auto entry = [](auto named) {
    const describe::core_facts& model = detail::model_of<decltype(named)>::facts;
    return Core{model.title, detail::profile_of<decltype(named)>, &model};
  };
  return {entry(Bare{}), entry(Named{})...};
}

const std::vector<Core>& all_cores() {
  static const std::vector<Core> all = list_cores(named_cores{});
  return all;
}

Core base_core(const std::string& name) {
  // The Cortex-R5F is an R5 with floating point.
  std::string wanted = normal_name(name);
  if (wanted == "r5f" || wanted == "cortex_r5f") {
    wanted.pop_back();
  }
  Words known;
  for (const Core& one : all_cores()) {
    const std::string full = known.emplace_back(normal_name(one.model->title));
    if (wanted == full || wanted == one.model->name || wanted == full.substr(full.find('_') + 1)) {
      return one;
    }
  }
  throw unknown("core", name, known);
}

/// The architecture's events, and this core's own.
std::vector<describe::event_facts> events_named_on(const Core& cpu) {
  std::vector<describe::event_facts> events(cpu.model->own_events.begin(),
                                            cpu.model->own_events.end());
  for (const generated::event_facts& one : generated::events<>) {
    events.push_back({one.name, one.number, one.cores, one.summary});
  }
  return events;
}

setup_fault fault_of(const Core& cpu, const describe::event_facts& one) {
  return detail::event_fault(cpu.profile, *cpu.model,
                             {detail::number_kind::constant, one.number, one.origin});
}

/// The first core to use a name has it in `pmu::event`.
std::string spelling_of(const Core& cpu, const describe::event_facts& event) {
  const std::string name = event.name;
  for (const Core& other : all_cores()) {
    for (const describe::event_facts& own : other.model->own_events) {
      if (name == own.name) {
        return own.number == event.number
                   ? "pmu::event::" + name
                   : fmt::format("pmu::event::of_{}::{}", cpu.model->name, name);
      }
    }
  }
  return "pmu::event::" + name;
}

}  // namespace

Words core_names() {
  Words names;
  for (const Core& one : all_cores()) {
    names.emplace_back(one.model->name);
    std::replace(names.back().begin(), names.back().end(), '_', '-');
  }
  return names;
}

Core find_core(const CoreChoice& choice, const std::string& implied) {
  const auto& [chosen, with, without] = choice;
  const std::string& name = chosen.empty() ? implied : chosen;
  Core cpu = base_core(name.empty() ? "cortex_a53" : name);
  cpu.profile.features = detail::without_dependants(
      detail::with_prerequisites(cpu.profile.features | feature_bits(with)), feature_bits(without));
  cpu.title += with.empty() ? "" : " with " + normal_name(joined(with, ","));
  cpu.title += without.empty() ? "" : " without " + normal_name(joined(without, ","));
  return cpu;
}

std::string core_with_id(std::uint64_t midr) { return identify(id_registers{midr}).name; }

std::string missing_feature(const Core& cpu, std::uint64_t needs) {
  std::string title;
  for (const generated::feature_facts& one : generated::features) {
    title = cpu.profile.has(needs & one.bit) ? title : one.title;
  }
  return title;
}

Words event_names() {
  Words names;
  for (const generated::event_facts& one : generated::events<>) {
    names.emplace_back(one.name);
  }
  for (const Core& cpu : all_cores()) {
    for (const describe::event_facts& own : cpu.model->own_events) {
      names.emplace_back(own.name);
    }
  }
  return names;
}

std::optional<std::uint64_t> find_event(const Core& cpu, const std::string& typed,
                                        Words& warnings) {
  const std::string name = normal_name(typed);
  for (const describe::event_facts& one : events_named_on(cpu)) {
    if (name != one.name) {
      continue;
    }
    if (const char* here = detail::facts_of_event(one.number, *cpu.model).name; name != here) {
      throw Refusal(fmt::format("the {} has no {}: its event 0x{:02X} is {}", cpu.title, name,
                                one.number, here));
    }
    return one.number;
  }
  if (const Words all = event_names(); std::count(all.begin(), all.end(), name) != 0) {
    throw Refusal(
        fmt::format("{} belongs to another core than the {}; see --core", name, cpu.title));
  }
  // "read" and "dead" spell numbers too, so letters alone must give an event that the core has.
  const auto is_meant = [&](std::uint64_t number) {
    return name.find_first_of("0123456789") != std::string::npos || implements(cpu, number);
  };
  if (!starts_with(name, "r")) {
    const auto number = try_number(typed, warnings);
    return number && is_meant(*number) ? number : std::nullopt;
  }
  const auto raw = detail::raw_event_called({name.data(), name.data() + name.size()});
  if (!raw.exists || !is_meant(raw.event.number)) {
    return std::nullopt;
  }
  if (raw.event.number > detail::wide_events) {
    throw Refusal(fmt::format("{} does not fit the event field of the {}", typed, cpu.title));
  }
  return raw.event.number;
}

bool implements(const Core& cpu, std::uint64_t event) {
  const describe::event_facts known = detail::facts_of_event(event, *cpu.model);
  return known.origin != 0 && fault_of(cpu, known) == setup_fault::none;
}

std::string event_title(const Core& cpu, std::uint64_t number) {
  const describe::event_facts known = detail::facts_of_event(number, *cpu.model);
  return known.origin != 0 ? fmt::format("{} (0x{:02X})", upper_case(known.name), number)
                           : hex(number);
}

std::string describe_event(const Core& cpu, std::uint64_t number, Answer& answer) {
  const describe::event_facts known = detail::facts_of_event(number, *cpu.model);
  const bool present = implements(cpu, number);
  answer.state("event", event_title(cpu, number));
  if (known.origin != 0) {
    answer.state("meaning", known.summary);
  }
  if (!present) {
    answer.warnings.push_back(
        cpu.is_named() ? fmt::format("The {} does not implement event 0x{:02X}.", cpu.title, number)
                       : fmt::format("Event 0x{:02X} depends on the core; see --core.", number));
  }
  return present ? spelling_of(cpu, known)
                 : fmt::format("pmu::raw_event(pmu::constant<{}>)", hex(number));
}

Answer list_events(const Core& cpu) {
  Answer answer;
  answer.state("core", cpu.title);
  for (const describe::event_facts& one : events_named_on(cpu)) {
    if (fault_of(cpu, one) == setup_fault::none) {
      answer.events.push_back({one.number, one.name, one.summary});
    }
  }
  std::sort(answer.events.begin(), answer.events.end(),
            [](const auto& a, const auto& b) { return a.number < b.number; });
  return answer;
}

}  // namespace pmu::explain
