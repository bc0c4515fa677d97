// Constant calls that make one register write, spelled in every way, for a limit that holds at -O0.
#include <gic_pmu/gic_pmu.hpp>
#include <pmu/access.hpp>
#include <pmu/am62l.hpp>
#include <pmu/cores.hpp>
#include <pmu/setup.hpp>

#include "../examples/demo_chip/generated/demo.hpp"

using namespace pmu;

constexpr auto user = non_secure & el0;
constexpr auto control = regs::pmcr_el0;
constexpr auto running = control.e(1_c) | control.dp(0_c) | control.lc(1_c);
constexpr auto running_value = value_of(running);

// clang-format off
#define CALLS                                                                                       \
  void named_filter() { cpu.configure(counter<2>, event::l1d_cache_refill, user); }                  \
  void filter_in_place() { cpu.configure(counter<2>, event::l1d_cache_refill, non_secure & el0); }   \
  void long_filter() { cpu.configure(counter<2>, event::br_pred, (non_secure & ~el2) | (secure & el1)); } \
  void event_by_number() { cpu.configure(counter<2>, raw_event(0x1B_c), user); }                     \
  void cycle_filter() { cpu.configure(cycle_counter, el0 | el1); }                                   \
  void two_fields() { cpu.write(control.e(1_c), control.dp(1_c)); }                                  \
  void four_fields() { cpu.write(control.e(1_c), control.p(1_c), control.c(1_c), control.dp(1_c)); } \
  void six_fields() { cpu.write(control.e(1_c), control.p(1_c), control.c(1_c), control.d(0_c), control.dp(1_c), control.lc(1_c)); } \
  void joined_fields() { cpu.write(control.e(1_c) | control.p(1_c) | control.dp(1_c)); }             \
  void named_fields() { cpu.write(running); }                                                        \
  void named_value() { cpu.write(running_value); }                                                   \
  void value_in_place() { cpu.write(value_of(control.e(1_c), control.lc(1_c))); }                    \
  void reset() { cpu.reset(counter<5>); }                                                            \
  void preload() { cpu.preload(counter<2>, 1000_c); }                                                \
  void period() { cpu.preload(counter<2>, overflow_after(100'000_c)); }                              \
  void enable_one() { cpu.enable(counter<2>); }                                                      \
  void enable_four() { cpu.enable(counter<0> | counter<1> | counter<2> | cycle_counter); }           \
  void enable_all() { cpu.enable(all_counters(cortex_a53)); }                                        \
  void disable() { cpu.disable(counter<2> | cycle_counter); }                                        \
  void clear_overflows() { cpu.clear_overflows(counter<2> | cycle_counter); }                        \
  void enable_interrupts() { cpu.enable_interrupts(counter<2> | cycle_counter); }                    \
  void increment() { cpu.increment(counter<0> | counter<1>); }

namespace system_registers {
constexpr unit cpu{cortex_a53, sysreg(el1)};
constexpr unit later{pmuv3.with(feature::th, feature::icntr), sysreg(el2)};
CALLS
void reset_cycles() { cpu.reset(cycle_counter); }
void reset_set() { later.reset(counter<0> | counter<1> | instruction_counter); }
void threshold() { later.configure(counter<2>, cycles_where(event::inst_retired >= 2_c), user); }
void grant_el0() { grant(cpu, el0_may::read_cycles | el0_may::read_events); }
void unit_in_place() { unit{cortex_a53, sysreg(el1)}.enable(counter<2>); }
}  // namespace system_registers

namespace external_block {
constexpr unit cpu{cortex_a53, mmio(0x7'3003'0000_c)};
CALLS
}  // namespace external_block

namespace gic {
constexpr gic_pmu::unit frame{mmio(0x2F00'0000_c)};
void enable() { frame.enable(gic_pmu::counter<1> | gic_pmu::counter<40>); }
void reset() { frame.reset(gic_pmu::counter<1>); }
}  // namespace gic

namespace vendor {
using namespace demo::regs;
void number() { demo::uart0.write(uart0::control.divider(26_c)); }
void names() { demo::gpio.write(gpio::function.pin<2>.uart, gpio::function.pin<3>.uart); }
void one_step() { apply(setup(step::write(demo::uart0, uart0::control.divider(26_c)))); }
}  // namespace vendor
// clang-format on
