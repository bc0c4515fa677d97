// Building and changing a DMA descriptor, from tests/generated_cpp/chip.xml.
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
void library(chip::transfer_t* step, std::uint64_t address, unsigned length) {
  *step = {source.address(address), control.length(pmu::truncated(length)), control.own(1_c)};
}
struct alignas(32) plain {
  std::uint64_t source, next;
  std::uint32_t control, target;
  std::uint16_t before, tag;
  std::uint32_t after;
};
void by_hand(plain* step, std::uint64_t address, unsigned length) {
  using namespace descriptor_words;
  *step = {address, 0, (length & length_mask) | width_word | own, 0, 0, 0, 0};
}
}  // namespace build_descriptor
PAIR(build_descriptor, memory_and_number);
