// The half of start.S that can be said in C++.
#include "virt/virt.hpp"

extern "C" {
extern const char virt_vectors_el1[], virt_vectors_el2[], virt_vectors_el3[], virt_visit_end[];
virt::outcome virt_enter(void* argument, void (*function)(void*), std::uint64_t spsr);
}

namespace virt {
namespace {

constexpr std::uint64_t scr_non_secure = 1;
constexpr std::uint64_t scr_aarch64_below = 0x530;  // RW, HCE and the RES1 bits
constexpr std::uint64_t hcr_aarch64_below = 1ULL << 31;
constexpr std::uint64_t mdcr_secure_counting = 1U << 17;  // SPME
constexpr std::uint64_t spsr_interrupts_masked = 0xFU << 6;
constexpr unsigned class_svc = 0x15;

// QEMU's RAM starts as zeros, so the second core may read this before .bss is cleared.
void (*volatile second_core_function)() = nullptr;

void select_secure_below_el3(bool secure) {
  std::uint64_t scr = 0;
  asm volatile("mrs %0, scr_el3" : "=r"(scr));
  scr = secure ? scr & ~scr_non_secure : scr | scr_non_secure;
  asm volatile("msr scr_el3, %0; isb" : : "r"(scr));
}

void set_up_levels() {
  asm volatile("msr vbar_el3, %0" : : "r"(virt_vectors_el3));
  asm volatile("msr vbar_el1, %0" : : "r"(virt_vectors_el1));
  asm volatile("msr scr_el3, %0" : : "r"(scr_aarch64_below | scr_non_secure));
  asm volatile("msr mdcr_el3, %0" : : "r"(mdcr_secure_counting));
  if (exists(non_secure_el2)) {
    asm volatile("msr vbar_el2, %0" : : "r"(virt_vectors_el2));
    asm volatile("msr hcr_el2, %0" : : "r"(hcr_aarch64_below));
  }
  asm volatile("isb");
}

}  // namespace

// QEMU's PL011 needs no set-up and is never busy.
void put_character(char c) { *reinterpret_cast<volatile char*>(0x0900'0000) = c; }

bool exists(const context& where) {
  std::uint64_t features = 0;  // Four bits for each level, zero if it is absent.
  asm("mrs %0, id_aa64pfr0_el1" : "=r"(features));
  return ((features >> (4 * where.level)) & 0xF) != 0;
}

bool outcome::trapped() const {
  return exception_class() != class_svc ||
         address != reinterpret_cast<std::uintptr_t>(virt_visit_end);
}

outcome try_in(const context& where, void (*function)(void*), void* argument) {
  if (!exists(where)) {
    print("This machine has no ", where.name, ".\n");
    exit(1);
  }
  // EL3 is Secure whatever SCR_EL3.NS says, but QEMU counts events there only while it is set.
  select_secure_below_el3(where.secure && where.level != 3);
  const outcome result = virt_enter(argument, function, spsr_interrupts_masked | where.level << 2);
  select_secure_below_el3(false);
  return result;
}

void fail_on(outcome trap) {
  print("Unexpected exception of class ", hex{trap.exception_class()}, " at ", hex{trap.address},
        ", syndrome ", hex{trap.syndrome}, ".\n");
  exit(1);
}

unsigned core() {
  std::uint64_t affinity = 0;
  asm("mrs %0, mpidr_el1" : "=r"(affinity));
  return affinity & 1;
}

void run_on_both_cores(void (*function)()) {
  asm volatile("dsb sy" : : : "memory");
  second_core_function = function;
  function();
  while (second_core_function != nullptr) {
    asm volatile("yield");
  }
  asm volatile("dsb sy" : : : "memory");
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
    asm volatile("yield; dsb sy" : : : "memory");
    if (second_core_function != nullptr) {
      second_core_function();
      asm volatile("dsb sy" : : : "memory");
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
