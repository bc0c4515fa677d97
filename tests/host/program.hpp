// Seeded random programs. They stay away from what QEMU gets wrong, and each such place says so.
#pragma once

#include <cstdint>

#include "step.hpp"

namespace program {

inline constexpr unsigned seeds = 40;
inline constexpr unsigned random_steps = 300;

struct machine {
  bool has_el2;
  bool has_p5;
};

/// Hands each step of one program to `Run`. No step depends on the result of another.
template <class Run>
class writer {
 public:
  writer(machine on, std::uint64_t seed, Run run) : on_{on}, random_{seed}, run_{run} {}

  void write_all() {
    initialise();
    for (unsigned i = 0; i < random_steps; ++i) {
      below(8) == 0 ? change_a_control() : visit();
    }
    for (unsigned n = 0; n < counters; ++n) {
      run_({place::el3, action::read, target::pmevcntr, n, all});
    }
    run_({place::el3, action::read, target::pmovsclr, 0, all});
  }

 private:
  static constexpr std::uint64_t all = ~std::uint64_t{0};

  std::uint64_t bits() {  // SplitMix64
    std::uint64_t mixed = random_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }
  unsigned below(unsigned limit) { return static_cast<unsigned>(bits() % limit); }
  std::uint64_t few_bits() {
    const std::uint64_t half = bits();
    return half & bits();
  }

  template <const auto&... Fields>
  std::uint64_t one_in(unsigned times, bool present = true) {
    std::uint64_t chosen = 0;
    ((chosen |= below(times) == 0 ? row<Fields>::mask : 0), ...);
    return present ? chosen : 0;
  }

  // QEMU keeps bits that a core lacks, so none is written.
  std::uint64_t filter() {
    using f = regs::pmccfiltr_el0_t;
    const std::uint64_t below_el2 = one_in<f::p, f::u, f::nsk, f::nsu, f::m>(3);
    return below_el2 | one_in<f::nsh>(2, on_.has_el2);
  }

  // Mostly SW_INCR, and else an event that never happens.
  std::uint64_t type() {
    const std::uint64_t where = filter();
    return where | (below(8) == 0 ? 0x03 : 0);
  }

  std::uint64_t count() {
    const std::uint64_t near_wrap = ones(32) - below(3);
    const std::uint64_t choices[] = {near_wrap, near_wrap | all << 32, near_wrap | bits() << 32,
                                     bits()};
    return choices[below(4)] & (on_.has_p5 ? all : ones(32));
  }

  // D is left out, since the phase of its divider is unspecified.
  std::uint64_t control(bool may_reset) {
    using r = regs::pmcr_el0_t;
    std::uint64_t value = row<r::e>::mask ^ one_in<r::e>(6);
    value |= one_in<r::dp, r::lc, r::x>(2);
    value |= one_in<r::lp>(2, on_.has_p5);
    return value | one_in<r::p, r::c>(8, may_reset);
  }

  void at_el3(target what, std::uint64_t value, unsigned index = 0) {
    run_({place::el3, action::write, what, index, value});
  }

  void initialise() {
    at_el3(target::pmcr, row<regs::pmcr_el0_t::c>::mask);
    set_monitor();
    set_hypervisor();
    for (unsigned n = 0; n < counters; ++n) {
      at_el3(target::pmevtyper, type(), n);
      at_el3(target::pmevcntr, count(), n);
    }
    at_el3(target::pmccfiltr, filter());
    at_el3(target::pmselr, selected_ = 0);
    set_grants();
    at_el3(target::pmintenclr, all);
    at_el3(target::pmovsclr, all);
    at_el3(target::pmcntenset, all);
    at_el3(target::pmcr, control(false));
  }

  void set_monitor() {
    using r = regs::mdcr_el3_t;
    std::uint64_t value = row<r::spme>::mask ^ one_in<r::spme>(3);
    value |= monitor_trap_ = one_in<r::tpm>(12);
    at_el3(target::mdcr_el3, value | one_in<r::sccd>(4, on_.has_p5));
  }

