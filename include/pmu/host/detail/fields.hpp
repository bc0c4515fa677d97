// Short ways to take bit positions and addresses from the generated registers.
#pragma once

#include <cstdint>

#include <pmu/cpu/core.hpp>
#include <pmu/cpu/event.hpp>
#include <pmu/cpu/regs.hpp>

namespace pmu::host::detail {

namespace feature_bit = pmu::detail::feature_bit;
namespace generated = pmu::detail::generated;
using pmu::detail::get;
using pmu::detail::number_of_event;
using pmu::detail::ones;
using pmu::detail::profile;
using pmu::detail::put;
using pmu::detail::row;

using pmcr = regs::pmcr_el0_t;
using pmevtyper = regs::pmevtyper_el0_t<0>;
using pmuserenr = regs::pmuserenr_el0_t;
using mdcr_el2 = regs::mdcr_el2_t;
using mdcr_el3 = regs::mdcr_el3_t;

constexpr std::uint64_t bit(unsigned position) { return std::uint64_t{1} << position; }

template <const auto& Field>
constexpr bool is_set(std::uint64_t bits) {
  return (bits & row<Field>::mask) != 0;
}

/// The bits of a register that this core has and that read back as written.
template <class Register>
constexpr std::uint64_t stored_bits(const profile& cpu) {
  using layout = typename Register::Layout;
  constexpr pmu::detail::register_masks masks = pmu::detail::masks<layout>;
  return pmu::detail::present_bits<layout>(cpu) & masks.readable & masks.writable;
}

/// The bits of a register that belong to features which this core lacks.
template <class Register>
constexpr std::uint64_t absent_bits(const profile& cpu) {
  const profile complete{cpu.model, ~std::uint64_t{0}, cpu.counters};
  return stored_bits<Register>(complete) & ~stored_bits<Register>(cpu);
}

template <class Register>
inline constexpr std::uint64_t offset_of = Register::Layout::memory.offset;

}  // namespace pmu::host::detail
