// What a driver does with a vendor's registers, on those of tests/generated_cpp/chip.svd.
#include "../../tests/generated_cpp/generated/chip.hpp"
#include "by_hand.hpp"
#include "pair.hpp"

using namespace pmu::literals;
using namespace chip::regs;
using pmu::status;

namespace chip_registers {
constexpr unsigned dma_channels = 4;
constexpr std::uintptr_t dma_stride = 0x40;
constexpr unsigned dma_ch = 0x100;
constexpr unsigned dma_cfg = 0x104;
constexpr std::uint32_t cfg_reset = 0x3000;
constexpr std::uint32_t cfg_enable = 1;
constexpr std::uint32_t cfg_width = 3 << 1;
constexpr std::uint32_t cfg_width_word = 2 << 1;

constexpr unsigned port_pins = 4;
constexpr unsigned port_config = 4;
constexpr std::uint32_t config_mode = 3;
constexpr std::uint32_t config_output = 1;
constexpr std::uint32_t config_pull2 = 1 << 10;

constexpr unsigned spi_ctrl = 4;
constexpr std::uint32_t ctrl_busy = 1;
}  // namespace chip_registers

namespace chosen_register {
status library(std::uintptr_t base, unsigned channel) {
  const auto cfg = dma::ch_at(channel).cfg;
  return chip::dma.on(pmu::mmio(base)).write(cfg.enable(1_c), cfg.width.word);
}
pmu::status by_hand(std::uintptr_t base, unsigned channel) {
  using namespace chip_registers;
  if (channel >= dma_channels) {
    return pmu::status::no_such_element;
  }
  STORE32(base + channel * dma_stride, dma_cfg, cfg_reset | cfg_width_word | cfg_enable);
  return pmu::status::ok;
}
}  // namespace chosen_register
PAIR(chosen_register, memory_and_number);

namespace chosen_field {
status library(std::uintptr_t base, unsigned pin) {
  return chip::port<0>.on(pmu::mmio(base)).modify(port::config.mode_at(pin).output);
}
pmu::status by_hand(std::uintptr_t base, unsigned pin) {
  using namespace chip_registers;
  if (pin >= port_pins) {
    return pmu::status::no_such_element;
  }
  const unsigned shift = 4 * pin;
  const std::uint32_t config = LOAD32(base, port_config);
  STORE32(base, port_config, (config & ~(config_mode << shift)) | config_output << shift);
  return pmu::status::ok;
}
}  // namespace chosen_field
PAIR_WITH_EXCESS(chosen_field, memory_and_number, AT_GCC_OG(1));

namespace nested_choice {
status library(std::uintptr_t base, unsigned channel, unsigned lane, unsigned number) {
  return chip::dma.on(pmu::mmio(base))
      .modify(dma::ch_at(channel).cfg.lane_at(lane)(pmu::checked(number)));
}
pmu::status by_hand(std::uintptr_t base, unsigned channel, unsigned lane, unsigned number) {
  using namespace chip_registers;
  // The lanes are numbered 1 to 3, and lane 1 starts at bit 8.
  if (channel >= dma_channels || lane - 1 >= 3) {
    return pmu::status::no_such_element;
  }
  if (number > 0xF) {
    return pmu::status::value_does_not_fit;
  }
  const std::uintptr_t address = base + channel * dma_stride;
  const unsigned shift = 4 * lane + 4;
  const std::uint32_t cfg = LOAD32(address, dma_cfg);
  STORE32(address, dma_cfg, (cfg & ~(0xFu << shift)) | number << shift);
  return pmu::status::ok;
}
}  // namespace nested_choice
PAIR_WITH_EXCESS(nested_choice, memory_and_number, AT_GCC_OG(11));

namespace unchecked_read {
unsigned library(std::uintptr_t base, unsigned channel) {
  return chip::dma.on(pmu::mmio(base)).read(dma::ch_at(pmu::unchecked(channel & 3)).cfg.width);
}
unsigned by_hand(std::uintptr_t base, unsigned channel) {
  using namespace chip_registers;
  return (LOAD32(base + (channel & 3) * dma_stride, dma_cfg) & cfg_width) >> 1;
}
}  // namespace unchecked_read
PAIR(unchecked_read, memory_and_number);