  void set_hypervisor() {
    using r = regs::mdcr_el2_t;
    if (on_.has_el2) {
      guest_counters_ = below(2) == 0 ? counters : 1 + below(counters);
      std::uint64_t value = guest_counters_ | (row<r::hpme>::mask ^ one_in<r::hpme>(3));
      value |= hypervisor_trap_ = one_in<r::tpm>(12);  // QEMU ignores TPMCR.
      at_el3(target::mdcr_el2, value | one_in<r::hpmd, r::hccd, r::hlp>(3, on_.has_p5));
    }
  }

  void set_grants() { at_el3(target::pmuserenr, possible_grants_ = below(16)); }

  void change_a_control() {
    switch (below(4)) {
      case 0: return set_monitor();
      case 1: return set_hypervisor();
      case 2: return set_grants();
      default: return at_el3(target::pmselr, selected_ = below(4) == 0 ? 31 : below(counters));
    }
  }

  void visit() {
    auto where = static_cast<place>(below(6));
    if (where == place::non_secure_el2 && !on_.has_el2) {
      where = place::non_secure_el1;
    }
    // What SW, CR or ER grants to EL0 escapes TPM under QEMU.
    if ((monitor_trap_ | hypervisor_trap_) != 0 &&
        (possible_grants_ & ~row<regs::pmuserenr_el0_t::en>::mask) != 0 &&
        (where == place::secure_el0 || where == place::non_secure_el0)) {
      where = place::non_secure_el1;
    }
    const unsigned kind = below(16);
    if (kind < 5) {
      // On a machine with EL2, QEMU stops the event counters in Secure EL0 and EL1.
      where = on_.has_el2 && where <= place::secure_el1 ? place::non_secure_el1 : where;
      run_({where, action::write, target::pmswinc, 0, ~few_bits() & reach(where)});
    } else if (kind < 7) {
      run_({where, action::spin, target::pmcr, 0, all});
    } else if (kind == 7) {
      run_({where, action::wrap, target::pmcr, 0, (below(2) == 0 ? all : ones(32)) - 50});
    } else {
      touch_a_register(where, kind < 12 ? action::read : action::write);
    }
  }

  // QEMU lets a guest reach the hypervisor's counters.
  [[nodiscard]] std::uint64_t reach(place where) const {
    const bool guest = where == place::non_secure_el0 || where == place::non_secure_el1;
    return guest ? ~(ones(counters) & ~ones(guest_counters_)) : all;
  }

  void touch_a_register(place where, action does) {
    const std::uint64_t reached = reach(where);
    const unsigned index = below(counters + 1);  // The last does not exist.
    auto what = static_cast<target>(below(static_cast<unsigned>(target::mdcr_el2)));
    const bool selects = what == target::pmxevtyper || what == target::pmxevcntr;
    if ((reached >> (selects ? selected_ : index) & 1) == 0 ||
        (what == target::pmxevcntr && selected_ >= counters)) {
      what = target::pmovsclr;
    }
    if (does == action::read) {
      return run_({where, does, what, index, compared_bits(what, reached)});
    }
    what = what == target::pmswinc ? target::pmevcntr : what;  // `visit` makes those.
    run_({where, does, what, index, value_for(what, reached)});
  }

  [[nodiscard]] std::uint64_t compared_bits(target what, std::uint64_t reached) const {
    using r = regs::pmcr_el0_t;
    if (what == target::pmcr) {  // `max` is no named core.
      return on_.has_p5 ? ~(row<r::imp>::mask | row<r::idcode>::mask) : all;
    }
    return what <= target::pmovsclr ? reached : all;
  }

  std::uint64_t value_for(target what, std::uint64_t reached) {
    switch (what) {
      case target::pmcr: return control(reached == all);
      case target::pmcntenclr:
      case target::pmovsset: return few_bits() & reached;
      case target::pmselr: return selected_;  // A write that trapped would leave it unknown here.
      case target::pmxevtyper: return selected_ < counters ? type() : filter();
      case target::pmevtyper: return type();
      case target::pmccfiltr: return filter();
      case target::pmxevcntr:
      case target::pmevcntr: return count();
      case target::pmuserenr: return possible_grants_ |= 1U << below(4);
      default: return bits() & reached;
    }
  }

  machine on_;
  std::uint64_t random_;
  Run run_;
  unsigned guest_counters_ = counters;
  unsigned selected_ = 0;
  unsigned possible_grants_ = 0;
  std::uint64_t monitor_trap_ = 0;
  std::uint64_t hypervisor_trap_ = 0;
};

}  // namespace program
