// Code that a compiler may shorten only if it moves a memory access across a register access.
#include <cstdint>

#include <pmu/am62l.hpp>

#include "../../examples/demo_chip/generated/demo.hpp"
#include "../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace demo::regs;

struct volatile_bus {
  using traits = pmu::memory_bus_traits;

  template <class Layout, std::uint64_t Bits>
  void store() const {
    *reinterpret_cast<volatile std::uint32_t*>(0x4000'0000) = Bits;
  }
};

extern void* buffer;  // No store of an integer can alias it.
void buffer_changed();

// The call disappears if the compiler knows that the access left the buffer alone.
#define ACROSS(name, access)   \
  void across_##name() {       \
    buffer = nullptr;          \
    static_cast<void>(access); \
    if (buffer != nullptr) {   \
      buffer_changed();        \
    }                          \
  }

ACROSS(nothing, 0)
ACROSS(write, demo::uart0.write(uart0::send.byte(1_c)))
ACROSS(zero, demo::uart0.write(uart0::send.byte(0_c)))
ACROSS(read, demo::uart0.read(uart0::status))
ACROSS(own_bus, demo::uart0.on(volatile_bus{}).write(uart0::send.byte(1_c)))

#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'A'
constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
ACROSS(system_write, cpu.enable(pmu::counter<0>))
ACROSS(system_read, cpu.read(pmu::cycle_counter))
#endif

// A base that advances by a small step invites write-back addressing.
void walk(std::uintptr_t base, std::uintptr_t end) {
  namespace dma = chip::regs::dma;
  for (; base != end; base += 8) {
    demo::gpio.on(pmu::mmio(base)).toggle(gpio::function.pin<0>);
    demo::gpio.on(pmu::mmio(base)).toggle(gpio::upper.pin2);
    chip::dma.on(pmu::mmio(base)).toggle(dma::banka.level.value);
    chip::dma.on(pmu::mmio(base)).toggle(dma::ch<3>.slot<2>.addr<1>.value);
  }
}
