// The words of a layout, and how a constructor's fields become their bits.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/linked_address.hpp>
#include <pmu/bus/mmio.hpp>
#include <pmu/layout/address_field.hpp>
#include <pmu/register/value.hpp>

namespace pmu::detail {

/// A constant expression cannot turn a pointer into a number, so a word may hold the pointer
/// itself.
template <std::uint64_t Offset, class Word>
struct stored_word {
  PMU_INLINE constexpr stored_word() : bits{0} {}
  PMU_INLINE constexpr explicit stored_word(Word number) : bits{number} {}
  template <class T>
  PMU_INLINE constexpr explicit stored_word(T* target) : pointer{target} {}

  union {
    Word bits;
    conditional<sizeof(Word) == sizeof(void*), const volatile void*, Word> pointer;
  };
};

template <class Register>
using stored_as = stored_word<Register::Layout::memory.offset, word<Register::Layout::bits>>;

template <class Part, class = void>
inline constexpr bool gives_pointer = false;
template <class Part>
inline constexpr bool gives_pointer<Part, void_t<decltype(Part::number)>> =
    is_pointer<decltype(Part::number)>;

template <class Part, class Register>
inline constexpr bool is_in_word = is_same<stored_as<typename Part::target>, stored_as<Register>>;

/// The view of the word `Register` that the first of its parts names.
template <class Register, class... Parts>
struct view_named {
  using type = Register;
};
template <class Register, class First, class... Rest>
struct view_named<Register, First, Rest...> {
  using type = conditional<is_in_word<First, Register>, typename First::target,
                           typename view_named<Register, Rest...>::type>;
};

/// What a part gives to the word `View`, in a form that a `value` takes. A pointer gives 0.
template <class View, class Part>
PMU_INLINE_TAGS constexpr auto share_of([[maybe_unused]] Part part) {
  using target = typename Part::target;
  if constexpr (!is_in_word<Part, View>) {
    return whole<View>{};
  } else if constexpr (gives_pointer<Part>) {
    return assignment<target, Part::named, 0, Part::needs,
                      Part::marks & ~(mark::checked | mark::varies)>{};
  } else if constexpr (has_mark<Part, mark::checked>) {
    if (!__builtin_is_constant_evaluated()) {
      checked_outside_a_constant();
    } else if (!fits(part)) {
      value_does_not_fit_its_field();
    }
    return assignment<target, Part::named, 0, Part::needs, Part::marks & ~mark::checked>{
        {varying(part)}};
  } else {
    return part;
  }
}

/// Nor can a constant expression cast a pointer, so bits are added to one by pointing at a byte of
/// its object. A type that allows this has `count` and `at`.
template <class T>
struct bytes_of {
  static constexpr std::uint64_t count = 1;

  PMU_INLINE static constexpr const volatile T* at(const volatile T* object, std::uint64_t) {
    return object;
  }
};

template <class T>
inline constexpr std::uint64_t alignment_of = alignof(T);
template <>
inline constexpr std::uint64_t alignment_of<void> = 1;

/// The word whose other fields are `Others`, and whose address only the linker may know.
template <class Others, class Part, class T>
PMU_INLINE_TAGS constexpr auto linked_word([[maybe_unused]] const volatile T* object) {
  using view = typename Part::target;
  using row = typename Part::rule;
  constexpr std::uint64_t alignment = std::uint64_t{1} << row::lsb;
  constexpr std::uint64_t added =
      Others::fixed | (masks<typename view::Layout>.unnamed & ~Others::named);
  constexpr layout_fault cause = first_of(
      fault_if(view::Layout::bits != 8 * sizeof(void*), layout_fault::pointer_width),
      fault_if(alignment_of<T> < alignment, layout_fault::pointee_alignment),
      fault_if(has_mark<Others, mark::varies> || added >= alignment || added >= bytes_of<T>::count,
               layout_fault::beside_pointer));
  if constexpr (accepted<naming<layout_refusal<cause>, typename row::fields>>) {
    if (__builtin_is_constant_evaluated()) {
      return stored_as<view>{bytes_of<T>::at(object, added)};
    }
    if constexpr ((row::mask | (alignment - 1)) != ones(view::Layout::bits)) {
      checked_outside_a_constant();
    }
    return stored_as<view>{static_cast<word<view::Layout::bits>>(address_of(object) + added)};
  } else {
    return stored_as<view>{};
  }
}

template <class View, class Part>
inline constexpr bool links = gives_pointer<Part> && is_in_word<Part, View>;

template <class View, class First, class... Rest>
PMU_INLINE_TAGS constexpr auto linking_part([[maybe_unused]] First first,
                                            [[maybe_unused]] Rest... rest) {
  if constexpr (links<View, First>) {
    return first;
  } else {
    return linking_part<View>(rest...);
  }
}

/// `pointing_at` is how a set-up says the same as a pointer.
template <class Row, auto* Object>
PMU_INLINE_TAGS constexpr auto with_pointer(linked_assignment<Row, Object>) {
  using fields = typename Row::template varying<mark::varies | mark::checked>;
  return checked_assignment<fields, Row, decltype(Object)>{{}, Object};
}
template <class Part>
PMU_INLINE_TAGS constexpr Part with_pointer(Part part) {
  return part;
}

template <class... Words>
struct all_words : Words... {};

}  // namespace pmu::detail

namespace pmu::describe {

/// A word of a layout. If it `HasViews`, no one of them decides what it holds when none is named.
template <class Register, bool HasViews = false>
struct layout_word {
  using stored = detail::stored_as<Register>;

  template <class... Parts>
  PMU_INLINE_TAGS static constexpr auto from([[maybe_unused]] Parts... parts) {
    using namespace detail;
    using view = typename view_named<Register, Parts...>::type;
    using layout = typename view::Layout;
    static_cast<void>(sizeof(operand_for<layout>));  // It checks the byte order.
    if constexpr (!accepted<value_refusal<void, true, decltype(share_of<view>(parts))...>> ||
                  (HasViews && !(is_in_word<Parts, view> || ...))) {
      return stored{};
    } else if constexpr ((links<view, Parts> || ...)) {
      using others = merged<decltype(share_of<view>(parts))...>;
      using part = decltype(linking_part<view>(parts...));
      require<either<value_of_refusal<others>,
                     layout_refusal<fault_if((int{links<view, Parts>} + ...) > 1,
                                             layout_fault::beside_pointer)>>>();
      return linked_word<others, part>(linking_part<view>(parts...).number);
    } else {
      return stored{value_of(share_of<view>(parts)...).bits()};
    }
  }
};

/// Bytes that are in no word. They are members, so that they are 0 in every object.
template <std::uint64_t Offset, unsigned Bytes>
struct layout_gap {
  struct stored {
    /// An integer where one fits, since some compilers would clear an array in a loop.
    detail::conditional<Bytes <= 4 && Bytes != 3 && Offset % Bytes == 0, detail::word<8 * Bytes>,
                        std::uint8_t[Bytes]>
        zeros = {};
  };

  template <class... Parts>
  PMU_INLINE_TAGS static constexpr stored from(Parts...) {
    return {};
  }
};

/// A layout's words and gaps, in the order of their offsets.
template <class Block, unsigned Alignment, class... Words>
struct layout_shape {
  using block = Block;
  using stored = detail::all_words<typename Words::stored...>;
  static constexpr unsigned alignment = Alignment;

  /// Its result is deduced, so that a refusal is traced to the user's line.
  template <class... Parts>
  PMU_INLINE_TAGS static constexpr auto from(Parts... parts) {
    return stored{Words::from(parts...)...};
  }
};

}  // namespace pmu::describe
