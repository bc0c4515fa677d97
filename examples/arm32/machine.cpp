// The half of start.S that can be said in C++.
#include <cstdint>

#include "arm32/arm32.hpp"

extern "C" void arm32_semihost(std::uintptr_t operation, std::uintptr_t argument);

void virt::put_character(char c) {
  constexpr std::uintptr_t sys_write0 = 4;
  const char text[] = {c, '\0'};
  arm32_semihost(sys_write0, reinterpret_cast<std::uintptr_t>(text));
}

namespace arm32 {
namespace {

constexpr std::uint32_t pmu_interrupt = 23;
constexpr std::uint32_t spurious = 1023;

// The GICv2 of QEMU's virt machine.
constexpr std::uintptr_t gicd_ctlr = 0x0800'0000;
constexpr std::uintptr_t gicd_isenabler0 = 0x0800'0100;
constexpr std::uintptr_t gicc_ctlr = 0x0801'0000;
constexpr std::uintptr_t gicc_pmr = 0x0801'0004;
constexpr std::uintptr_t gicc_iar = 0x0801'000C;
constexpr std::uintptr_t gicc_eoir = 0x0801'0010;

interrupt_handler current_handler = nullptr;

volatile std::uint32_t& gic(std::uintptr_t address) {
  return *reinterpret_cast<volatile std::uint32_t*>(address);
}

}  // namespace

void exit(int status) {
  constexpr std::uintptr_t sys_exit = 0x18;
  constexpr std::uintptr_t application_exit = 0x20026;
  arm32_semihost(sys_exit, status == 0 ? application_exit : 0);
  __builtin_trap();
}

void run_with_pmu_interrupt(interrupt_handler handler, void (*function)()) {
  current_handler = handler;
  gic(gicd_ctlr) = 1;
  gic(gicd_isenabler0) = 1U << pmu_interrupt;
  gic(gicc_pmr) = 0xFF;
  gic(gicc_ctlr) = 1;
  asm volatile("cpsie i" : : : "memory");
  function();
  asm volatile("cpsid i" : : : "memory");
}

extern "C" [[noreturn]] void arm32_boot() { exit(main()); }

extern "C" [[noreturn]] void arm32_unexpected_exception(std::uintptr_t link, std::uint32_t cpsr) {
  virt::print("Unexpected exception to mode ", virt::hex{cpsr & 0x1F}, ", just before ",
              virt::hex{link}, ".\n");
  exit(1);
}

extern "C" void arm32_interrupt(std::uintptr_t address, std::uintptr_t link, std::uintptr_t frame) {
  const std::uint32_t id = gic(gicc_iar);
  if (id != spurious) {
    current_handler(address, link, frame);
    gic(gicc_eoir) = id;
  }
}

}  // namespace arm32
