// What a higher level has hidden stays hidden, on the host model.
#include <doctest/doctest.h>

#include <cstdint>

#include <pmu/access.hpp>
#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/save.hpp>
#include <pmu/total.hpp>

namespace {

using namespace pmu;

constexpr auto both = cycle_counter | counter<0>;

/// The kernel goes through every call that writes PMCR_EL0, and counts while `hidden` runs.
template <class Core, class Context>
void check_kernel_sees(std::uint64_t expected, Core core, host::model& chip, Context hidden) {
  const unit kernel{core, chip.sysreg(el1)};
  chip.enter(non_secure & el1);
  kernel.reset_all();
  kernel.write(regs::pmcr_el0.e(1_c), regs::pmcr_el0.lc(1_c));
  CHECK(kernel.write(regs::pmcr_el0.e(checked(1))) == status::ok);
  total cycles{cycle_counter};
  REQUIRE(cycles.start(kernel, everywhere) == status::ok);
  kernel.configure(counter<0>, event::cpu_cycles, everywhere);
  kernel.start(counter<0>);
  restore(kernel, save(kernel, both));
  restore(kernel, save_all(kernel));

  chip.inject(event::cpu_cycles, 7);
  chip.enter(hidden);
  chip.inject(event::cpu_cycles, 300);
  chip.enter(non_secure & el1);
  CHECK(cycles.read(kernel) == expected);
  CHECK(kernel.read(counter<0>) == expected);
}

template <class Core>
void check_hypervisor(Core core) {
  host::model chip{core};
  const unit hypervisor{core, chip.sysreg(el2)};
  chip.enter(non_secure & el2);
  hide_hypervisor(hypervisor);
  check_kernel_sees(7, core, chip, non_secure & el2);
  chip.enter(non_secure & el2);
  allow_hypervisor_counting(hypervisor);
  check_kernel_sees(307, core, chip, non_secure & el2);
}

template <class Core>
void check_secure_world(Core core) {
  host::model chip{core};
  const unit monitor{core, chip.sysreg(el3)};
  chip.enter(el3);
  hide_secure_world(monitor);
  check_kernel_sees(7, core, chip, secure & el1);
  check_kernel_sees(7, core, chip, el3);
  chip.enter(el3);
  allow_secure_counting(monitor);
  check_kernel_sees(307, core, chip, secure & el1);
}

}  // namespace

TEST_CASE("a hidden hypervisor shows neither events nor cycles") {
  check_hypervisor(pmuv3.with(feature::p1));
  check_hypervisor(pmuv3.with(feature::p5));
}

TEST_CASE("a hidden Secure world shows neither events nor cycles") {
  check_secure_world(cortex_a53);
  check_secure_world(pmuv3.with(feature::p7));
}

TEST_CASE("a write that names DP sets it as told") {
  host::model chip{cortex_a53};
  const unit cpu{cortex_a53, chip.sysreg(el1)};
  cpu.write(regs::pmcr_el0.dp(1_c));
  CHECK(cpu.read(regs::pmcr_el0.dp) == 1);
  cpu.write(regs::pmcr_el0.e(1_c), regs::pmcr_el0.dp(0_c));
  CHECK(cpu.read(regs::pmcr_el0.dp) == 0);
}

TEST_CASE("a hypervisor that starts its own counter does not turn the guest's PMU on") {
  host::model chip{cortex_a53};
  const unit hypervisor{cortex_a53, chip.sysreg(el2)};
  chip.enter(non_secure & el2);
  hypervisor.modify(regs::mdcr_el2.hpmn(4_c));
  hypervisor.configure(counter<0>, event::br_pred, everywhere);
  hypervisor.configure(counter<4>, event::br_pred, everywhere);
  hypervisor.enable(counter<0>);
  hypervisor.start(counter<4>);
  chip.inject(event::br_pred, 5);
  CHECK((hypervisor.read(counter<0>) == 0 && hypervisor.read(counter<4>) == 5));
  hypervisor.start(counter<0> | counter<4>);
  chip.inject(event::br_pred, 2);
  CHECK((hypervisor.read(counter<0>) == 2 && hypervisor.read(counter<4>) == 7));
}
