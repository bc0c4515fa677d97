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

template <filter_field Field>
inline constexpr std::uint64_t filter_bit = mask_in<filter_register::Layout>(Field);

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

PMU_INLINE constexpr bool includes(unsigned contexts, unsigned state, unsigned level) {
  return (contexts & state & context::level(level)) != 0;
}

/// P and U exclude Secure EL1 and EL0, and NSH includes Non-secure EL2. Every other bit says that
/// its context differs from the one of those three at its level, and M that EL3 differs from EL1.
constexpr std::uint64_t filter_bits(const profile& cpu, unsigned contexts) {
  using f = filter_field;
  // Without EL3 there is one security state, and P and U speak for it.
  const unsigned base = cpu.has(feature_bit::el3) ? context::secure : context::non_secure;
  const bool at_el0 = includes(contexts, base, 0);
  const bool at_el1 = includes(contexts, base, 1);
  const bool at_el2 = includes(contexts, context::non_secure, 2);
  std::uint64_t bits = 0;
  bits |= at_el0 ? 0 : filter_bit<f::u>;
  bits |= at_el1 ? 0 : filter_bit<f::p>;
  bits |= at_el2 ? filter_bit<f::nsh> : 0;
  bits |= at_el0 != includes(contexts, context::non_secure, 0) ? filter_bit<f::nsu> : 0;
  bits |= at_el1 != includes(contexts, context::non_secure, 1) ? filter_bit<f::nsk> : 0;
  bits |= at_el0 != includes(contexts, context::realm, 0) ? filter_bit<f::rlu> : 0;
  bits |= at_el1 != includes(contexts, context::realm, 1) ? filter_bit<f::rlk> : 0;
  bits |= at_el2 != includes(contexts, context::realm, 2) ? filter_bit<f::rlh> : 0;
  bits |= at_el2 != includes(contexts, context::secure, 2) ? filter_bit<f::sh> : 0;
  bits |= at_el1 != includes(contexts, contexts_of(cpu), 3) ? filter_bit<f::m> : 0;
  return bits & meaningful_filter_bits(cpu);
}

PMU_INLINE constexpr unsigned context_if(bool counts, unsigned state, unsigned level) {
  return counts ? state & context::level(level) : 0;
}

/// A template, so that a file which reads no filter back only parses it.
template <class Profile = profile>
constexpr unsigned counted_contexts(const Profile& cpu, std::uint64_t raw) {
  using f = filter_field;
  const auto bits = raw & meaningful_filter_bits(cpu);
  const auto u = (bits & filter_bit<f::u>) != 0;
  const auto p = (bits & filter_bit<f::p>) != 0;
  const auto nsh = (bits & filter_bit<f::nsh>) != 0;
  unsigned counted = 0;
  counted |= context_if(!u, context::secure, 0);
  counted |= context_if(!p, context::secure, 1);
  counted |= context_if(((bits & filter_bit<f::sh>) != 0) != nsh, context::secure, 2);
  counted |= context_if(((bits & filter_bit<f::nsu>) != 0) == u, context::non_secure, 0);
  counted |= context_if(((bits & filter_bit<f::nsk>) != 0) == p, context::non_secure, 1);
  counted |= context_if(nsh, context::non_secure, 2);
  counted |= context_if(((bits & filter_bit<f::rlu>) != 0) == u, context::realm, 0);
  counted |= context_if(((bits & filter_bit<f::rlk>) != 0) == p, context::realm, 1);
  counted |= context_if(((bits & filter_bit<f::rlh>) != 0) != nsh, context::realm, 2);
  counted |= context_if(((bits & filter_bit<f::m>) != 0) == p, context::all, 3);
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
