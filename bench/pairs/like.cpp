// One driver for like peripherals, and numbers with no wrapper, on tests/generated_cpp/chip.svd.
#include "../../tests/generated_cpp/generated/chip.hpp"
#include "by_hand.hpp"
#include "pair.hpp"

using namespace pmu::literals;
using namespace chip::regs;
using pmu::status;

namespace like_registers {
constexpr unsigned gpio_mode = 0;
constexpr unsigned gpio_out = 4;
constexpr std::uint32_t mode_led = 3;
constexpr std::uint32_t mode_debug = 3 << 4;
constexpr std::uint32_t out_reset = 0x8000'0005;
constexpr std::uint32_t out_level = 0xFF;

constexpr unsigned dma_cfg = 0x104;
constexpr std::uint32_t cfg_enable = 1;
constexpr std::uint32_t cfg_width = 3 << 1;

constexpr unsigned mux_prio = 0;
constexpr unsigned mux_cmpa = 8;
constexpr std::uint32_t cmp_reset = 0x700;
}  // namespace like_registers

namespace bare_bool {
void library(std::uintptr_t base, unsigned count) {
  chip::dma.on(pmu::mmio(base)).modify(dma::ch<0>.cfg.enable(count != 0));
}
void by_hand(std::uintptr_t base, unsigned count) {
  using namespace like_registers;
  const bool on = count != 0;
  const std::uint32_t cfg = LOAD32(base, dma_cfg);
  STORE32(base, dma_cfg, (cfg & ~cfg_enable) | on);
}
}  // namespace bare_bool
PAIR(bare_bool, memory_and_number);

namespace bare_byte {
void library(std::uintptr_t base, std::uint8_t level) {
  const auto port = chip::gpioa.on(pmu::mmio(base));
  port.write(port.regs.out.level(level));
}
void by_hand(std::uintptr_t base, std::uint8_t level) {
  using namespace like_registers;
  STORE32(base, gpio_out, (out_reset & ~out_level) | level);
}
}  // namespace bare_byte
PAIR(bare_byte, memory_and_number);

namespace like_port {
using any_port = pmu::peripheral<pmu::like<gpiob::Block>, pmu::mmio_bus>;
void library(std::uintptr_t base) {
  any_port port = chip::gpioa.on(pmu::mmio(base));
  port.modify(port.regs.mode.led(2_c));
}
void by_hand(std::uintptr_t base) {
  using namespace like_registers;
  const std::uint32_t mode = LOAD32(base, gpio_mode);
  STORE32(base, gpio_mode, (mode & ~mode_led) | 2);
}
}  // namespace like_port
PAIR(like_port, memory_and_number);

namespace reset_and_mask {
unsigned library(std::uintptr_t base) {
  const auto port = chip::gpioa.on(pmu::mmio(base));
  port.write(pmu::reset_value_of(gpioa::out));
  return port.read(gpioa::mode).bits() & pmu::mask_of(gpioa::mode.debug);
}
unsigned by_hand(std::uintptr_t base) {
  using namespace like_registers;
  STORE32(base, gpio_out, out_reset);
  return LOAD32(base, gpio_mode) & mode_debug;
}
}  // namespace reset_and_mask
PAIR(reset_and_mask, memory_and_number);

namespace negated_wait {
status library(std::uintptr_t base) {
  return chip::dma.on(pmu::mmio(base)).wait_until(!dma::ch<0>.cfg.width.byte, 100U);
}
pmu::status by_hand(std::uintptr_t base) {
  using namespace like_registers;
  unsigned tries = 100;
  do {
    if (LOAD32(base, dma_cfg) & cfg_width) {
      return pmu::status::ok;
    }
  } while (--tries);
  return pmu::status::timed_out;
}
}  // namespace negated_wait
PAIR(negated_wait, memory_and_number);

namespace falling_field {
status library(std::uintptr_t base, unsigned line) {
  return chip::mux.on(pmu::mmio(base)).write(mux::prio.l_at(line)(5_c));
}
pmu::status by_hand(std::uintptr_t base, unsigned line) {
  using namespace like_registers;
  // Line 1 has the top byte, and line 4 the bottom one.
  const unsigned byte = 4 - line;
  if (byte >= 4) {
    return pmu::status::no_such_element;
  }
  STORE32(base, mux_prio, 5U << (8 * byte));
  return pmu::status::ok;
}
}  // namespace falling_field
PAIR(falling_field, memory_and_number);

namespace lettered_register {
status library(std::uintptr_t base, unsigned channel) {
  return chip::mux.on(pmu::mmio(base)).write(mux::cmp_at(channel).level(9_c));
}
pmu::status by_hand(std::uintptr_t base, unsigned channel) {
  using namespace like_registers;
  if (channel >= 3) {
    return pmu::status::no_such_element;
  }
  STORE32(base + channel * std::uintptr_t{4}, mux_cmpa, cmp_reset | 9);
  return pmu::status::ok;
}
}  // namespace lettered_register
PAIR(lettered_register, memory_and_number);
