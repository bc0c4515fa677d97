// The contents of a register, apart from any hardware.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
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
  if constexpr ((Part::marks & mark::other_values) != 0) {
    return Part::holds(bits);
  } else {
    return (bits & wide{Part::named & ~Part::ignored}) ==
           (wide{Part::fixed} | (has_mark<Part, mark::varies> ? varying(part) : 0));
  }
}

}  // namespace detail

template <class Register>
class value {
 public:
  using word = detail::word<Register::Layout::bits>;

  /// Raw bits, as from a dump. Nothing checks them.
  PMU_INLINE constexpr value(Register, word given_raw) : bits_{given_raw} {}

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
      return {Register{}, static_cast<word>((bits_ & ~all::named) |
                                            (all::fixed | ... | detail::varying(parts)))};
    } else {
      return *this;
    }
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

  word bits_;
};

template <class Register>
struct detail::reader<Register, decltype(void(Register::Layout::bits))> {
  using fields = assignment<Register, 0, 0, 0, 0>;

  template <class Word>
  PMU_INLINE static constexpr value<Register> from(Word bits) {
    return {Register{}, static_cast<typename value<Register>::word>(bits)};
  }
};

namespace detail {

template <class Register, std::uint64_t Bits>
struct constant_value {
  static constexpr value<Register> contents{Register{},
                                            static_cast<typename value<Register>::word>(Bits)};
};

}  // namespace detail

/// What a `write` of these fields would store.
template <class... Parts>
PMU_INLINE_TAGS constexpr auto value_of([[maybe_unused]] Parts... parts) {
  if constexpr (detail::accepted<detail::value_refusal<void, true, Parts...>>) {
    using target = typename detail::merged<Parts...>::target;
    using all = detail::merged<Parts...>;
    using fixed = detail::constant_value<
        target, all::fixed | (detail::masks<typename target::Layout>.unnamed & ~all::named)>;
    if constexpr (detail::has_mark<all, detail::mark::varies>) {
      return fixed::contents.with(parts...);
    } else {
      return fixed::contents;
    }
  } else {
    return 0;
  }
}

}  // namespace pmu
