#include "values.hpp"

#include <fmt/core.h>

#include <pmu/cpu/counter.hpp>
#include <pmu/cpu/encode.hpp>

#include "contexts.hpp"
#include "system.hpp"

namespace pmu::explain {
namespace {

using detail::type_register;

bool starts(const Register& reg, const char* prefix) { return starts_with(reg.name, prefix); }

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
  if (reg.outside_pmu != nullptr) {
    explain_system_register(*reg.outside_pmu, value, answer);
    return;
  }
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

}  // namespace

void explain_value(const Core& cpu, const std::vector<Register>& views, std::uint64_t value,
                   Answer& answer) {
  for (const Register& view : views) {
    explain_register(cpu, view, value, answer);
  }
  if (starts(views[0], "GIC_PMEVTYPER") || starts(views[0], "GIC_PMEVFILT")) {
    answer.state("see_also", "pmu-explain gic TYPER FILT2R FILTR, which says what the three match");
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

}  // namespace pmu::explain
