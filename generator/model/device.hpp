// A device and its registers. The readers fill in what a file states, `resolve`
// fills in what it implies, and `validate` removes whatever is still incomplete or impossible.
#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "common/text.hpp"
#include "model/diagnostics.hpp"

namespace pmu::gen {

using text::lower_case;
using text::remove_prefix;
using text::split;
using text::upper_case;

using Number = std::uint64_t;
using Names = std::vector<std::string>;

enum class Access : std::uint8_t { read_only, write_only, read_write, write_once, read_write_once };

/// SVD's modifiedWriteValues.
enum class WriteEffect : std::uint8_t {
  stores,
  one_clears,
  one_sets,
  one_toggles,
  zero_clears,
  zero_sets,
  zero_toggles,
  clears,
  sets,
};

/// SVD's readAction. `modifies` is a change that it does not describe.
enum class ReadEffect : std::uint8_t { none, clears, sets, modifies };

struct Dim {
  Number count = 0;  ///< 0 until a base supplies it.
  Number stride = 0;
  Names labels;  ///< Empty for 0 to count - 1.
  bool has_stride = true;
  bool has_labels = false;  ///< They are stated, even if only as 0 to count - 1.
};

struct Node {
  std::string name;
  std::string description;
  std::string derived_from;  ///< Empty once resolved.
  std::optional<Dim> dim;
  Source source;
  std::shared_ptr<const Defect> defect;  ///< Why it must be left out, once others have found it.
  std::vector<Defect> warnings;          ///< Held back, since a side file may put them right.
};

struct Enumerator : Node {
  std::optional<Number> value;  ///< None for the default, which stands for all other values.
  Number dont_care = 0;
};

struct Enumeration : Node {
  std::optional<Access> usage;
  std::vector<Enumerator> values;
};

struct WriteConstraint {
  enum class Kind : std::uint8_t { range, enumerated, as_read };
  Kind kind = Kind::range;
  Number minimum = 0;
  Number maximum = ~Number{0};
};

/// What a register hands down to its fields.
struct Behaviour {
  std::optional<WriteEffect> write_effect;
  bool effect_is_inferred = false;  ///< No file states it, so no write is refused because of it.
  ReadEffect read_effect = ReadEffect::none;
  std::optional<WriteConstraint> write_constraint;
};

/// The numbered array that a field was unrolled from.
struct ArrayPlace {
  std::string name;  ///< With its "%s".
  Number index = 0;
  Number distance = 0;  ///< In bits, from the first element.
  bool is_gathered = false;
};

/// What a field states itself, and so keeps when a side file amends its register.
struct Stated {
  bool access = false;
  bool write_effect = false;
  bool read_action = false;
};

struct Field : Node {
  std::optional<ArrayPlace> array;
  std::shared_ptr<const Node> labelled;  ///< Its array, if that is not numbered upwards.
  std::optional<Number> lsb;
  std::optional<Number> width;
  std::optional<Access> access;
  Behaviour behaviour;
  std::vector<Enumeration> enumerations;
  Names needs;
  Stated stated;
  bool is_implied = false;     ///< It stands for the whole of a register that has no fields.
  bool is_signed = false;      ///< Its bits are a number in two's complement.
  bool holds_address = false;  ///< Its bits are those of an address, in their own places.
  bool system_only = false;
  bool aarch64_only = false;
  bool per_element = false;
};

/// What each level hands down to the registers below it.
struct Properties {
  std::optional<Number> size;
  std::optional<Access> access;
  std::optional<Number> reset_value;
  std::optional<Number> reset_mask;
};

/// The elements of an array take consecutive values of CRm:op2.
struct SystemView {
  Number op0 = 0;
  Number op1 = 0;
  Number crn = 0;
  Number crm = 0;
  Number op2 = 0;
  Number lowest_reader = 0;
  Number lowest_writer = 0;
  Number res1 = 0;
  std::string isb{};  ///< An enumerator of `describe::isb`. Only <systemRegisters> has one.
};

/// Coprocessor 15. An array goes on as in `SystemView`, and a view of 64 bits has only opc1 and
/// CRm.
struct CoprocessorView {
  Number opc1 = 0;
  Number crn = 0;
  Number crm = 0;
  Number opc2 = 0;
  Number bits = 32;
};

struct Register : Node {
  std::optional<Number> offset;
  Properties properties;
  Behaviour behaviour;
  std::vector<Field> fields;
  std::optional<SystemView> system;
  std::optional<CoprocessorView> coprocessor;  ///< Without `system`, any level may reach it.
  bool alternate = false;                      ///< Declared to share its address.
  std::string alternate_group;
  Number disputed_reset = 0;  ///< Bits whose reset value differs among those that share the type.
  Number unlike_reset = 0;    ///< The same among like peripherals, which have types of their own.
  std::shared_ptr<const Node> labelled;  ///< The array that it was unrolled from.
  Names needs;
};

struct Cluster : Node {
  std::optional<Number> offset;
  Properties properties;
  bool alternate = false;
  bool is_system = false;  ///< It has no address, and holds only system registers.
  std::vector<Register> registers;
  std::list<Cluster> clusters;  // A list, as derivation adds to it while pointing into it.
};

struct Interrupt : Node {
  Number number = 0;
  bool is_carried_over = false;  ///< From a removed peripheral, so a side file may restate it.
};

/// The bytes that a layout takes in memory.
struct Extent {
  Number bytes = 0;
  Number alignment = 1;
};

/// A cluster whose offset is its base address.
struct Peripheral : Cluster {
  std::optional<Extent> extent;  ///< If set, it is a layout, whose registers are words in memory.
  std::vector<Interrupt> interrupts;
  std::size_t serial = 0;  ///< Names may repeat or change, and positions shift.
  std::optional<std::size_t> same_registers_as;  ///< If set, that one holds the registers of both.
  std::optional<std::size_t> family;  ///< The first with its layout, if more than one holds that.
  bool resets_differ = false;         ///< Within its family.
};

struct Device : Node {
  Properties properties;
  std::vector<Peripheral> peripherals;
  std::vector<Peripheral> layouts;    ///< Apart from the peripherals while side files change those.
  std::vector<Peripheral> removed;    ///< By side files, which may add them again.
  std::set<std::string> other_files;  ///< Those that its own file names.
  bool may_be_big_endian = false;
};

/// Finds the peripheral that holds another's registers.
class RegisterOwners {
 public:
  explicit RegisterOwners(const Device& device);
  [[nodiscard]] const Peripheral& of(const Peripheral& peripheral) const;

