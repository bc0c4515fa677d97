// AArch64's system registers, and set-ups with barriers and waits.
#include <pmu/aarch64.hpp>
#include <pmu/setup.hpp>

#include "../../examples/demo_chip/generated/demo.hpp"
#include "by_hand.hpp"
#include "pair.hpp"

using namespace pmu::aarch64::regs;
namespace aarch64 = pmu::aarch64;
namespace step = pmu::step;

namespace {
constexpr auto core = aarch64::core.on(pmu::sysreg(pmu::el1));

constexpr std::uint64_t sctlr_res1 = 0x30D0'0800;
constexpr std::uint64_t sctlr_m = 1 << 0;
constexpr std::uint64_t sctlr_c = 1 << 2;
constexpr std::uint64_t sctlr_i = 1 << 12;
}  // namespace

namespace system_write {
void library() { core.write(sctlr_el1.i(1_c)); }
void by_hand() {
  WRITE_SYSREG(sctlr_el1, sctlr_res1 | sctlr_i);
  ISB();
}
}  // namespace system_write
PAIR(system_write, numbers);

namespace system_modify {
void library() { core.modify(sctlr_el1.c(1_c), sctlr_el1.i(1_c)); }
void by_hand() {
  WRITE_SYSREG(sctlr_el1, READ_SYSREG(sctlr_el1) | sctlr_c | sctlr_i);
  ISB();
}
}  // namespace system_modify
PAIR(system_modify, numbers);

namespace exception_class {
unsigned library() { return core.read(esr_el1.ec); }
unsigned by_hand() { return (READ_SYSREG(esr_el1) >> 26) & 0x3F; }
}  // namespace exception_class
PAIR(exception_class, numbers);

namespace end_interrupt {
void library() { core.write(icc_eoir1_el1.intid(pmu::truncated(core.read(icc_iar1_el1.intid)))); }
void by_hand() {
  WRITE_SYSREG(icc_eoir1_el1, READ_SYSREG(icc_iar1_el1) & 0xFF'FFFF);
  ISB();
}
}  // namespace end_interrupt
PAIR(end_interrupt, numbers);

namespace mask_irq {
void library() { core.execute(aarch64::mask(daif.i)); }
void by_hand() { asm volatile("msr daifset, #2" ::: "memory"); }
}  // namespace mask_irq
PAIR(mask_irq, numbers);

namespace start_mmu {
constexpr auto steps =
    pmu::setup(step::execute(core, aarch64::tlbi_vmalle1),
               step::write(core, mair_el1.attr<1>.normal_write_back),
               step::write(core, tcr_el1.t0sz(25_c), tcr_el1.epd1(1_c), tcr_el1.tg1.granule_4kb),
               step::write(core, ttbr0_el1.asid(1_c)), step::execute(core, aarch64::dsb_ish),
               step::modify(core, sctlr_el1.m(1_c)));
void library() { pmu::apply(steps); }
void by_hand() {
  asm volatile("dsb ishst; tlbi vmalle1; dsb ish; isb" ::: "memory");
  WRITE_SYSREG(mair_el1, 0xFF << 8);
  WRITE_SYSREG(tcr_el1, 25 | 1 << 23 | 2U << 30);
  WRITE_SYSREG(ttbr0_el1, 1ULL << 48);
  asm volatile("dsb ish; isb" ::: "memory");
  WRITE_SYSREG(sctlr_el1, READ_SYSREG(sctlr_el1) | sctlr_m);
  ISB();
}
}  // namespace start_mmu
PAIR(start_mmu, numbers);

namespace setup_with_wait {
using namespace demo::regs;
constexpr auto steps = pmu::setup(
    step::write(demo::uart0, uart0::control.divider(26_c)), step::synchronize(demo::uart0),
    step::wait_until(demo::uart0, uart0::status.ready(1_c), 1000_c),
    step::write(demo::uart0, uart0::control.enable(1_c), uart0::control.divider(26_c)));
pmu::status library() { return pmu::apply(steps); }
pmu::status by_hand() {
  constexpr std::uintptr_t uart = 0x4000'2000;
  constexpr unsigned control = 0;
  constexpr unsigned status = 4;
  constexpr std::uint32_t enable = 1 << 0;
  constexpr std::uint32_t ready = 1 << 0;

  STORE32(uart, control, 26 << 8);
  asm volatile("dsb sy; isb" ::: "memory");
  unsigned tries = 1000;
  while ((LOAD32(uart, status) & ready) == 0) {
    if (--tries == 0) {
      return pmu::status::timed_out;
    }
  }
  STORE32(uart, control, 26 << 8 | enable);
  return pmu::status::ok;
}
}  // namespace setup_with_wait
PAIR(setup_with_wait, not_runnable);
