// Between sets of contexts and the filter bits P, U, NSK, NSU, NSH, M, SH, RLK, RLU and RLH.
#pragma once

#include <cstdint>

#include <pmu/cpu/core.hpp>
#include <pmu/cpu/detail/setup_refusal.hpp>
#include <pmu/cpu/filter.hpp>
#include <pmu/cpu/regs.hpp>

namespace pmu::detail {

using filter_register = regs::pmccfiltr_el0_t;
using filter_field = filter_register::Layout::Field;

/// Every file needs all ten, and this compiles faster than their `row`s.
template <filter_field Field>
inline constexpr std::uint64_t filter_bit =
    mask_of(filter_register::Layout::fields[static_cast<unsigned>(Field)]);

constexpr unsigned contexts_of(const profile& cpu) {
  using namespace context;
  unsigned present = non_secure & ~level(2);
  present |= cpu.has(feature_bit::el2) ? non_secure : 0;
  present |= cpu.has(feature_bit::el3) ? context::secure & ~level(2) : 0;
  present |= cpu.has(feature_bit::sel2) ? context::secure : 0;
  return cpu.has(feature_bit::rme) ? (present & ~level(3)) | realm | root : present;
}

/// A filter is first encoded as for PMUv3, so that one which needs an absent bit can be refused.
constexpr std::uint64_t meaningful_filter_bits(const profile& cpu) {
  return present_bits<filter_register::Layout>(
      {cpu.model, cpu.features | generated::default_features, cpu.counters});
}

/// P and U exclude Secure EL1 and EL0, and NSH includes Non-secure EL2. Every other bit says that
/// its context differs from the one of those three at its level, and M that EL3 differs from EL1.
constexpr std::uint64_t filter_bits(const profile& cpu, unsigned contexts) {
  const auto wants = [contexts](unsigned state, unsigned level) {
    return (contexts & state & context::level(level)) != 0;
  };
  const auto bit = [](std::uint64_t mask, bool set) { return set ? mask : 0; };
  using f = filter_field;

  // Without EL3 there is one security state, and P and U speak for it.
  const unsigned base = cpu.has(feature_bit::el3) ? context::secure : context::non_secure;
  const bool at_el0 = wants(base, 0);
  const bool at_el1 = wants(base, 1);
  const bool at_el2 = wants(context::non_secure, 2);
  const std::uint64_t bits = bit(filter_bit<f::u>, !at_el0) | bit(filter_bit<f::p>, !at_el1) |
                             bit(filter_bit<f::nsh>, at_el2) |
                             bit(filter_bit<f::nsu>, at_el0 != wants(context::non_secure, 0)) |
                             bit(filter_bit<f::nsk>, at_el1 != wants(context::non_secure, 1)) |
                             bit(filter_bit<f::rlu>, at_el0 != wants(context::realm, 0)) |
                             bit(filter_bit<f::rlk>, at_el1 != wants(context::realm, 1)) |
                             bit(filter_bit<f::rlh>, at_el2 != wants(context::realm, 2)) |
                             bit(filter_bit<f::sh>, at_el2 != wants(context::secure, 2)) |
                             bit(filter_bit<f::m>, at_el1 != wants(contexts_of(cpu), 3));
  return bits & meaningful_filter_bits(cpu);
}

constexpr unsigned counted_contexts(const profile& cpu, std::uint64_t raw) {
  const std::uint64_t bits = raw & meaningful_filter_bits(cpu);
  const auto set = [bits](std::uint64_t mask) { return (bits & mask) != 0; };
  const auto in = [](unsigned state, unsigned level, bool counts) {
    return counts ? state & context::level(level) : 0;
  };
  using f = filter_field;

  const unsigned counted =
      in(context::secure, 0, !set(filter_bit<f::u>)) |
      in(context::secure, 1, !set(filter_bit<f::p>)) |
      in(context::secure, 2, set(filter_bit<f::sh>) != set(filter_bit<f::nsh>)) |
      in(context::non_secure, 0, set(filter_bit<f::nsu>) == set(filter_bit<f::u>)) |
      in(context::non_secure, 1, set(filter_bit<f::nsk>) == set(filter_bit<f::p>)) |
      in(context::non_secure, 2, set(filter_bit<f::nsh>)) |
      in(context::realm, 0, set(filter_bit<f::rlu>) == set(filter_bit<f::u>)) |
      in(context::realm, 1, set(filter_bit<f::rlk>) == set(filter_bit<f::p>)) |
      in(context::realm, 2, set(filter_bit<f::rlh>) != set(filter_bit<f::nsh>)) |
      in(context::all, 3, set(filter_bit<f::m>) == set(filter_bit<f::p>));
  return counted & contexts_of(cpu);
}

/// The bits that a filter may need, and that this core or this execution state does not have.
constexpr std::uint64_t unreachable_filter_bits(const profile& cpu, bool aarch32) {
  return meaningful_filter_bits(cpu) &
         (~present_bits<filter_register::Layout>(cpu) |
          (aarch32 ? filter_register::Layout::coprocessor.absent : 0));
}

constexpr setup_fault unreachable_fault(const profile& cpu, bool aarch32, std::uint64_t bits) {
  bits &= aarch32 || !cpu.has(feature_bit::v3) ? unreachable_filter_bits(cpu, aarch32) : 0;
  return bits == 0 ? setup_fault::none
                   : first_of(fault_if(!cpu.has(feature_bit::v2), setup_fault::no_filter),
                              fault_if((bits & filter_bit<filter_field::m>) != 0,
                                       setup_fault::secure_el1_with_el3),
                              setup_fault::filter_needs_aarch64);
}

constexpr setup_fault filter_fault(const profile& cpu, unsigned contexts) {
  if (contexts == no_contexts_given) {
    return setup_fault::not_a_filter;
  }
  if ((contexts & contexts_of(cpu)) != 0) {
    return cpu.has(feature_bit::v3) ? setup_fault::none
                                    : unreachable_fault(cpu, true, filter_bits(cpu, contexts));
  }
  return first_of(
      fault_if(contexts == 0, setup_fault::empty_filter),
      fault_if(contexts == (context::secure & context::level(2)), setup_fault::only_secure_el2),
      fault_if((contexts & ~context::realm) == 0, setup_fault::only_realm),
      fault_if(contexts == context::root && cpu.has(feature_bit::el3), setup_fault::only_root),
      setup_fault::only_absent_contexts);
}

/// Linux perf's driver sets P, U and NSH, and no other bit of a filter.
struct perf_levels {
  bool user;
  bool kernel;
  bool hypervisor;

  [[nodiscard]] constexpr unsigned contexts() const {
    return (user ? context::level(0) : 0) | (kernel ? context::level(1) | context::level(3) : 0) |
           (hypervisor ? context::level(2) : 0);
  }
};

constexpr perf_levels levels_of(std::uint64_t type) {
  return {(type & filter_bit<filter_field::u>) == 0, (type & filter_bit<filter_field::p>) == 0,
          (type & filter_bit<filter_field::nsh>) != 0};
}

}  // namespace pmu::detail