 private:
  std::unordered_map<std::size_t, const Peripheral*> by_serial_;
};

std::string_view spelling(Access access);
std::optional<Access> access_spelled(const std::string& text);

/// The width of the register's value; `properties.size` is that of its memory-mapped view.
Number value_bits(const Register& reg);
/// With 0 in the bits that are not known.
Number bits_at_reset(const Register& reg);
Number known_at_reset(const Register& reg);
bool has_registers(const Cluster& cluster);
Field implied_field(const Register& reg);
Number low_bits(Number count);
bool is_readable(const Field& field);
bool is_writable(const Field& field);
/// It is writable, and a write does nothing but store.
bool stores_writes(const Field& field);
Number bits_of(const Field& field);

/// The label of an array's first element, if its labels are consecutive numbers.
std::optional<Number> first_index(const Dim& dim);

/// How an index finds an array's elements. Letters count from 0, in the order of the alphabet.
struct Numbering {
  Number lowest = 0;
  bool is_downwards = false;
};
/// Nothing unless the labels are consecutive numbers or letters.
std::optional<Numbering> numbering_of(const Dim& dim);
bool is_one_letter(std::string_view label);

Number element_count(const Node& node);
Number element_offset(const Node& node, Number position);
std::string element_name(const Node& node, Number position);

/// Where an item begins within its owner.
inline std::optional<Number> place_of(const Field& field) { return field.lsb; }
inline std::optional<Number> place_of(const Register& reg) { return reg.offset; }
inline std::optional<Number> place_of(const Cluster& cluster) { return cluster.offset; }

/// Each interrupt once, however many peripherals share it.
std::vector<const Interrupt*> distinct_interrupts(const Device& device);

/// Forgets the defect and the warnings about `tag`, which has been put right.
void settle(Node& node, std::string_view tag);

bool has_placeholder(std::string_view name);
/// `name` with `label` in place of "%s" or "[%s]".
std::string with_label(std::string name, std::string_view label);

/// Removes the items for which `unwanted` holds, asking once for each and in order.
template <class Items, class Unwanted>
void remove_where(Items& items, Unwanted unwanted) {
  auto kept = items.begin();
  for (auto& item : items) {
    if (unwanted(item)) {
      continue;
    }
    if (&item != &*kept) {
      *kept = std::move(item);
    }
    ++kept;
  }
  items.erase(kept, items.end());
}

template <class Items>
auto find_named(Items& items, std::string_view name) -> decltype(&items.front()) {
  for (auto& item : items) {
    if (item.name == name) {
      return &item;
    }
  }
  return nullptr;
}

}  // namespace pmu::gen
