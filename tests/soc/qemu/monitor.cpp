// A monitor that imitates TF-A in one thing: each exit from EL3 loads MDCR_EL3 from the saved
// context of the world that it enters. It is not TF-A.
#include <pmu/am62l.h>

#include <pmu/access.hpp>
#include <pmu/am62l.hpp>

#include "check.hpp"

extern "C" {
#include "tf_a/stand_in/context.h"
#include "tf_a/stand_in/lib/el3_runtime/context_mgmt.h"

void allow_secure_counting(unsigned world);
am62l_pmu_status count_at_el3(void (*work)(), unsigned long long* count);
}

namespace {

constexpr pmu::unit monitor{pmu::cortex_a53, pmu::sysreg(pmu::el3)};
constexpr pmu::unit kernel{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr u_register_t secure_debug_disabled = 1U << 16;  // SDD, which is not the PMU's.

el3_state_t contexts[2];

u_register_t& saved_mdcr(unsigned world) { return read_ctx_reg(&contexts[world], CTX_MDCR_EL3); }

/// Runs a world's kernel, which comes back with an SMC.
template <class Work>
void exit_to(unsigned world, Work work) {
  asm volatile("msr mdcr_el3, %0; isb" : : "r"(saved_mdcr(world)));
  virt::run_in(world == SECURE ? virt::secure_el1 : virt::non_secure_el1, work);
}

void boot() { saved_mdcr(SECURE) = saved_mdcr(NON_SECURE) = secure_debug_disabled; }

std::uint64_t nops_counted() {
  unsigned long long full = 0;
  unsigned long long empty = 0;
  check::that(count_at_el3([] { NOPS(1000); }, &full) == AM62L_PMU_OK);
  check::that(count_at_el3([] {}, &empty) == AM62L_PMU_OK);
  return full - empty;
}

std::uint64_t nops_in_next_call_from(unsigned world) {
  exit_to(world, [] {});
  return nops_counted();
}

std::uint64_t nops_in_secure_world() {
  std::uint64_t count = 0;
  exit_to(SECURE, [&] { count = nops_counted(); });
  return count;
}

void the_live_write_is_undone() {
  boot();
  pmu::allow_secure_counting(monitor);
  check::equal(nops_counted(), 1000);
  check::equal(nops_in_next_call_from(NON_SECURE), 0);
}

void the_recipe_lasts() {
  boot();
  allow_secure_counting(NON_SECURE);
  check::equal(saved_mdcr(NON_SECURE), secure_debug_disabled | 1U << 17);
  check::equal(nops_in_next_call_from(NON_SECURE), 1000);
  check::equal(nops_in_secure_world(), 0);
  check::equal(nops_in_next_call_from(NON_SECURE), 1000);
  allow_secure_counting(SECURE);
  check::equal(nops_in_secure_world(), 1000);
}

void the_pure_forms_serve_cpp() {
  boot();
  u_register_t& saved = saved_mdcr(NON_SECURE);
  saved = pmu::allow_secure_counting(pmu::cortex_a53, saved);
  check::equal(nops_in_next_call_from(NON_SECURE), 1000);
  saved = pmu::hide_secure_world(pmu::cortex_a53, saved);
  check::equal(nops_in_next_call_from(NON_SECURE), 0);
  check::equal(saved, secure_debug_disabled);
}

void the_kernel_keeps_its_counter() {
  boot();
  allow_secure_counting(NON_SECURE);
  exit_to(NON_SECURE, [] {
    kernel.configure(pmu::counter<0>, pmu::event::sw_incr, pmu::everywhere);
    kernel.preload(pmu::counter<0>, pmu::constant<40>);
    kernel.start(pmu::counter<0>);
    kernel.increment(pmu::counter<0>);
  });
  check::equal(nops_counted(), 1000);
  exit_to(NON_SECURE, [] { kernel.increment(pmu::counter<0>); });
  unsigned long long count = 0;
  const auto work = [] { monitor.increment(pmu::counter<0>); };
  check::that(count_at_el3(work, &count) == AM62L_PMU_OK);
  monitor.start(pmu::all_counters(pmu::cortex_a53));
  check::that(count_at_el3(work, &count) == AM62L_PMU_COUNTER_IN_USE);
  check::equal(monitor.read(pmu::counter<0>), 44);
}

}  // namespace

extern "C" void* cm_get_context(unsigned world) { return &contexts[world]; }

int virt::main() {
  monitor.reset_all();
  the_live_write_is_undone();
  the_recipe_lasts();
  the_pure_forms_serve_cpp();
  the_kernel_keeps_its_counter();
  return check::verdict();
}
