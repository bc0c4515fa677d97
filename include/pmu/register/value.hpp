// The contents of a register, apart from any hardware.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/access_rules.hpp>
#include <pmu/register/choice.hpp>
#include <pmu/register/field.hpp>

namespace pmu {
namespace detail {

constexpr fault comparison_fault(unsigned marks) {
  return first_of(fault_if((marks & mark::checked) != 0, fault::checked_outside_write),
                  fault_if((marks & mark::write_usage) != 0, fault::value_for_writing),
                  fault_if((marks & mark::inexact) != 0, fault::inexact_value));
}

template <class Register, class... Parts>
constexpr fault value_fault(bool stores) {
  if constexpr (merge_fault<Parts...>() != fault::none) {
    return merge_fault<Parts...>();
  } else {
    using all = merged<Parts...>;
    return first_of(fault_if(!is_same<Register, void> && !is_same<Register, typename all::target>,
                             fault::foreign_field),
                    fault_if((all::marks & mark::checked) != 0, fault::checked_outside_write),
                    fault_if((all::marks & mark::chosen) != 0, fault::choice_outside_access),
                    fault_if(stores && (all::marks & mark::unlike_reset) != 0, fault::unlike_reset),
                    stores ? store_fault(all::marks) : comparison_fault(all::marks));
  }
}

template <class Register, bool Stores, class... Parts>
using value_refusal = parts_refusal<value_fault<Register, Parts...>(Stores), Parts...>;

template <class Register, class Fields>
using index_refusal = parts_refusal<
    first_of(fault_if(!is_same<Register, typename Fields::target>, fault::foreign_field),
             fault_if((Fields::marks & mark::checked_index) != 0, fault::choice_needs_status)),
    Fields>;

template <class Part>
PMU_INLINE_TAGS constexpr bool holds([[maybe_unused]] Part part,
                                     register_word<typename Part::target> bits) {
  using wide = decltype(bits);
  if constexpr ((Part::marks & mark::negated) != 0) {
    return !holds<typename Part::plain>(part, bits);
  } else if constexpr ((Part::marks & mark::other_values) != 0) {
    return Part::holds(bits);
  } else {
    return (bits & wide{Part::named & ~Part::ignored}) ==
           (wide{Part::fixed} | (has_mark<Part, mark::varies> ? varying(part) : 0));
  }
}

/// The bits in which what was read is not what to write back: flags and write-only fields.
template <class Layout>
inline constexpr std::uint64_t command_bits =
    write_only_reads_as_zero<typename Layout::block>
        ? ~masks<Layout>.kept & (masks<Layout>.readable | masks<Layout>.acting)
        : ~masks<Layout>.kept;

/// A value's second word, which only a register with `command_bits` has.
template <class Layout, bool = command_bits<Layout> != 0>
struct unnamed_commands {
  static constexpr unsigned alignment = alignof(word<Layout::bits>);
};

template <class Layout>
struct unnamed_commands<Layout, true> {
  static constexpr unsigned alignment = as_one<2 * sizeof(word<Layout::bits>)>;
  word<Layout::bits> unnamed_ = 0;  ///< Those that were read, and that no code has named since.
};

}  // namespace detail

template <class Register>
class alignas(detail::unnamed_commands<typename Register::Layout>::alignment) value
    : detail::unnamed_commands<typename Register::Layout> {
 public:
  using word = detail::word<Register::Layout::bits>;

  /// Raw bits, as from a dump. Nothing checks them, and a write stores them all.
  PMU_INLINE constexpr value(Register, word raw_bits) : bits_{raw_bits} {}

  [[nodiscard]] PMU_INLINE constexpr word bits() const { return bits_; }

  template <class Field>
  PMU_INLINE constexpr auto operator[]([[maybe_unused]] Field field) const {
    if constexpr (!detail::accepted<detail::readable_refusal<Field>>) {
      return 0U;
    } else if constexpr (!detail::accepted<
                             detail::index_refusal<Register, detail::fields_in<Field>>> ||
                         !detail::is_choice<Field>) {
      return detail::reader<Field>::from(bits_);
    } else {
      return detail::decoded(field, bits_);
    }
  }

  /// A copy with these fields changed.
  template <class... Parts>
  [[nodiscard]] PMU_INLINE constexpr value with([[maybe_unused]] Parts... parts) const {
    if constexpr (detail::accepted<detail::value_refusal<Register, true, Parts...>>) {
      using all = detail::merged<Parts...>;
      value changed = *this;
      changed.bits_ =
          static_cast<word>((bits_ & ~all::named) | (all::fixed | ... | detail::varying(parts)));
      if constexpr (commands != 0) {
        changed.unnamed_ &= static_cast<word>(~all::named);
      }
      return changed;
    } else {
      return *this;
    }
  }

  /// A copy that names each flag that was read as 1, so that a write acts on just those.
  [[nodiscard]] PMU_INLINE constexpr value with_raised_flags() const {
    value changed = *this;
    if constexpr (commands != 0) {
      constexpr auto flags = static_cast<word>(kinds.acting & kinds.readable);
      changed.bits_ ^= static_cast<word>(this->unnamed_ & flags & idle);
      changed.unnamed_ &= static_cast<word>(~flags);
    }
    return changed;
  }

  /// Whether these fields have these values, whatever the others hold.
  template <class... Parts>
  [[nodiscard]] PMU_INLINE constexpr bool matches([[maybe_unused]] Parts... parts) const {
    if constexpr (detail::accepted<detail::value_refusal<Register, false, Parts...>>) {
      using all = detail::merged<Parts...>;
      if constexpr ((all::marks & detail::mark::other_values) != 0) {
        return (detail::holds(parts, bits_) && ...);
      } else {
        return detail::holds((parts | ...), bits_);
      }
    } else {
      return true;
    }
  }

  PMU_INLINE friend constexpr bool operator==(value a, value b) { return a.bits_ == b.bits_; }
  PMU_INLINE friend constexpr bool operator!=(value a, value b) { return a.bits_ != b.bits_; }

 private:
  template <class, class>
  friend class peripheral;
  friend struct detail::reader<Register>;

  static constexpr detail::register_masks kinds = detail::masks<typename Register::Layout>;
  static constexpr auto commands =
      static_cast<word>(detail::command_bits<typename Register::Layout>);
  static constexpr auto idle = static_cast<word>(kinds.unnamed);

  /// The bits to write back, where a command that is not named does nothing.
  [[nodiscard]] PMU_INLINE constexpr word to_store() const {
    return static_cast<word>((bits_ & ~this->unnamed_) | (idle & this->unnamed_));
  }

  word bits_;
};

namespace detail {

/// A value that cannot simply be written: what was read from certain registers, or one with reset
/// values that like peripherals lack. Its type holds the bits that need no name any more, so that
/// `write` can refuse it.
template <class Register, std::uint64_t Named>
struct read_value : value<Register> {
  PMU_INLINE constexpr read_value(value<Register> contents) : value<Register>{contents} {}

