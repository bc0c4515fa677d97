// One step of a program that runs alike on the model and under QEMU.
#pragma once

#include <cstdint>

#include <pmu/cpu/core.hpp>
#include <pmu/cpu/regs.hpp>

namespace program {

namespace regs = pmu::regs;
using pmu::detail::ones;
using pmu::detail::row;

inline constexpr unsigned counters = 6;
inline constexpr std::uint64_t spin_cycles = 101;

/// In the order of `virt::contexts`.
enum class place { secure_el0, secure_el1, non_secure_el0, non_secure_el1, non_secure_el2, el3 };

enum class target {
  pmcr,
  pmcntenset,
  pmcntenclr,
  pmintenset,
  pmintenclr,
  pmovsset,
  pmovsclr,
  pmswinc,
  pmselr,
  pmxevtyper,
  pmxevcntr,
  pmevtyper,
  pmevcntr,
  pmccfiltr,
  pmuserenr,
  mdcr_el2,
  mdcr_el3,
};

enum class action {
  read,
  write,
  spin,  ///< Gives the difference of two reads of PMCCNTR_EL0 that are `spin_cycles` apart.
  wrap,  ///< Writes `value` to PMCCNTR_EL0, spins, and zeroes it.
};

struct step {
  place where;
  action does;
  target what;
  unsigned index;
  std::uint64_t value;  ///< For a read, the bits to compare.
};

/// Calls `use` with a register's type. `Index` is a constant because it is part of an instruction.
template <template <unsigned> class Array, unsigned Index = 0, class Use>
void with_element(unsigned index, Use use) {
  if constexpr (Index <= counters) {
    index == Index ? use(Array<Index>{}) : with_element<Array, Index + 1>(index, use);
  }
}

template <class Use>
void with_register(const step& one, Use use) {
  switch (one.what) {
    case target::pmcr: return use(regs::pmcr_el0);
    case target::pmcntenset: return use(regs::pmcntenset_el0);
    case target::pmcntenclr: return use(regs::pmcntenclr_el0);
    case target::pmintenset: return use(regs::pmintenset_el1);
    case target::pmintenclr: return use(regs::pmintenclr_el1);
    case target::pmovsset: return use(regs::pmovsset_el0);
    case target::pmovsclr: return use(regs::pmovsclr_el0);
    case target::pmswinc: return use(regs::pmswinc_el0);
    case target::pmselr: return use(regs::pmselr_el0);
    case target::pmxevtyper: return use(regs::pmxevtyper_el0);
    case target::pmxevcntr: return use(regs::pmxevcntr_el0);
    case target::pmevtyper: return with_element<regs::pmevtyper_el0_t>(one.index, use);
    case target::pmevcntr: return with_element<regs::pmevcntr_el0_t>(one.index, use);
    case target::pmccfiltr: return use(regs::pmccfiltr_el0);
    case target::pmuserenr: return use(regs::pmuserenr_el0);
    case target::mdcr_el2: return use(regs::mdcr_el2);
    case target::mdcr_el3: return use(regs::mdcr_el3);
  }
}

/// Makes a read or a write on a bare bus, so that no compile-time rule stands in its way.
template <class Bus>
std::uint64_t access(const Bus& bus, const step& one) {
  std::uint64_t result = 0;
  with_register(one, [&](auto which) {
    using layout = typename decltype(which)::Layout;
    if (one.does == action::write) {
      bus.template store<layout>(one.value);
    } else {
      result = bus.template load<layout>() & one.value;
    }
  });
  return result;
}

}  // namespace program
