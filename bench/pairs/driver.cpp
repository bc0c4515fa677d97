// What a driver does with a vendor's registers, on those of tests/generated_cpp/chip.svd.
#include "../../tests/generated_cpp/generated/chip.hpp"
#include "by_hand.hpp"
#include "pair.hpp"

using namespace pmu::literals;
using namespace chip::regs;
using pmu::status;

namespace chosen_register {
status library(std::uintptr_t base, unsigned channel) {
  const auto cfg = dma::ch_at(channel).cfg;
  return chip::dma.on(pmu::mmio(base)).write(cfg.enable(1_c), cfg.width.word);
}
status by_hand(std::uintptr_t base, unsigned channel) {
  if (channel > 3) {
    return status::no_such_element;
  }
  STR32(base + (64UL * channel), 0x104, 0x3005U);
  return status::ok;
}
}  // namespace chosen_register
PAIR(chosen_register, memory_and_number);

namespace chosen_field {
status library(std::uintptr_t base, unsigned pin) {
  return chip::port<0>.on(pmu::mmio(base)).modify(port::config.mode_at(pin).output);
}
status by_hand(std::uintptr_t base, unsigned pin) {
  if (pin > 3) {
    return status::no_such_element;
  }
  std::uint32_t config;
  LDR32(base, 4, config);
  STR32(base, 4, (config & ~(3U << (4 * pin))) | (1U << (4 * pin)));
  return status::ok;
}
}  // namespace chosen_field
PAIR(chosen_field, memory_and_number);

namespace nested_choice {
status library(std::uintptr_t base, unsigned channel, unsigned lane, unsigned number) {
  return chip::dma.on(pmu::mmio(base))
      .modify(dma::ch_at(channel).cfg.lane_at(lane)(pmu::checked(number)));
}
status by_hand(std::uintptr_t base, unsigned channel, unsigned lane, unsigned number) {
  if (channel > 3 || lane - 1 > 2) {
    return status::no_such_element;
  }
  if (number > 15) {
    return status::value_does_not_fit;
  }
  std::uint32_t cfg;
  LDR32(base + (64UL * channel), 0x104, cfg);
  const unsigned lsb = 4 + (4 * lane);
  STR32(base + (64UL * channel), 0x104, (cfg & ~(15U << lsb)) | (number << lsb));
  return status::ok;
}
}  // namespace nested_choice
PAIR(nested_choice, not_runnable);

namespace unchecked_read {
unsigned library(std::uintptr_t base, unsigned channel) {
  return chip::dma.on(pmu::mmio(base)).read(dma::ch_at(pmu::unchecked(channel & 3)).cfg.width);
}
unsigned by_hand(std::uintptr_t base, unsigned channel) {
  std::uint32_t cfg;
  LDR32(base + (64UL * (channel & 3)), 0x104, cfg);
  return (cfg >> 1) & 3;
}
}  // namespace unchecked_read
PAIR(unchecked_read, memory_and_number);

namespace copy_enum {
void library(std::uintptr_t base) {
  const auto bus = chip::dma.on(pmu::mmio(base));
  bus.write(dma::ch<1>.cfg.width(bus.read(pmu::as_enum(dma::ch<0>.cfg.width))));
}
void by_hand(std::uintptr_t base) {
  std::uint32_t cfg;
  LDR32(base, 0x104, cfg);
  const std::uint32_t width = (cfg >> 1) & 3;
  STR32(base, 0x144, 0x3000 | (width << 1));
}
}  // namespace copy_enum
PAIR(copy_enum, memory_and_number);

namespace several_fields {
int library(std::uintptr_t base) {
  const auto [busy, skew] = chip::spi.on(pmu::mmio(base)).read(spi::ctrl.busy, spi::ctrl.skew);
  return static_cast<int>(busy) + skew;
}
int by_hand(std::uintptr_t base) {
  std::uint32_t ctrl;
  LDR32(base, 4, ctrl);
  return static_cast<int>(ctrl & 1) + (static_cast<int>(ctrl << 18) >> 26);
}
}  // namespace several_fields
PAIR(several_fields, memory_and_number);

namespace checked_signed {
status library(std::uintptr_t base, int skew) {
  return chip::spi.on(pmu::mmio(base)).write(spi::ctrl.skew(pmu::checked(skew)));
}
status by_hand(std::uintptr_t base, int skew) {
  if (skew < -32 || skew > 31) {
    return status::value_does_not_fit;
  }
  STR32(base, 4, (static_cast<unsigned>(skew) & 63) << 8);
  return status::ok;
}
}  // namespace checked_signed
PAIR(checked_signed, memory_and_number);

namespace bounded_wait {
status library(std::uintptr_t base) {
  return chip::spi.on(pmu::mmio(base)).wait_until(spi::ctrl.busy(1_c), 100U);
}
status by_hand(std::uintptr_t base) {
  for (unsigned left = 100; left > 0; --left) {
    std::uint32_t ctrl;
    LDR32(base, 4, ctrl);
    if ((ctrl & 1) != 0) {
      return status::ok;
    }
  }
  return status::timed_out;
}
}  // namespace bounded_wait
PAIR(bounded_wait, memory_and_number);

namespace locked_toggle {
struct interrupts_masked {
  [[gnu::always_inline]] interrupts_masked() {
    MRS(daif, old);
    __asm__ volatile("msr daifset, #3" ::: "memory");
  }
  [[gnu::always_inline]] ~interrupts_masked() { MSR(daif, old); }
  std::uint64_t old;
};
struct mask_interrupts {
  [[gnu::always_inline]] interrupts_masked operator()() const { return {}; }
};
void library(std::uintptr_t base) {
  pmu::with_lock(chip::port<0>.on(pmu::mmio(base)), mask_interrupts{}).toggle(port::config.pull<2>);
}
void by_hand(std::uintptr_t base) {
  const interrupts_masked guard;
  std::uint32_t config;
  LDR32(base, 4, config);
  STR32(base, 4, config ^ 0x400);
}
}  // namespace locked_toggle
PAIR(locked_toggle, memory_and_number);

namespace through_handle {
std::uintptr_t library(pmu::handle<dma::Block> dma) {
  dma.write(dma::ch<0>.ch.ch(pmu::truncated(pmu::interrupt_of(dma))));
  return pmu::address_of(dma, dma::ch<1>.cfg);
}
struct instance {
  std::uintptr_t base;
  int interrupt;
};
std::uintptr_t by_hand(instance dma) {
  STR32(dma.base, 0x100, dma.interrupt & 15);
  return dma.base + 0x144;
}
}  // namespace through_handle
PAIR(through_handle, memory_and_number);