  template <class... Parts>
  [[nodiscard]] PMU_INLINE constexpr auto with(Parts... parts) const {
    if constexpr (merge_fault<Parts...>() == fault::none) {
      return read_value<Register, (Named | ... | Parts::named)>{value<Register>::with(parts...)};
    } else {
      return value<Register>::with(parts...);
    }
  }

  [[nodiscard]] PMU_INLINE constexpr auto with_raised_flags() const {
    return read_value<Register, Named | masks<typename Register::Layout>.acting>{
        value<Register>::with_raised_flags()};
  }
};

template <class Block, class Register, std::uint64_t Named>
using write_back_refusal =
    either<refusal<fault_if(Named == 0 && masks<typename Register::Layout>.only_acts(),
                            fault::names_no_flag)>,
           unnamed_refusal<Register, operation::modify, Named,
                           unlike_reset<Block, typename Register::Layout> & ~Named>>;

}  // namespace detail

template <class Register>
struct detail::reader<Register, decltype(void(Register::Layout::bits))> {
  using fields = assignment<Register, 0, 0, 0, 0>;

  using layout = typename Register::Layout;
  using plain = value<Register>;
  static constexpr bool needs_names =
      masks<layout>.only_acts() ||
      (masks<layout>.any_write_acts |
       ((layout::no_default | layout::unlike_reset) & ~masks<layout>.kept)) != 0;
  static constexpr std::uint64_t settled =
      masks<layout>.only_acts()
          ? 0
          : layout::unlike_reset & masks<layout>.kept & ~masks<layout>.any_write_acts;

  template <class Word>
  PMU_INLINE static constexpr conditional<needs_names, read_value<Register, settled>, plain> from(
      Word bits) {
    if constexpr (plain::commands == 0) {
      return plain{Register{}, static_cast<typename plain::word>(bits)};
    } else {
      plain contents{Register{}, static_cast<typename plain::word>(bits)};
      contents.unnamed_ = plain::commands;
      return contents;
    }
  }
};

namespace detail {

template <class Register, std::uint64_t Bits>
struct constant_value {
  static constexpr value<Register> contents{Register{},
                                            static_cast<typename value<Register>::word>(Bits)};
};

template <class Fields, class Register = typename Fields::target>
using value_of_refusal = either<
    refusal<side_effect_fault(operation::write, masks<typename Register::Layout>, Fields::named)>,
    unnamed_refusal<Register, operation::write, Fields::named>>;

}  // namespace detail

/// What a `write` of these fields would store.
template <class... Parts>
PMU_INLINE_TAGS constexpr auto value_of([[maybe_unused]] Parts... parts) {
  if constexpr (detail::accepted<detail::value_refusal<void, true, Parts...>>) {
    using target = typename detail::merged<Parts...>::target;
    using all = detail::merged<Parts...>;
    detail::require<detail::value_of_refusal<all>>();
    using fixed = detail::constant_value<
        target, all::fixed | (detail::masks<typename target::Layout>.unnamed & ~all::named)>;
    if constexpr ((target::Layout::unlike_reset & ~all::named) != 0) {
      return detail::read_value<target, ~target::Layout::unlike_reset | all::named>{
          fixed::contents.with(parts...)};
    } else if constexpr (detail::has_mark<all, detail::mark::varies>) {
      return fixed::contents.with(parts...);
    } else {
      return fixed::contents;
    }
  } else {
    return 0;
  }
}

}  // namespace pmu
