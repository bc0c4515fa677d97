// A block of system registers, whose writes are followed by the ISB that they need.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/detail/ordering.hpp>
#include <pmu/bus/mmio.hpp>
#include <pmu/register/peripheral.hpp>

namespace pmu {
namespace detail {

enum class instruction_fault { none, not_an_instruction, wrong_bus, needs_aarch64, bus_lacks_it };

template <instruction_fault F>
struct instruction_refusal {
  static constexpr bool none = F == instruction_fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, instruction_fault::not_an_instruction), "execute takes an instruction, such as pmu::aarch64::dsb_sy.");
    static_assert(avoids(F, instruction_fault::wrong_bus), "An instruction needs the system-register bus, as in core.on(pmu::sysreg(pmu::el1)).");
    static_assert(avoids(F, instruction_fault::needs_aarch64), "Only AArch64 code has this instruction.");
    static_assert(avoids(F, instruction_fault::bus_lacks_it), "The bus lacks the const member execute(name).");
    // clang-format on
  }
};

template <class T, class = void>
inline constexpr bool is_instruction = false;
template <class T>
inline constexpr bool is_instruction<T, void_t<decltype(T::lowest_level)>> = true;

template <class Bus, class = void>
inline constexpr bool can_execute = is_own_bus<Bus>;
template <class Bus>
inline constexpr bool can_execute<Bus, void_t<decltype(declval<const Bus&>().execute(""))>> = true;

template <class Bus, class Instruction>
constexpr auto refuse_instruction() {
  if constexpr (is_instruction<Instruction>) {
    constexpr instruction_fault cause =
        first_of(fault_if(is_memory_mapped<Bus>, instruction_fault::wrong_bus),
                 fault_if(is_aarch32<Bus>, instruction_fault::needs_aarch64),
                 fault_if(!can_execute<Bus>, instruction_fault::bus_lacks_it));
    constexpr bool too_low = level_of<Bus> < Instruction::lowest_level;
    return either<instruction_refusal<cause>, refusal<fault_if(too_low, fault::level_too_low)>>{};
  } else {
    return instruction_refusal<instruction_fault::not_an_instruction>{};
  }
}

template <class Bus, class Instruction>
using execute_refusal = decltype(refuse_instruction<Bus, Instruction>());

/// Without its ISB.
template <class Instruction, class Bus>
PMU_INLINE_TAGS void execute_on([[maybe_unused]] Bus bus) {
  if constexpr (is_own_bus<Bus>) {
    Instruction::run();
  } else {
    fenced fence;
    bus.execute(Instruction::name);
  }
}

template <class Register>
Register find_stored(const value<Register>*, int);
template <class Part, enable_if<is_assignment<Part>> = 0>
typename Part::target find_stored(const Part*, int);
template <class Field>
typename fields_in<Field>::target find_stored(const Field*, long);

/// For the arguments of a `write`, `modify` or `toggle`. It is false for those that are refused.
template <class Void, class... Parts>
inline constexpr bool needs_isb = false;
template <class First, class... Rest>
inline constexpr bool
    needs_isb<void_t<decltype(find_stored(declval<const First*>(), 0))>, First, Rest...> =
        isb_of<typename decltype(find_stored(declval<const First*>(), 0))::Layout> !=
        describe::isb::none;

}  // namespace detail

/// Until `on` gives it a bus, it has one that reaches no system register.
template <class Block, class Bus = fixed_mmio<0>>
class system_registers : public peripheral<Block, Bus> {
  using plain = peripheral<Block, Bus>;

 public:
  constexpr system_registers() = default;
  PMU_INLINE_TAGS constexpr explicit system_registers(Bus through) : plain{through} {}

  template <class Other>
  [[nodiscard]] PMU_INLINE static constexpr system_registers<Block, Other> on(Other bus) {
    return system_registers<Block, Other>{bus};
  }

  /// The same registers with no ISB after a write, for code in which an ISB or an ERET follows.
  [[nodiscard]] PMU_INLINE constexpr plain unsynchronized() const { return *this; }

// A macro, since a function between the call and its checks would lengthen every error.
#define PMU_DETAIL_THEN_ISB(call)                                        \
  if constexpr (detail::is_same<decltype(plain::call), void>) {          \
    plain::call;                                                         \
    if constexpr (detail::needs_isb<void, Parts...>) {                   \
      this->bus_.synchronize();                                          \
    }                                                                    \
  } else if constexpr (detail::is_same<decltype(plain::call), status> && \
                       detail::needs_isb<void, Parts...>) {              \
    const status result = plain::call;                                   \
    if (result == status::ok) {                                          \
      this->bus_.synchronize();                                          \
    }                                                                    \
    return result;                                                       \
  } else {                                                               \
    return plain::call;                                                  \
  }

  template <class... Parts>
  PMU_INLINE_TAGS auto write(Parts... parts) const {
    PMU_DETAIL_THEN_ISB(write(parts...))
  }

  template <class... Parts>
  PMU_INLINE_TAGS auto modify(Parts... parts) const {
    PMU_DETAIL_THEN_ISB(modify(parts...))
  }

  template <class... Parts>
  PMU_INLINE_TAGS auto toggle(Parts... parts) const {
    PMU_DETAIL_THEN_ISB(toggle(parts...))
  }

#undef PMU_DETAIL_THEN_ISB

  /// One of <pmu/aarch64.hpp>'s instructions, with its ISB if it needs one.
  template <class Instruction>
  PMU_INLINE_TAGS void execute(Instruction) const {
    if constexpr (detail::accepted<detail::execute_refusal<Bus, Instruction>>) {
      detail::execute_on<Instruction, Bus>(this->bus_);
      if constexpr (Instruction::order.owes) {
        this->bus_.synchronize();
      }
    }
  }
};

}  // namespace pmu
