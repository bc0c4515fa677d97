// What `core.execute` takes: barriers, TLB invalidation, and the masking of exceptions.
#pragma once

#include <pmu/aarch64/detail/refusal.hpp>
#include <pmu/aarch64/regs.hpp>
#include <pmu/bus/sysreg.hpp>
#include <pmu/bus/system_registers.hpp>

#ifdef __aarch64__
#define PMU_DETAIL_RUN(text, ...) __asm__ volatile(text ::__VA_ARGS__ : "memory")
#else  // On 32-bit Arm `execute` refuses, and elsewhere this says why it cannot run.
#define PMU_DETAIL_RUN(text, ...) pmu::detail::system_instructions::synchronize()
#endif

#define PMU_DETAIL_INSTRUCTION(object, title, text, level, ordered) \
  struct object##_t {                                               \
    static constexpr const char* name = title;                      \
    static constexpr unsigned lowest_level = level;                 \
    static constexpr pmu::detail::ordering order = ordered;         \
    PMU_INLINE static void run() { PMU_DETAIL_RUN(text, ); }        \
  };                                                                \
  inline constexpr object##_t object

// A DSB does not depend on any register, so writes on both sides of it can share an ISB.
#define PMU_DETAIL_DSB(scope) \
  PMU_DETAIL_INSTRUCTION(dsb_##scope, "dsb " #scope, "dsb " #scope, 0, pmu::detail::ordering{})

#define PMU_DETAIL_TLBI(what, level)                                                           \
  PMU_DETAIL_INSTRUCTION(tlbi_##what, "tlbi " #what, "dsb ishst\n\ttlbi " #what "\n\tdsb ish", \
                         level, pmu::detail::ordering_of(describe::isb::around))

namespace pmu::detail {

template <bool Sets, unsigned Masks>
struct mask_change {
  static constexpr char digit = "0123456789ABCDEF"[Masks];
  static constexpr char sets[] = {'d', 'a', 'i', 'f', 's', 'e', 't', ' ', '0', 'x', digit, '\0'};
  static constexpr char clears[] = {'d', 'a', 'i', 'f', 'c', 'l', 'r', ' ', '0', 'x', digit, '\0'};
  static constexpr const char* name = Sets ? sets : clears;
  static constexpr unsigned lowest_level = aarch64::regs::daif_t::Layout::system.lowest_writer;
  static constexpr ordering order = ordering_of(aarch64::regs::daif_t::Layout::isb);

  PMU_INLINE static void run() {
    if constexpr (Sets) {  // NOLINT(bugprone-branch-clone): the instructions differ.
      PMU_DETAIL_RUN("msr daifset, %0", "n"(Masks));
    } else {
      PMU_DETAIL_RUN("msr daifclr, %0", "n"(Masks));
    }
  }
};

template <class Field, class = void>
inline constexpr bool is_mask = false;
template <class Field>
inline constexpr bool is_mask<Field, void_t<row_of<Field>>> =
    is_same<typename row_of<Field>::target, aarch64::regs::daif_t>;

/// The instruction has F in bit 0, and the other masks above it in the register's order.
template <class... Fields>
constexpr unsigned masks_in() {
  if constexpr (sizeof...(Fields) > 0 && (is_mask<Fields> && ...)) {
    return static_cast<unsigned>((row_of<Fields>::mask | ...) >>
                                 row<aarch64::regs::daif_t::f>::lsb);
  } else {
    return 0;
  }
}

template <unsigned Masks>
using mask_refusal = aarch64_refusal<fault_if(Masks == 0, aarch64_fault::not_a_mask)>;

}  // namespace pmu::detail

namespace pmu::aarch64 {

/// Each waits until earlier accesses are complete: for the whole system, for the inner shareable
/// domain, or for only the stores in that domain.
PMU_DETAIL_DSB(sy);
PMU_DETAIL_DSB(ish);
PMU_DETAIL_DSB(ishst);

/// Each comes with its barriers, so that it follows earlier stores to the tables and is complete
/// before the next instruction. Only `vmalle1is` reaches the other cores.
PMU_DETAIL_TLBI(vmalle1, 1);
PMU_DETAIL_TLBI(vmalle1is, 1);
PMU_DETAIL_TLBI(alle2, 2);
PMU_DETAIL_TLBI(alle3, 3);

/// Sets these fields of DAIF in one instruction, and keeps the others.
template <class... Fields>
[[nodiscard]] PMU_INLINE_TAGS constexpr auto mask(Fields...) {
  constexpr unsigned masks = pmu::detail::masks_in<Fields...>();
  pmu::detail::require<pmu::detail::mask_refusal<masks>>();
  return pmu::detail::mask_change<true, masks>{};
}

/// Clears them.
template <class... Fields>
[[nodiscard]] PMU_INLINE_TAGS constexpr auto unmask(Fields...) {
  constexpr unsigned masks = pmu::detail::masks_in<Fields...>();
  pmu::detail::require<pmu::detail::mask_refusal<masks>>();
  return pmu::detail::mask_change<false, masks>{};
}

}  // namespace pmu::aarch64

#undef PMU_DETAIL_TLBI
#undef PMU_DETAIL_DSB
#undef PMU_DETAIL_INSTRUCTION
#undef PMU_DETAIL_RUN
