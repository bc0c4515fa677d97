#include "arm32.hpp"

#include <algorithm>

namespace pmu::samples::arm32 {
namespace {

bool is_t32(std::uint64_t return_address) { return (return_address & 1) != 0; }

std::uint32_t sign_extended(std::uint32_t value, unsigned width) {
  const std::uint32_t sign = 1U << (width - 1);
  return (value ^ sign) - sign;
}

/// The function that a BL or BLX just before this address names. Null after any other instruction.
const Symbol* callee_before(std::uint64_t return_address, const Image& image) {
  const auto next = static_cast<std::uint32_t>(return_address) & ~1U;
  const std::uint32_t word = image.word_at(next - 4);
  const auto bits = [&](unsigned lsb, unsigned width) {
    return (word >> lsb) & ((1U << width) - 1);
  };
  if (is_t32(return_address)) {
    if (bits(11, 5) != 0b11110 || bits(30, 2) != 0b11) {
      return nullptr;
    }
    const std::uint32_t s = bits(10, 1);
    const std::uint32_t i1 = bits(29, 1) ^ s ^ 1;
    const std::uint32_t i2 = bits(27, 1) ^ s ^ 1;
    const std::uint32_t offset =
        (s << 24) | (i1 << 23) | (i2 << 22) | (bits(0, 10) << 12) | (bits(16, 11) << 1);
    const bool is_blx = bits(28, 1) == 0;
    return image.function_at((is_blx ? next & ~3U : next) + sign_extended(offset, 25));
  }
  const bool is_blx = bits(25, 7) == 0b1111'101;
  if (!is_blx && bits(24, 4) != 0b1011) {
    return nullptr;
  }
  const std::uint32_t offset = (bits(0, 24) << 2) | (is_blx ? bits(24, 1) << 1 : 0);
  return image.function_at(next + 4 + sign_extended(offset, 26));
}

}  // namespace

Link judge_link(const Trace& trace, const Image& image) {
  // The function that made the first frame record is either the interrupted one or its caller.
  const Symbol* interrupted = image.function_at(trace.address);
  const Symbol* recorded =
      trace.returns.empty() ? nullptr : callee_before(trace.returns.front(), image);
  const Symbol* linked = callee_before(trace.link, image);
  if (recorded != nullptr && recorded == interrupted) {
    return Link::stale;
  }
  if (recorded != nullptr && recorded == image.function_at(call_before(trace.link))) {
    return Link::caller;
  }
  if (linked == nullptr || interrupted == nullptr) {
    return Link::unsure;
  }
  return linked == interrupted ? Link::caller : Link::stale;
}

Trace up_to_a_change_of_set(Trace trace, bool link_is_caller, const Image& image) {
  const Symbol* interrupted = image.function_at(trace.address);
  if (interrupted == nullptr) {
    return trace;
  }
  // Start-up code in assembly, which has no size, is A32 in most T32 programs.
  const auto changes = [&](std::uint64_t address) {
    return is_t32(address) != interrupted->is_t32 &&
           image.function_at(call_before(address)) != nullptr;
  };
  const auto change = std::find_if(trace.returns.begin(), trace.returns.end(), changes);
  if (link_is_caller && changes(trace.link)) {
    trace.returns.clear();
    trace.kind = Kind::mixed;
  } else if (change != trace.returns.end()) {
    trace.returns.erase(change + 1, trace.returns.end());
    trace.kind = Kind::mixed;
  }
  return trace;
}

}  // namespace pmu::samples::arm32
