#include "virt/virt.hpp"

extern "C" [[noreturn]] void virt_unexpected_interrupt(std::uint64_t address);

namespace virt {
namespace {

constexpr unsigned pmu_interrupt = 23;
constexpr unsigned timer_interrupt = 27;
constexpr unsigned spurious = 1023;

constexpr std::uintptr_t gicd_ctlr = 0x0800'0000;
constexpr std::uintptr_t gicr_waker = 0x080A'0014;
constexpr std::uintptr_t gicr_igroupr0 = 0x080B'0080;
constexpr std::uintptr_t gicr_isenabler0 = 0x080B'0100;
constexpr std::uintptr_t gicr_bytes = 0x2'0000;  // For each core.

void (*current_handler)(std::uint64_t, std::uint64_t, std::uint64_t) = nullptr;
void (*address_handler)(std::uint64_t) = nullptr;
void (*timer_handler)() = nullptr;

void store(std::uintptr_t address, std::uint32_t bits) {
  *reinterpret_cast<volatile std::uint32_t*>(address) = bits;
}

void route_to_non_secure_el1(unsigned interrupt) {
  const std::uintptr_t own = core() * gicr_bytes;
  store(gicd_ctlr, 0x32);  // Affinity routing in both states, and Non-secure group 1.
  store(gicr_waker + own, 0);
  store(gicr_igroupr0 + own, 1U << pmu_interrupt | 1U << timer_interrupt);
  store(gicr_isenabler0 + own, 1U << interrupt);
  asm volatile("msr icc_sre_el3, %0; isb" : : "r"(0xFUL));
  if (exists(non_secure_el2)) {
    asm volatile("msr icc_sre_el2, %0; isb" : : "r"(0xFUL));
  }
  asm volatile("msr icc_pmr_el1, %0; isb" : : "r"(0xFFUL));
}

void run_with(unsigned interrupt, void (*function)()) {
  route_to_non_secure_el1(interrupt);
  run_in(non_secure_el1, [function] {
    asm volatile("msr icc_sre_el1, %0; isb; msr icc_igrpen1_el1, %0; msr daifclr, #2"
                 :
                 : "r"(1UL)
                 : "memory");
    function();
    asm volatile("msr daifset, #2" : : : "memory");
  });
}

}  // namespace

void run_with_pmu_interrupt(void (*handler)(std::uint64_t), void (*function)()) {
  address_handler = handler;
  run_with_pmu_interrupt(
      [](std::uint64_t address, std::uint64_t, std::uint64_t) { address_handler(address); },
      function);
}

void run_with_pmu_interrupt(void (*handler)(std::uint64_t, std::uint64_t, std::uint64_t),
                            void (*function)()) {
  current_handler = handler;
  run_with(pmu_interrupt, function);
}

void run_with_timer_interrupt(void (*handler)(), void (*function)()) {
  timer_handler = handler;
  run_with(timer_interrupt, function);
}

extern "C" void virt_interrupt(std::uint64_t address, std::uint64_t link, std::uint64_t frame) {
  std::uint64_t id = 0;
  asm volatile("mrs %0, icc_iar1_el1" : "=r"(id));
  if (id == pmu_interrupt) {
    current_handler(address, link, frame);
    asm volatile("msr icc_eoir1_el1, %0" : : "r"(id) : "memory");
  } else if (id == timer_interrupt) {
    asm volatile("msr icc_eoir1_el1, %0" : : "r"(std::uint64_t{timer_interrupt}) : "memory");
    timer_handler();
  } else if (id != spurious) {
    virt_unexpected_interrupt(address);
  }
}

}  // namespace virt
