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
  static constexpr unsigned aarch64_only = 1U << 17;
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

/// The base of every register. It has no named member, so that a field may be called anything.
struct any_register {
  /// What `reg(5_c)` gives is no assignment, so whatever takes it says to name a field.
  template <class Number>
  [[nodiscard]] constexpr any_register operator()(Number) const {
    return {};
  }
};

struct reset_value {
  std::uint64_t bits = 0;
  std::uint64_t known = 0;
};

/// What few fields have. A block's `limits` lists each combination once, after the default.
struct field_limits {
  std::uint64_t needs = 0;
  std::uint64_t least = 0;
  std::uint64_t most = ~std::uint64_t{0};
};

// A compiler checks a table of structs even if nothing uses it, but only reads a number. So a
// header packs a register's facts into numbers, and `layout` unpacks those that are used. Each
// enumerator below is the lowest bit of its part, which ends where the next begins.

namespace in_row {
enum : unsigned { lsb = 0, width = 6, traits = 13, name = 31, limits = 48, end = 64 };
}  // namespace in_row

namespace in_views {
// clang-format off
enum : unsigned {
  bits = 0, memory_bits = 7,
  op2 = 14, crm = 17, crn = 21, op1 = 25, op0 = 28, reader = 30, writer = 32,
  cp_opc2 = 34, cp_crm = 37, cp_crn = 41, cp_opc1 = 45, cp_words = 49,
  limits = 51, end = 64
};
// clang-format on
}  // namespace in_views

constexpr unsigned unpack(std::uint64_t packed, unsigned first, unsigned end) {
  return static_cast<unsigned>(packed << (64 - end) >> (64 - end + first));
}

template <unsigned Count>
struct packed_register {
  const char* names;  ///< The register's and then its fields', each ended by a zero.
  std::uint64_t views;
  std::uint64_t offset;
  std::uint64_t reset;
  std::uint64_t known;
  std::uint64_t rows[Count];
};

// The next four do without `unpack`, since a call takes GCC longer than all their arithmetic.

constexpr field_facts unpack_row(std::uint64_t row, const char* names, const field_limits* limits) {
  const auto low = static_cast<unsigned>(row);
  limits += row >> in_row::limits;
  return {names + (row % (std::uint64_t{1} << in_row::limits) >> in_row::name),
          low % (1U << in_row::width),
          low % (1U << in_row::traits) >> in_row::width,
          low % (1U << in_row::name) >> in_row::traits,
          limits->needs,
          limits->least,
          limits->most};
}

constexpr std::uint64_t mask_of_row(std::uint64_t row) {
  return ~std::uint64_t{0} >> (64 - (row % (1U << in_row::traits) >> in_row::width))
                                  << row % (1U << in_row::width);
}

constexpr system_view unpack_system(std::uint64_t views) {
  const auto code = static_cast<unsigned>(views);
  return {code >> in_views::op0 & 3,
          code >> in_views::op1 & 7,
          code >> in_views::crn & 15,
          code >> in_views::crm & 15,
          code >> in_views::op2 & 7,
          code >> in_views::reader,
          static_cast<unsigned>(views >> in_views::writer & 3)};
}

constexpr coprocessor_view unpack_coprocessor(std::uint64_t views, const std::uint64_t* rows,
                                              unsigned count) {
  const auto code = static_cast<unsigned>(views >> 32);
  std::uint64_t absent = 0;
  for (unsigned at = 0; at < count; ++at) {
    if ((rows[at] >> in_row::traits & field_traits::aarch64_only) != 0) {
      absent |= mask_of_row(rows[at]);
    }
  }
  return {code >> (in_views::cp_opc1 - 32) & 15,        code >> (in_views::cp_crn - 32) & 15,
          code >> (in_views::cp_crm - 32) & 15,         code >> (in_views::cp_opc2 - 32) & 7,
          32 * (code >> (in_views::cp_words - 32) & 3), absent};
}

template <class Element, unsigned Count>
struct unpacked {
  Element all[Count];
};

/// Every row unpacked, for what needs the fields' names. The rest reads the packed rows.
template <class Layout>
constexpr auto unpack_rows() {
  unpacked<field_facts, Layout::count> table{};
  for (unsigned at = 0; at < Layout::count; ++at) {
    table.all[at] =
        unpack_row(Layout::packed.rows[at], Layout::packed.names, Layout::block::limits);
  }
  return table;
}

/// A copy, so that a program which prints only this name does not link those of the fields.
template <class Layout>
constexpr auto unpack_name() {
  constexpr unsigned size = unpack(Layout::packed.rows[0], in_row::name, in_row::limits);
  unpacked<char, size> text{};
  for (unsigned at = 0; at < size; ++at) {
    text.all[at] = Layout::packed.names[at];
  }
  return text;
}

template <class Layout>
inline constexpr auto unpacked_rows = unpack_rows<Layout>();
template <class Layout>
inline constexpr auto unpacked_name = unpack_name<Layout>();

/// What a `Layout` hides where it does not apply.
struct layout_defaults {
  static constexpr int element = -1;         ///< The position in a register array,
  static constexpr const char* labels = "";  ///< and that array's, as in `array_element`.
  /// One for each "[]" in the name.
  static constexpr const array_element* clusters = nullptr;
  /// The fields that may not be given their reset value.
  static constexpr std::uint64_t no_default = 0;
  /// The fields and reserved bits that some like peripheral resets to another value.
  static constexpr std::uint64_t unlike_reset = 0;
};

/// The base of each register's `Layout`, which is `Self` and adds `packed`. Fields are named in
/// lower case, so none can collide with `Layout`.
template <class Block, class Self, unsigned Count>
struct layout : layout_defaults {
  using block = Block;
  using Packed = packed_register<Count>;

  static constexpr unsigned count = Count;
  static constexpr unsigned bits = Self::packed.views % (1U << in_views::memory_bits);
  static constexpr memory_view memory{
      Self::packed.offset, Self::packed.views % (1U << in_views::op2) >> in_views::memory_bits};
  static constexpr system_view system = unpack_system(Self::packed.views);
  static constexpr coprocessor_view coprocessor =
      unpack_coprocessor(Self::packed.views, Self::packed.rows, Count);
  static constexpr reset_value reset{Self::packed.reset, Self::packed.known};
  static constexpr std::uint64_t needs =
      Block::limits[Self::packed.views >> in_views::limits].needs;
  static constexpr const field_facts (&fields)[Count] = unpacked_rows<Self>.all;
  static constexpr const char* name = unpacked_name<Self>.all;
};

}  // namespace pmu::describe
