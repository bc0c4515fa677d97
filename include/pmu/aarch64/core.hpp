// The running core, as the owner of its system registers.
#pragma once

#include <pmu/aarch64/detail/refusal.hpp>
#include <pmu/aarch64/regs.hpp>
#include <pmu/bus/system_registers.hpp>

namespace pmu::detail {

template <class Register, const auto&... Listed>
inline constexpr bool is_among = (is_same<const Register&, decltype(Listed)> || ...);

/// The PMU's own registers are refused, since only a `unit` knows which of them its core has.
template <operation Op, class Fields, class Register = typename Fields::target>
constexpr aarch64_fault shared_register_fault() {
  using namespace regs;
  if constexpr (!is_same<typename Register::Layout::block, Block>) {
    return aarch64_fault::none;
  } else if constexpr (is_among<Register, mdcr_el2, mdcr_el3>) {
    return fault_if(Op == operation::write && Fields::named != 0,
                    aarch64_fault::clears_debug_controls);
  } else {
    return fault_if(!is_among<Register, midr_el1, mpidr_el1, id_aa64pfr0_el1, id_aa64dfr0_el1,
                              id_aa64dfr1_el1, id_pfr1_el1, id_dfr0_el1, oslar_el1, oslsr_el1>,
                    aarch64_fault::pmu_register);
  }
}

struct aarch64_block {
  using Registers = aarch64::regs::Block;

  template <operation Op, class Fields>
  using Refusal = aarch64_refusal<shared_register_fault<Op, Fields>()>;
};

/// In this direction only, so that a `unit` makes no write that needs an ISB.
template <>
inline constexpr bool are_alike<regs::Block, aarch64_block> = true;

}  // namespace pmu::detail

namespace pmu::aarch64 {

/// Give it the level that the code runs at, as in `core.on(pmu::sysreg(pmu::el1))`.
inline constexpr system_registers<pmu::detail::aarch64_block> core{};

/// The type under which to declare a table of vectors, so that VBAR_ELx takes its address.
struct alignas(2048) vector_table {
  unsigned char entries[16][128];
};

}  // namespace pmu::aarch64
