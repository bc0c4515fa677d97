// The vocabulary in which pmu-gen describes a register. Generated headers depend on it, so it is
// as stable as the rest of the interface.
#pragma once

#include <cstdint>

namespace pmu::describe {

/// One row of a register's field table.
struct field_facts {
  const char* name;
  unsigned lsb;
  unsigned width;
  unsigned traits;          ///< From `field_traits`.
  std::uint64_t needs = 0;  ///< Feature bits, which only the register's block interprets.
  std::uint64_t least = 0;  ///< The range that may be written.
  std::uint64_t most = ~std::uint64_t{0};
};

struct field_traits {
  static constexpr unsigned read_only = 1U << 0;
  static constexpr unsigned write_only = 1U << 1;
  static constexpr unsigned read_write = read_only | write_only;

  static constexpr unsigned one_acts = 1U << 2;   ///< Writing 1 sets, clears or toggles a bit.
  static constexpr unsigned zero_acts = 1U << 3;  ///< Writing 0 does.
  /// The generator worked one of those two out, so no write is refused because of it.
  static constexpr unsigned inferred = 1U << 11;

  static constexpr unsigned system_only = 1U << 4;  ///< Absent from the memory-mapped view.
  static constexpr unsigned per_element = 1U << 5;  ///< Bit n goes with element n of the arrays.

  static constexpr unsigned any_write_acts = 1U << 6;  ///< Whatever the value.
  /// Where a write acts, it clears, unless one of these two says otherwise.
  static constexpr unsigned write_sets = 1U << 12;
  static constexpr unsigned write_toggles = 1U << 13;
  static constexpr unsigned write_once = 1U << 14;

  static constexpr unsigned read_clears = 1U << 7;
  static constexpr unsigned read_sets = 1U << 15;
  static constexpr unsigned read_modifies = 1U << 16;  ///< The description does not say what.
  static constexpr unsigned read_acts = read_clears | read_sets | read_modifies;

  static constexpr unsigned named_values_only = 1U << 8;
  static constexpr unsigned write_as_read = 1U << 9;
  static constexpr unsigned twos_complement = 1U << 10;
};

/// Where a register lies in its block. `bits` is the width of every access; 0 means no such view.
struct memory_view {
  std::uint64_t offset = 0;
  unsigned bits = 0;
};

/// An AArch64 system register. `op0` is 0 where there is no such view.
struct system_view {
  unsigned op0 = 0;
  unsigned op1 = 0;
  unsigned crn = 0;
  unsigned crm = 0;
  unsigned op2 = 0;
  unsigned lowest_reader = 0;  ///< An exception level.
  unsigned lowest_writer = 0;
};

/// A register of coprocessor 15, on 32-bit Arm. `bits` is 0 where there is no such view.
struct coprocessor_view {
  unsigned opc1 = 0;
  unsigned crn = 0;
  unsigned crm = 0;
  unsigned opc2 = 0;
  unsigned bits = 0;
  std::uint64_t absent = 0;  ///< The bits that only AArch64 has.
};

/// A peripheral's `All`: its registers outside clusters, with each array as its first element.
template <class... Registers>
struct list {};

/// One element of an array of clusters.
struct array_element {
  unsigned index;
  std::uint64_t stride;
  const char* labels;  ///< Those of the whole array, between spaces. Empty where it is numbered.
};

struct reset_value {
  std::uint64_t bits = 0;
  std::uint64_t known = 0;
};

/// A table whose type depends on a template's parameter is not checked until it is used.
template <class Use>
struct deferred {
  using facts = field_facts;
};

/// The base of each register's `Layout`, which adds `name` and `fields` and hides the defaults
/// that do not apply. Fields are named in lower case, so none can collide with `Layout`.
template <class Block, unsigned Bits>
struct layout : field_traits {
  using block = Block;
  using field_facts = describe::field_facts;
  template <class Use>
  using facts_on = typename deferred<Use>::facts;
  using memory_view = describe::memory_view;
  using system_view = describe::system_view;
  using coprocessor_view = describe::coprocessor_view;
  using reset_value = describe::reset_value;

  static constexpr unsigned bits = Bits;
  static constexpr memory_view memory{};
  static constexpr system_view system{};
  static constexpr coprocessor_view coprocessor{};
  static constexpr reset_value reset{};
  static constexpr std::uint64_t needs = 0;
  static constexpr int element = -1;         ///< The position in a register array,
  static constexpr const char* labels = "";  ///< and that array's, as in `array_element`.
  /// One for each "[]" in the name.
  static constexpr const array_element* clusters = nullptr;
  /// The fields that may not be given their reset value.
  static constexpr std::uint64_t no_default = 0;
};

}  // namespace pmu::describe