namespace copy_enum {
void library(std::uintptr_t base) {
  const auto bus = chip::dma.on(pmu::mmio(base));
  bus.write(dma::ch<1>.cfg.width(bus.read(pmu::as_enum(dma::ch<0>.cfg.width))));
}
void by_hand(std::uintptr_t base) {
  using namespace chip_registers;
  const std::uint32_t width = LOAD32(base, dma_cfg) & cfg_width;
  STORE32(base, dma_cfg + dma_stride, cfg_reset | width);
}
}  // namespace copy_enum
PAIR(copy_enum, memory_and_number);

namespace several_fields {
int library(std::uintptr_t base) {
  const auto [busy, skew] = chip::spi.on(pmu::mmio(base)).read(spi::ctrl.busy, spi::ctrl.skew);
  return static_cast<int>(busy) + skew;
}
int by_hand(std::uintptr_t base) {
  using namespace chip_registers;
  const std::uint32_t ctrl = LOAD32(base, spi_ctrl);
  // SKEW is a signed number in bits 13 to 8.
  const int skew = static_cast<std::int32_t>(ctrl << 18) >> 26;
  return static_cast<int>(ctrl & ctrl_busy) + skew;
}
}  // namespace several_fields
PAIR(several_fields, memory_and_number);

namespace checked_signed {
status library(std::uintptr_t base, int skew) {
  return chip::spi.on(pmu::mmio(base)).write(spi::ctrl.skew(pmu::checked(skew)));
}
pmu::status by_hand(std::uintptr_t base, int skew) {
  using namespace chip_registers;
  if (skew < -32 || skew > 31) {
    return pmu::status::value_does_not_fit;
  }
  STORE32(base, spi_ctrl, (static_cast<std::uint32_t>(skew) & 0x3F) << 8);
  return pmu::status::ok;
}
}  // namespace checked_signed
PAIR(checked_signed, memory_and_number);

namespace bounded_wait {
status library(std::uintptr_t base) {
  return chip::spi.on(pmu::mmio(base)).wait_until(spi::ctrl.busy(1_c), 100U);
}
pmu::status by_hand(std::uintptr_t base) {
  using namespace chip_registers;
  unsigned tries = 100;
  do {
    if (LOAD32(base, spi_ctrl) & ctrl_busy) {
      return pmu::status::ok;
    }
  } while (--tries);
  return pmu::status::timed_out;
}
}  // namespace bounded_wait
PAIR(bounded_wait, memory_and_number);

namespace locked_toggle {
struct interrupts_masked {
  ALWAYS_INLINE interrupts_masked() : saved(READ_SYSREG(daif)) {
    asm volatile("msr daifset, #3" ::: "memory");
  }
  ALWAYS_INLINE ~interrupts_masked() { asm volatile("msr daif, %0" ::"r"(saved) : "memory"); }
  interrupts_masked(const interrupts_masked&) = delete;
  interrupts_masked& operator=(const interrupts_masked&) = delete;

  std::uint64_t saved;
};
struct mask_interrupts {
  [[gnu::always_inline]] interrupts_masked operator()() const { return {}; }
};
void library(std::uintptr_t base) {
  pmu::with_lock(chip::port<0>.on(pmu::mmio(base)), mask_interrupts{}).toggle(port::config.pull<2>);
}
void by_hand(std::uintptr_t base) {
  using namespace chip_registers;
  interrupts_masked guard;
  const std::uint32_t config = LOAD32(base, port_config);
  STORE32(base, port_config, config ^ config_pull2);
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
  using namespace chip_registers;
  STORE32(dma.base, dma_ch, dma.interrupt & 0xF);
  return dma.base + dma_cfg + dma_stride;
}
}  // namespace through_handle
PAIR(through_handle, memory_and_number);
