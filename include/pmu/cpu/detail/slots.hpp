// Any counter by its bit in the set and clear registers, for code that loops over counters.
#pragma once

#include <cstdint>

#include <pmu/cpu/unit.hpp>

namespace pmu::detail {

inline constexpr unsigned cycle_slot = row<regs::pmcntenset_el0_t::c>::lsb;
inline constexpr unsigned instruction_slot = row<regs::pmcntenset_el0_t::f0>::lsb;

constexpr unsigned lowest_slot(std::uint64_t bits) {
  return static_cast<unsigned>(__builtin_ctzll(bits));
}
constexpr std::uint64_t bit_of(unsigned slot) { return std::uint64_t{1} << slot; }

/// The slot must be one that the core has. Each access is a switch, so there is one copy of it.
template <class Core, class Bus>
struct slots {
  using indexed = counter_access<Core, Bus, counter_index<unsigned>>;
  using cycles = counter_access<Core, Bus, cycle_counter_t>;
  using instructions = counter_access<Core, Bus, instruction_counter_t>;

  static constexpr bool has_instructions = Core::has(feature::icntr) && !Bus::path.memory_mapped;

  static constexpr std::uint64_t largest(unsigned slot) {
    return slot < cycle_slot ? indexed::largest : cycles::largest;
  }

  [[gnu::noinline]] static std::uint64_t count(Bus bus, unsigned slot) {
    std::uint64_t bits = 0;
    if constexpr (has_instructions) {
      bits = slot == instruction_slot ? instructions::load(bus) : 0;
    }
    static_cast<void>(indexed::counts::load(bus, slot, bits));
    return slot == cycle_slot ? cycles::load(bus) : bits;
  }

  [[gnu::noinline]] static void set_count(Bus bus, unsigned slot, std::uint64_t bits) {
    if (slot < cycle_slot) {
      static_cast<void>(indexed::store(bus, {slot}, bits));
    } else if (slot == cycle_slot) {
      static_cast<void>(cycles::store(bus, {}, bits));
    } else if constexpr (has_instructions) {
      static_cast<void>(instructions::store(bus, {}, bits));
    }
  }

  [[gnu::noinline]] static std::uint64_t type(Bus bus, unsigned slot) {
    std::uint64_t bits = 0;
    if constexpr (has_instructions) {
      bits = slot == instruction_slot ? bus.template load<typename instructions::type_layout>() : 0;
    }
    static_cast<void>(indexed::types::load(bus, slot, bits));
    return slot == cycle_slot ? bus.template load<typename cycles::type_layout>() : bits;
  }

  [[gnu::noinline]] static void set_type(Bus bus, unsigned slot, std::uint64_t bits) {
    if (slot < cycle_slot) {
      static_cast<void>(indexed::select(bus, {slot}, bits));
    } else if (slot == cycle_slot) {
      static_cast<void>(cycles::select(bus, {}, bits));
    } else if constexpr (has_instructions) {
      static_cast<void>(instructions::select(bus, {}, bits));
    }
  }
};

template <class Counter>
using named_counter_refusal = setup_refusal<fault_if(!counters_in<Counter>.is_constant(),
                                                     setup_fault::needs_constant_counters)>;

/// For a call that runs on the core itself, at `Level` or above.
template <class Bus, unsigned Level = 0>
using own_core_refusal =
    either<setup_refusal<fault_if(Bus::path.memory_mapped, setup_fault::needs_own_core)>,
           refusal<(Bus::path.level < Level) ? fault::level_too_low : fault::none>>;

/// For such a call that takes a set of counters, and has no status to return.
template <class Core, class Bus, class Counters, unsigned Level = 0>
using set_refusal =
    either<own_core_refusal<Bus, Level>,
           setup_refusal<first_of(counters_fault<Core, Counters>(),
                                  fault_if(counters_in<Counters>.kind == counter_kind::index,
                                           setup_fault::needs_constant_counters))>>;

}  // namespace pmu::detail
