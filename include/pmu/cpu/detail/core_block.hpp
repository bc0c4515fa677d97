// The PMU's registers as one core has them, and the raw values that it must never be given.
#pragma once

#include <cstdint>

#include <pmu/bus/detail/elements.hpp>
#include <pmu/cpu/core.hpp>
#include <pmu/cpu/detail/generated/constants.hpp>
#include <pmu/cpu/detail/setup_refusal.hpp>
#include <pmu/cpu/regs.hpp>

namespace pmu::detail {

/// PMCR_EL0 and MDCR_EL2 for use in a template. Named directly, their fields' calls would be
/// compiled by every file that includes the template, even if it never uses it.
template <class Core>
inline constexpr regs::pmcr_el0_t pmcr_of{};
template <class Core>
inline constexpr regs::mdcr_el2_t mdcr_el2_of{};

constexpr setup_fault split_fault(const profile& cpu, std::uint64_t guest_counters) {
  return first_of(fault_if(guest_counters > cpu.counters, setup_fault::split_beyond_counters),
                  fault_if(guest_counters == 0 && !cpu.has(feature_bit::hpmn0),
                           setup_fault::no_counter_for_guest));
}

template <class Fields>
constexpr setup_fault hypervisor_control_fault(const profile& cpu) {
  using hpmn = row<Fields::target::hpmn>;
  const bool known = (Fields::named & hpmn::mask) != 0 &&
                     ((Fields::marks & mark::varies) == 0 || hpmn::from(Fields::fixed) != 0);
  return known ? split_fault(cpu, hpmn::from(Fields::fixed)) : setup_fault::none;
}

/// These two also hold debug controls, which are not described.
template <class Register>
inline constexpr bool has_debug_controls =
    is_same<Register, regs::mdcr_el2_t> || is_same<Register, regs::mdcr_el3_t>;

template <class Fields>
constexpr setup_fault threshold_fault(operation op) {
  using type = typename Fields::target;
  using tc = row<type::tc>;
  const bool test_known = (Fields::marks & mark::varies) == 0 &&
                          (op == operation::write || (Fields::named & tc::mask) != 0);
  const std::uint64_t test = tc::from(Fields::fixed);
  const std::uint64_t link = row<type::tlc>::from(Fields::fixed);
  const bool no_such_edge =
      test_known && row<type::te>::from(Fields::fixed) != 0 &&
      (test == number_of(type::tc.not_equal) || test == number_of(type::tc.at_least));
  return first_of(
      fault_if(no_such_edge || link > number_of(type::tlc.only_when_true),
               setup_fault::reserved_threshold),
      fault_if(link != 0 && type::Layout::element % 2 == 0, setup_fault::link_needs_odd_counter));
}

/// Two fields have fewer values before PMUv3.
template <class Fields>
constexpr setup_fault armv7_fault([[maybe_unused]] const profile& cpu) {
  using target = typename Fields::target;
  if constexpr (is_same<target, regs::pmxevtyper_el0_t>) {
    return fault_if(
        row<target::evtcount>::from(Fields::fixed) > generated::constants::largest_event_before_v3,
        setup_fault::event_needs_v3);
  } else if constexpr (is_same<target, regs::pmselr_el0_t>) {
    const bool cycle_filter = Fields::fixed == most_counters && cpu.has(feature_bit::v2);
    return fault_if(Fields::fixed >= cpu.counters && !cycle_filter, setup_fault::no_such_counter);
  } else {
    return setup_fault::none;
  }
}

template <class Core, operation Op, class Fields>
constexpr setup_fault raw_fault() {
  using layout = typename Fields::target::Layout;
  if constexpr (layout::element >= static_cast<int>(Core::counters) ||
                (Fields::fixed & masks<layout>.per_element) > ones(Core::counters)) {
    return setup_fault::no_such_counter;
  } else if constexpr (Op == operation::write && Fields::named != 0 &&
                       has_debug_controls<typename Fields::target>) {
    return setup_fault::clears_debug_controls;
  } else if constexpr (Op != operation::read &&
                       is_same<typename Fields::target, regs::mdcr_el2_t>) {
    return hypervisor_control_fault<Fields>(profile_of<Core>);
  } else if constexpr (Op != operation::read && !Core::has(feature::v3)) {
    return armv7_fault<Fields>(profile_of<Core>);
  } else if constexpr (Op != operation::read &&
                       (Fields::needs & (feature_bit::edge | feature_bit::th2)) != 0) {
    return threshold_fault<Fields>(Op);
  } else {
    return setup_fault::none;
  }
}

template <class Core>
struct core_block {
  using Registers = regs::Block;

  template <operation Op, class Fields>
  using Refusal = either<needing<Core, (Fields::needs | Fields::target::Layout::needs)>,
                         setup_refusal<raw_fault<Core, Op, Fields>()>>;
};

template <>
inline constexpr bool write_only_reads_as_zero<regs::Block> =
    generated::constants::write_only_reads_as == 0;

/// Whether this write of fields would clear PMCR_EL0.DP without naming it. Before FEAT_PMUv3p5, DP
/// is all that hides the cycles of a higher level.
template <class Core, class Bus, class... Parts>
constexpr bool would_reveal_cycles() {
  if constexpr (merge_fault<Parts...>() == fault::none && !Core::has(feature::p5)) {
    using all = merged<Parts...>;
    if constexpr (is_same<typename all::target, regs::pmcr_el0_t>) {
      constexpr bool hides = Core::has(feature::el3) || Core::has(feature::p1);
      return hides && (all::named & row<all::target::dp>::mask) == 0 &&
             access_refusal<core_block<Core>, Bus, operation::write, all>::none;
    }
  }
  return false;
}

/// `cpu.read(Register{}).bits()` without its checks, which each file that measures would compile.
template <class Register, class Core, class Bus>
PMU_INLINE std::uint64_t bits_of(const peripheral<core_block<Core>, Bus>& cpu) {
  return single<Register>::load(usable_bus<Bus>{cpu.bus()});
}

/// For a call that is made of several accesses: the refusal of its first, given once and close by.
template <class Core, class Bus, class Register, operation Op = operation::modify>
using reaching = access_refusal<core_block<Core>, Bus, Op, whole<Register>>;

/// Sets a field to a constant if the core has it, and otherwise names nothing.
template <class Core, const auto& Field, std::uint64_t Value>
PMU_INLINE constexpr auto if_present() {
  if constexpr (profile_of<Core>.has(row<Field>::facts.needs)) {
    return Field(constant<Value>);
  } else {
    return whole<typename row<Field>::target>{};
  }
}

/// A saved PMCR_EL0 with P or C set would zero counters when it is put back.
template <class Control>
PMU_INLINE constexpr value<Control> without_resets(value<Control> saved) {
  return saved.with(Control::p(constant<0>), Control::c(constant<0>));
}

}  // namespace pmu::detail
