// Access control, seen from the levels that it binds.
#include <pmu/access.hpp>
#include <pmu/cores.hpp>
#include <pmu/probe.hpp>

#include "check.hpp"

namespace {

using namespace pmu;

constexpr unit monitor{cortex_a53, sysreg(el3)};
constexpr unit kernel{cortex_a53, sysreg(el1)};
constexpr unit user{cortex_a53, sysreg(el0)};
constexpr unsigned trapped_register_access = 0x18;

template <class Function>
bool traps(const virt::context& where, Function function) {
  const virt::outcome result = virt::try_in(where, function);
  return result.trapped() && check::equal(result.exception_class(), trapped_register_access);
}

void el0_does_only_what_it_is_granted() {
  std::uint64_t seen = 0;
  const auto read_event = [&] { seen = user.read(counter<1>); };
  const auto read_cycles = [&] { seen = user.read(cycle_counter); };
  const auto write = [] { user.reset(counter<1>); };
  kernel.preload(counter<1>, 42_c);

  grant(kernel, el0_may::do_nothing);
  check::that(traps(virt::non_secure_el0, read_event));
  grant(kernel, el0_may::read_events);
  check::that(!traps(virt::non_secure_el0, read_event));
  check::equal(seen, 42);
  check::that(traps(virt::non_secure_el0, read_cycles));
  check::that(traps(virt::non_secure_el0, write));
  grant(kernel, el0_may::do_everything);
  check::that(!traps(virt::non_secure_el0, write));
}

void higher_levels_trap_and_split() {
  const auto control = [] { static_cast<void>(kernel.read(regs::pmcr_el0)); };
  const auto count = [] { static_cast<void>(kernel.read(counter<0>)); };
  trap_to_el2(monitor, guest_traps::control_register);
  check::that(!traps(virt::non_secure_el1, count));  // QEMU 7.2 ignores TPMCR itself.
  trap_to_el2(monitor, guest_traps::all);
  check::that(traps(virt::non_secure_el1, count));
  trap_to_el2(monitor, guest_traps::none);
  trap_to_el3(monitor, true);
  check::that(traps(virt::non_secure_el2, count));
  trap_to_el3(monitor, false);
  check::that(!traps(virt::non_secure_el1, control));

  split_counters(monitor, 4_c);
  virt::run_in(virt::non_secure_el1, [] {
    check::that(probe(kernel).verdict == status::too_few_counters);
    check::that(probe(unit{cortex_a53.with_counters(4_c), sysreg(el1)}).verdict == status::ok);
  });
}

void the_hidden_secure_world_advances_nothing() {
  const auto advances = [](auto which) {
    const std::uint64_t before = monitor.read(which);
    virt::run_in(virt::secure_el1, [] { __asm__ volatile(".rept 100; nop; .endr"); });
    return monitor.read(which) != before;
  };
  monitor.configure(counter<0>, event::inst_retired, everywhere);
  monitor.configure(cycle_counter, everywhere);
  monitor.start(counter<0> | cycle_counter);
  allow_secure_counting(monitor);
  check::that(advances(counter<0>) && advances(cycle_counter));
  hide_secure_world(monitor);
  check::that(!advances(counter<0>) && !advances(cycle_counter));

  // P12: the Non-secure world clears DP, and only the entry helper stops the leak.
  virt::run_in(virt::non_secure_el1, [] { kernel.modify(regs::pmcr_el0.dp(0_c)); });
  check::that(advances(cycle_counter));
  const saved_control theirs = enter_secure_world(monitor);
  check::that(!advances(cycle_counter));
  const std::uint64_t cycles = monitor.read(cycle_counter);
  leave_secure_world(monitor, theirs);
  check::equal(monitor.read(regs::pmcr_el0.dp), 0);
  check::that(monitor.read(cycle_counter) >= cycles);
}

}  // namespace

int virt::main() {
  monitor.reset_all();
  el0_does_only_what_it_is_granted();
  // QEMU counts Secure events only on a machine without EL2.
  if (exists(non_secure_el2)) {
    higher_levels_trap_and_split();
  } else {
    the_hidden_secure_world_advances_nothing();
  }
  return check::verdict();
}
