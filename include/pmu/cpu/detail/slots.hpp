// Any counter by its bit in the set and clear registers, for code that loops over counters.
#pragma once

#include <cstdint>

#include <pmu/cpu/unit.hpp>

namespace pmu::detail {

constexpr unsigned lowest_slot(std::uint64_t bits) {
  return static_cast<unsigned>(__builtin_ctzll(bits));
}
constexpr std::uint64_t bit_of(unsigned slot) { return std::uint64_t{1} << slot; }

inline constexpr unsigned cycle_slot = lowest_slot(cycle_counter_bit);
inline constexpr unsigned instruction_slot = lowest_slot(instruction_counter_bit);

/// The slot must be one that the core has. Each access is a switch, so there is one copy of it.
template <class Core, class Bus>
struct slots {
  using indexed = registers_of<Core, Bus, counter_index<unsigned>>;
  using cycles = registers_of<Core, Bus, cycle_counter_t>;
  using instructions = registers_of<Core, Bus, instruction_counter_t>;

  static constexpr std::uint64_t largest(unsigned slot) {
    return slot < cycle_slot ? indexed::largest : cycles::largest;
  }

  [[gnu::noinline]] static std::uint64_t count(Bus bus, unsigned slot) {
    return load<typename indexed::count, typename cycles::count, typename instructions::count>(
        {bus}, slot);
  }
  [[gnu::noinline]] static std::uint64_t type(Bus bus, unsigned slot) {
    return load<typename indexed::type, typename cycles::type, typename instructions::type>({bus},
                                                                                            slot);
  }
  [[gnu::noinline]] static void set_count(Bus bus, unsigned slot, std::uint64_t bits) {
    store<typename indexed::count, typename cycles::count, typename instructions::count>(
        {bus}, slot, bits);
  }
  [[gnu::noinline]] static void set_type(Bus bus, unsigned slot, std::uint64_t bits) {
    store<typename indexed::type, typename cycles::type, typename instructions::type>({bus}, slot,
                                                                                      bits);
  }

 private:
  template <class Events, class Cycles, class Instructions>
  PMU_INLINE static std::uint64_t load(usable_bus<Bus> bus, unsigned slot) {
    std::uint64_t bits = 0;
    if constexpr (has_instruction_counter<Core, Bus>) {
      bits = slot == instruction_slot ? Instructions::load(bus) : 0;
    }
    static_cast<void>(Events::load(bus, counter_at(slot), bits));
    return slot == cycle_slot ? Cycles::load(bus) : bits;
  }

  template <class Events, class Cycles, class Instructions>
  PMU_INLINE static void store(usable_bus<Bus> bus, unsigned slot, std::uint64_t bits) {
    if (slot < cycle_slot) {
      static_cast<void>(Events::store(bus, counter_at(slot), bits));
    } else if (slot == cycle_slot) {
      static_cast<void>(Cycles::store(bus, cycle_counter, bits));
    } else if constexpr (has_instruction_counter<Core, Bus>) {
      static_cast<void>(Instructions::store(bus, instruction_counter, bits));
    }
  }
};

/// For a call that runs on the core itself, at `Level` or above.
template <class Bus, unsigned Level = 0>
using own_core_refusal =
    either<setup_refusal<fault_if(is_memory_mapped<Bus>, setup_fault::needs_own_core)>,
           refusal<(level_of<Bus> < Level) ? fault::level_too_low : fault::none>>;

/// For such a call that takes a set of counters, and has no status to return.
template <class Core, class Bus, class Counters, unsigned Level = 0>
using set_refusal =
    either<own_core_refusal<Bus, Level>,
           either<setup_refusal<counters_fault<Core, Counters>()>, no_index_refusal<Counters>>>;

}  // namespace pmu::detail
