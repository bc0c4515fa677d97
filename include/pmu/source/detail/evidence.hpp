// After a window: each count, and whether it can be trusted.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/bus/sysreg.hpp>
#include <pmu/cpu/detail/implemented.hpp>
#include <pmu/cpu/detail/trial_increment.hpp>
#include <pmu/source/detail/claims.hpp>
#include <pmu/measure/window.hpp>

namespace pmu::detail {

/// Whether the cycle counter, which must be stopped and ours, advances here under no filter.
template <class Core, class Bus>
bool cycles_advance(const unit<Core, Bus>& cpu, std::uint64_t filter) {
  const std::uint64_t before = cpu.read(cycle_counter);
  cpu.configure(cycle_counter, everywhere);
  count_during(cpu, cycle_counter, [] {});
  slots<Core, Bus>::set_type(cpu.bus(), cycle_slot, filter);
  return cpu.read(cycle_counter) != before;
}

/// Of a cycle counter that did not move: whether something other than its filter held it.
template <class Core, class Bus>
bool cycles_are_blocked(const unit<Core, Bus>& cpu, const planned_count& one, const placement& at) {
  constexpr unsigned level = level_of<Bus>;
  const unsigned here = contexts_of(profile_of<Core>) & context::level(level) & ~one.excluded;
  if constexpr (std::is_same_v<Bus, sysreg_bus<level>>) {
    return at.use == placement::shared ? here != 0 : !cycles_advance(cpu, at.type);
  } else {
    // A model's clock moves only when it is told to, so there must be a control that can stop it.
    constexpr unsigned stoppable = level >= 2 ? context::all : context::secure;
    return (here & stoppable) != 0 && (Core::has(feature::p5) || cpu.read(regs::pmcr_el0.dp) != 0);
  }
}

/// The caveat of a count of 0. A shared counter must not pause, so one that was `taken` stands in.
template <class Core, class Bus>
unsigned judge_zero(const unit<Core, Bus>& cpu, const planned_count& one, const placement& at,
                    std::uint64_t taken) {
  if (at.slot == cycle_slot) {
    return cycles_are_blocked(cpu, one, at) ? flag(caveat::blocked) : 0;
  }
  const std::uint64_t spare =
      at.use == placement::taken ? bit_of(at.slot) : stand_ins(cpu, at.slot, taken);
  if (spare == 0) {
    return flag(caveat::unconfirmed);
  }
  return takes_an_increment(cpu, lowest_slot(spare), context_set<Core>{everywhere})
             ? 0
             : flag(caveat::blocked);
}

/// Completes the count of a placed count, and returns its caveat about a wrap or a rival, if any.
template <class Core, class Bus>
unsigned finish_count(const unit<Core, Bus>& cpu, tally& into) {
  using access = slots<Core, Bus>;
  const placement& at = into.place;
  constexpr std::uint64_t range = access::largest(0) + 1;
  const std::uint64_t flags = cpu.overflows().bits();
  const std::uint64_t low = access::count(cpu.bus(), at.slot);
  into.gross += at.is_read ? 0 : low;

  if constexpr (!Core::has(feature::v3)) {
    if (at.slot == cycle_slot && at.use == placement::shared) {
      // Its flag is its owner's, and a profiler moves its own counter back.
      const bool flagged = (flags & cycle_counter_bit) != 0;
      if (!flagged && static_cast<std::int64_t>(into.gross) < 0) {
        return flag(caveat::disturbed);
      }
      into.gross %= range;
      return flagged || low - into.gross >= profiler_origin ? flag(caveat::may_have_wrapped) : 0;
    }
  }

  // 64 bits cannot wrap in practice, and the hardware may have them though the profile does not.
  const bool wide = access::largest(at.slot) + 1 == 0 || low > access::largest(at.slot);
  const bool carries = at.chained && !wide && !is_absent(cpu, chain_number);
  if (!wide && (flags & bit_of(at.slot + (carries ? 1U : 0U))) != 0) {
    return flag(caveat::wrapped);
  }
  if (carries) {
    const std::uint64_t high = access::count(cpu.bus(), at.slot + 1U);
    if (high < narrow_origin ||
        (access::type(cpu.bus(), at.slot + 1U) & wide_events) != chain_number) {
      return flag(caveat::disturbed);
    }
    into.gross += (high - narrow_origin) * range;
  }
  return static_cast<std::int64_t>(into.gross) < 0 ? flag(caveat::disturbed) : 0;
}

template <class Core, class Bus>
bool kept_its_set_up(const unit<Core, Bus>& cpu, const placement& at) {
  const std::uint64_t ours = globally_enabled(cpu) & ~visible_interrupts(cpu);
  return at.ran_to_the_end && (at.counters() & ~ours) == 0 &&
         slots<Core, Bus>::type(cpu.bus(), at.slot) == at.type &&
         (at.slot != cycle_slot || !divides_cycles(cpu));
}

/// EL0 cannot read MIDR_EL1.
template <class Core, class Bus>
unsigned read_revision_flags([[maybe_unused]] const unit<Core, Bus>& cpu) {
  if constexpr (level_of<Bus> > 0) {
    return revision_flags_in<model_of<Core>>(cpu.read(regs::midr_el1).bits());
  } else {
    return either_revision;
  }
}

/// Those that hold whatever was counted.
template <class Core, class Bus>
unsigned lasting_caveats(const unit<Core, Bus>& cpu, const planned_count& one,
                         const placement& at) {
  const bool absent = at.slot != cycle_slot && is_absent(cpu, one.number());
  const unsigned caveats =
      (absent ? flag(caveat::not_implemented) : 0) | (one.has_erratum ? flag(caveat::erratum) : 0);
  if constexpr (model_of<Core>::facts.overcount_fixed_in != 0) {
    if (one.revision_flags() != 0) {
      return caveats | revision_caveats(one.revision_flags(), read_revision_flags(cpu));
    }
  }
  return caveats;
}

inline std::uint64_t taken_by(const tally* tallies, unsigned count) {
  std::uint64_t taken = 0;
  for (const tally* one = tallies; one != tallies + count; ++one) {
    taken |= one->place.use == placement::taken ? one->place.counters() : 0;
  }
  return taken;
}

template <class Core, class Bus>
[[gnu::noinline]] status judge_counts(unit<Core, Bus> cpu, pass_counts counts, tally* into) {
  const std::uint64_t taken = taken_by(into, counts.count);
  status outcome = status::ok;
  for (const planned_count& one : counts) {
    const placement& at = into->place;
    if (at.use == placement::missing) {
      into->caveats = flag(caveat::not_measured);
      outcome = status::counter_in_use;
    } else {
      unsigned caveats = kept_its_set_up(cpu, at) ? finish_count(cpu, *into)  //
                                                  : flag(caveat::disturbed);
      if (caveats == flag(caveat::disturbed)) {
        into->gross = 0;
        outcome = outcome == status::ok ? status::counter_disturbed : outcome;
      } else if (is_frozen(cpu)) {
        caveats |= flag(caveat::blocked);
      } else if (caveats == 0 && into->gross == 0) {
        caveats = judge_zero(cpu, one, at, taken);
      }
      into->caveats = caveats | lasting_caveats(cpu, one, at);
    }
    ++into;
  }
  return outcome;
}

}  // namespace pmu::detail
