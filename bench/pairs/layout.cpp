// Building and changing descriptors: a page's, and the DMA engine's of
// tests/generated_cpp/chip.xml.
#include <pmu/aarch64.hpp>

#include "../../tests/generated_cpp/generated/chip/transfer.hpp"
#include "by_hand.hpp"
#include "pair.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;
using pmu::status;

namespace descriptor_words {
constexpr unsigned source_at = 0;
constexpr unsigned control_at = 16;
constexpr unsigned target_at = 20;
constexpr std::uint32_t length_mask = 0xFFF;
constexpr std::uint32_t width_word = 1 << 16;
constexpr std::uint32_t own = 1U << 31;
constexpr std::uint64_t target_mask = 0xFFFF'FFFC;

constexpr std::uint64_t page_mask = 0xFFFF'FFFF'F000;
constexpr std::uint64_t shared_accessed_page = 0x703;
constexpr std::uint64_t execute_never = 1ULL << 54;
}  // namespace descriptor_words

namespace fill_descriptor {
void library(chip::transfer_t* step, std::uint64_t address, unsigned length) {
  step->write(source.address(address));
  step->write(control.length(pmu::truncated(length)), control.own(1_c));
}
void by_hand(std::uintptr_t step, std::uint64_t address, unsigned length) {
  using namespace descriptor_words;
  DEVICE_STORE(std::uint64_t, "x", step, source_at, address);
  STORE32(step, control_at, (length & length_mask) | width_word | own);
}
}  // namespace fill_descriptor
PAIR(fill_descriptor, memory_and_number);

namespace change_descriptor {
void library(chip::transfer_t* step, unsigned length) {
  step->modify(control.length(pmu::truncated(length)), control.own(1_c));
}
void by_hand(std::uintptr_t step, unsigned length) {
  using namespace descriptor_words;
  const std::uint32_t old = LOAD32(step, control_at);
  STORE32(step, control_at, (old & ~length_mask) | (length & length_mask) | own);
}
}  // namespace change_descriptor
PAIR(change_descriptor, memory_and_number);

namespace checked_address {
status library(chip::transfer_t* step, std::uint64_t address) {
  return step->write(target.address(pmu::checked(address)));
}
status by_hand(std::uintptr_t step, std::uint64_t address) {
  using namespace descriptor_words;
  if ((address & ~target_mask) != 0) {
    return status::value_does_not_fit;
  }
  STORE32(step, target_at, address);
  return status::ok;
}
}  // namespace checked_address
PAIR(checked_address, memory_and_number);

namespace build_descriptor {
pmu::aarch64::level3_t library(std::uint64_t address) {
  using pmu::aarch64::regs::level3::page;
  return {page.address(pmu::truncated(address)), page.attrindx(1_c), page.uxn(1_c)};
}
std::uint64_t by_hand(std::uint64_t address) {
  using namespace descriptor_words;
  return (address & page_mask) | (shared_accessed_page | (1 << 2) | execute_never);
}
}  // namespace build_descriptor
PAIR(build_descriptor, numbers);
