// What shows that a counter counts the event that was asked for, and that its 0 is true.
#pragma once

#include <cstdint>

#include <pmu/bus/sysreg.hpp>
#include <pmu/cpu/detail/midr.hpp>
#include <pmu/cpu/detail/trial_increment.hpp>
#include <pmu/plan/detail/revision.hpp>
#include <pmu/source/detail/claims.hpp>
#include <pmu/source/source.hpp>

namespace pmu::detail {

/// EL0 cannot read MIDR_EL1, but before PMUv3p7 the PMU names its core too.
template <class Core, class Bus>
answer is_planned_core([[maybe_unused]] const unit<Core, Bus>& cpu) {
  constexpr describe::core_identity named = model_of<Core>::facts.identity;
  constexpr unsigned idcode = model_of<Core>::facts.idcode;
  if constexpr (level_of<Bus> > 0 || named.part == 0) {
    std::uint64_t midr = 0;
    if constexpr (named.part != 0) {
      midr = bits_of<regs::midr_el1_t>(cpu);
    }
    return is_model(named, midr) ? answer::yes : answer::no;
  } else {
    const std::uint64_t found =
        row<decltype(pmcr_of<Core>)::idcode>::from(cpu.read(regs::pmcr_el0).bits());
    if (idcode == 0 || found == 0) {
      return answer::unknown;
    }
    return found == idcode ? answer::yes : answer::no;
  }
}

/// At EL0 it is believed.
template <class Core, class Bus>
bool has_el3([[maybe_unused]] const unit<Core, Bus>& cpu) {
  if constexpr (level_of<Bus> == 0 || level_of<Bus> == 3 || !Core::has(feature::el3)) {
    return true;
  } else if constexpr (is_aarch32<Bus> || !Core::has(feature::v3)) {
    return cpu.read(regs::id_pfr1_el1.security) != 0;
  } else {
    using features = regs::id_aa64pfr0_el1_t;
    return (bits_of<features>(cpu) & mask_in<features::Layout>(features::Layout::Field::el3)) != 0;
  }
}

/// Why what the counter counts is not what the plan means, or `ok`.
template <class Core, class Bus>
status mismatch(const claims<Core, Bus>& held, const planned_count& one, claim at) {
  // Without EL3 these two do nothing, and the other bits then select the opposite.
  const std::uint64_t states =
      one.type & (filter_bit<filter_field::nsk> | filter_bit<filter_field::nsu>);
  if (at.how == claim::none) {
    return status::counter_in_use;
  }
  if (states != 0 && (!has_el3(held.cpu()) || (states & ~held.type(at.slot)) != 0)) {
    return status::feature_missing;
  }
  return one.needs_core && is_planned_core(held.cpu()) == answer::no ? status::other_core
                                                                     : status::ok;
}

/// Those that hold whatever was counted.
template <class Core, class Bus>
unsigned lasting_caveats(const claims<Core, Bus>& held, const planned_count& one, claim at) {
  const unit<Core, Bus>& cpu = held.cpu();
  const std::uint64_t kept = held.type(at.slot);
  unsigned caveats = one.has_erratum ? flag(caveat::erratum) : 0;
  // The hardware only drops bits, so any other is a handler's doing.
  caveats |= (kept & ~one.type) != 0 ? flag(caveat::disturbed) : 0;
  if (at.slot != cycle_slot) {
    if ((kept & wide_events) != one.number() || is_absent(cpu, one.number())) {
      caveats |= flag(caveat::not_implemented);
    } else if (!(Core::has(feature::v3) && is_covered_by_pmceid(one.number())) &&
               !(one.is_listed && is_planned_core(cpu) == answer::yes)) {
      caveats |= doubtful_event;
    }
  }
  if constexpr (level_of<Bus> == 0) {
    const bool may_differ = one.needs_core && is_planned_core(cpu) == answer::unknown;
    caveats |= may_differ ? flag(caveat::unconfirmed) : 0;
  }
  constexpr unsigned fixed_in = model_of<Core>::facts.overcount_fixed_in;
  if constexpr (fixed_in != 0 && level_of<Bus> > 0) {
    constexpr describe::core_identity named = model_of<Core>::facts.identity;
    caveats |= revision_caveats(one.revision_flags(),
                                revision_flags_in(bits_of<regs::midr_el1_t>(cpu), named, fixed_in));
  } else if constexpr (fixed_in != 0) {
    caveats |= revision_caveats(one.revision_flags(), either_revision);
  }
  return caveats;
}

/// Whether the cycle counter advances here: as it is if it is shared, and else under no filter.
template <class Core, class Bus>
PMU_INLINE bool cycles_advance(const claims<Core, Bus>& held, claim at) {
  const unit<Core, Bus>& cpu = held.cpu();
  const std::uint64_t before = slots<Core, Bus>::count(cpu.bus(), cycle_slot);
  cpu.synchronize();
  if (at.how != claim::shared) {
    slots<Core, Bus>::set_type(cpu.bus(), cycle_slot, context_set<Core>{everywhere}.bits());
    cpu.synchronize();
    cpu.enable(held.set_of(1U << cycle_slot));
    cpu.synchronize();
    cpu.stop(held.set_of(1U << cycle_slot));
    slots<Core, Bus>::set_type(cpu.bus(), cycle_slot, held.type(cycle_slot));
  }
  return slots<Core, Bus>::count(cpu.bus(), cycle_slot) != before;
}

/// Whether a counter that has not moved could have: 0, `blocked` or `doubtful_filter`. One that was
/// taken must be stopped. A shared one must not pause, so another stands in for its trial.
template <class Core, class Bus>
unsigned judge_zero(const claims<Core, Bus>& held, const planned_count& one, claim at) {
  const unit<Core, Bus>& cpu = held.cpu();
  constexpr unsigned level = level_of<Bus>;
  constexpr unsigned here = contexts_of(profile_of<Core>) & context::level(level);
  const bool is_cycles = at.slot == cycle_slot;
  if constexpr (is_same<Bus, sysreg_bus<level>>) {
    if (is_cycles) {
      const bool is_excused = at.how == claim::shared && (here & one.excluded) != 0;
      return is_excused || cycles_advance(held, at) ? doubtful_filter : flag(caveat::blocked);
    }
  } else if (is_cycles) {
    // A model's clock moves only when it is told to, so there must be a control that can stop it.
    constexpr unsigned stoppable = level >= 2 ? context::all : context::secure;
    if ((here & stoppable & ~unsigned{one.excluded}) != 0 &&
        (Core::has(feature::p5) || cpu.read(regs::pmcr_el0.dp) != 0)) {
      return flag(caveat::blocked);
    }
    if ((here & one.excluded) == 0) {
      return 0;
    }
  }
  const std::uint64_t spare = at.how == claim::shared || is_cycles
                                  ? stand_ins(cpu, at.slot, held.taken())
                                  : bit_of(at.slot);
  if (spare == 0) {
    return doubtful_filter;
  }
  if (takes_an_increment(cpu, lowest_slot(spare), context_set<Core>{Core{}, one.type})) {
    return 0;
  }
  return is_cycles || takes_an_increment(cpu, lowest_slot(spare), context_set<Core>{everywhere})
             ? doubtful_filter
             : flag(caveat::blocked);
}

}  // namespace pmu::detail
