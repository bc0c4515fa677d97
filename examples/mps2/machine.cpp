// The console.
#include <cstdint>

#include "mps2/mps2.h"
#include "virt/console.hpp"

namespace {

constexpr std::uintptr_t uart0_data = 0x4000'4000;
constexpr std::uintptr_t uart0_state = 0x4000'4004;
constexpr std::uintptr_t uart0_ctrl = 0x4000'4008;
constexpr std::uint32_t transmitter_on = 1;
constexpr std::uint32_t transmitter_full = 1;

volatile std::uint32_t& uart(std::uintptr_t address) {
  return *reinterpret_cast<volatile std::uint32_t*>(address);
}

}  // namespace

void mps2_put(char c) {
  uart(uart0_ctrl) = transmitter_on;
  while ((uart(uart0_state) & transmitter_full) != 0) {
  }
  uart(uart0_data) = static_cast<unsigned char>(c);
}

void virt::put_character(char c) { mps2_put(c); }
