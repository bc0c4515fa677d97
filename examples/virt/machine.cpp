// The half of start.S that can be said in C++.
#include "virt/registers.hpp"
#include "virt/virt.hpp"

extern "C" {
extern const pmu::aarch64::vector_table virt_vectors_el1, virt_vectors_el2, virt_vectors_el3;
extern const char virt_visit_end[];
virt::outcome virt_enter(void* argument, void (*function)(void*), std::uint64_t spsr);
}

namespace virt {
namespace {

using pmu::aarch64::dsb_sy;

/// Each level, on SP_EL0.
constexpr pmu::enum_of<spsr_el3.m> modes[] = {spsr_el3.m.el0t, spsr_el3.m.el1t, spsr_el3.m.el2t,
                                              spsr_el3.m.el3t};
constexpr auto all_masked = spsr_el3.d(1_c) | spsr_el3.a(1_c) | spsr_el3.i(1_c) | spsr_el3.f(1_c);

// QEMU's RAM starts as zeros, so the second core may read this before .bss is cleared.
void (*volatile second_core_function)() = nullptr;

void select_secure_below_el3(bool secure) { at_el3.modify(scr_el3.ns(!secure)); }

void set_up_levels() {
  constexpr auto batch = at_el3.unsynchronized();
  batch.write(pmu::pointing_at<virt_vectors_el3>(vbar_el3.address));
  batch.write(pmu::pointing_at<virt_vectors_el1>(vbar_el1.address));
  batch.write(scr_el3.rw(1_c), scr_el3.hce(1_c), scr_el3.ns(1_c));
  batch.write(pmu::value_of(mdcr_el3.spme(1_c)));  // Its debug controls are cleared too.
  if (exists(non_secure_el2)) {
    batch.write(pmu::pointing_at<virt_vectors_el2>(vbar_el2.address));
    batch.write(hcr_el2.rw(1_c));
  }
  batch.synchronize();
}

}  // namespace

// QEMU's PL011 needs no set-up and is never busy.
void put_character(char c) { *reinterpret_cast<volatile char*>(0x0900'0000) = c; }

bool exists(const context& where) {
  return where.level != 2 || at_el1.read(id_aa64pfr0_el1.el2) != 0;
}

unsigned outcome::exception_class() const { return pmu::value{esr_el3, syndrome}[esr_el3.ec]; }

bool outcome::trapped() const {
  return exception_class() != pmu::number_of(esr_el3.ec.svc) ||
         address != reinterpret_cast<std::uintptr_t>(virt_visit_end);
}

outcome try_in(const context& where, void (*function)(void*), void* argument) {
  if (!exists(where)) {
    print("This machine has no ", where.name, ".\n");
    exit(1);
  }
  // EL3 is Secure whatever SCR_EL3.NS says, but QEMU counts events there only while it is set.
  select_secure_below_el3(where.secure && where.level != 3);
  const auto state = pmu::value_of(all_masked, spsr_el3.m(modes[where.level]));
  const outcome result = virt_enter(argument, function, state.bits());
  select_secure_below_el3(false);
  return result;
}

void fail_on(outcome trap) {
  print("Unexpected exception of class ", hex{trap.exception_class()}, " at ", hex{trap.address},
        ", syndrome ", hex{trap.syndrome}, ".\n");
  exit(1);
}

unsigned core() { return at_el1.read(mpidr_el1.aff0); }

void run_on_both_cores(void (*function)()) {
  at_el3.execute(dsb_sy);
  second_core_function = function;
  function();
  while (second_core_function != nullptr) {
    asm volatile("yield");
  }
  at_el3.execute(dsb_sy);
}

void exit(int status) {
  constexpr std::uint64_t sys_exit = 0x18;  // Semihosting, which EL0 cannot use.
  constexpr std::uint64_t application_exit = 0x20026;
  const std::uint64_t block[] = {application_exit, static_cast<std::uint64_t>(status)};
  asm volatile("mov x0, %0; mov x1, %1; hlt #0xF000"
               :
               : "r"(sys_exit), "r"(block)
               : "x0", "x1", "memory");
  __builtin_trap();
}

extern "C" [[noreturn]] void virt_boot() {
  set_up_levels();
  exit(main());
}

extern "C" [[noreturn]] void virt_boot_second_core() {
  set_up_levels();
  for (;;) {
    asm volatile("yield");
    at_el3.execute(dsb_sy);
    if (second_core_function != nullptr) {
      second_core_function();
      at_el3.execute(dsb_sy);
      second_core_function = nullptr;
    }
  }
}

extern "C" [[noreturn]] void virt_unexpected_exception(outcome trap) { fail_on(trap); }

extern "C" [[noreturn]] void virt_unexpected_interrupt(std::uint64_t address) {
  print("Unexpected interrupt at ", hex{address}, ".\n");
  exit(1);
}

}  // namespace virt
