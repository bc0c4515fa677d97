// Words with fields in ordinary memory, such as a DMA descriptor or an entry of a page table.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/bus/mmio.hpp>
#include <pmu/layout/detail/words.hpp>
#include <pmu/register/peripheral.hpp>

namespace pmu {
namespace detail {

template <class Block, class Part, class = void>
inline constexpr bool is_foreign = false;
template <class Block, class Part>
inline constexpr bool is_foreign<Block, Part, void_t<typename Part::target>> =
    !is_same<Block, typename Part::target::Layout::block>;

template <class Block, class... Parts>
using foreign_refusal =
    layout_refusal<fault_if((is_foreign<Block, Parts> || ...), layout_fault::foreign_word)>;

template <class Block, class... Parts>
using building_refusal =
    either<refusal<fault_if(!(is_assignment<Parts> && ...), fault::not_an_assignment)>,
           foreign_refusal<Block, Parts...>>;

template <class Block, class What>
foreign_refusal<Block, fields_in<What>> refuse_reading(int);
template <class Block, class What>
readable_refusal<What> refuse_reading(...);

template <class Block, class What>
using reading_refusal = decltype(refuse_reading<Block, What>(0));

template <class... Parts>
using const_refusal = layout_refusal<fault_if(sizeof...(Parts) != 0, layout_fault::constant)>;

}  // namespace detail

/// `Shape` is a generated `describe::layout_shape`.
template <class Shape>
class alignas(Shape::alignment) in_memory {
  using block = typename Shape::block;
  using stored = typename Shape::stored;
  using access = peripheral<block, mmio_bus>;

 public:
  /// All zeros.
  PMU_INLINE constexpr in_memory() : words_{} {}

  /// The fields may be of any of the words. Those that are not named get their defaults.
  template <class First, class... Rest, detail::enable_if<detail::is_assignment<First>> = 0>
  PMU_INLINE constexpr in_memory(First first, Rest... rest) : words_{build(first, rest...)} {}

  /// A field or a word, by an ordinary load, which the compiler may make itself.
  template <class What>
  PMU_INLINE_TAGS constexpr auto operator[]([[maybe_unused]] What what) const {
    using namespace detail;
    if constexpr (accepted<reading_refusal<block, What>>) {
      using view = typename fields_in<What>::target;
      return value<view>{view{}, static_cast<const stored_as<view>&>(words_).bits}[what];
    } else {
      return refused_number{};
    }
  }

  // These are a peripheral's calls. Each reaches one word whole, in order with register accesses.

  template <class... What>
  [[nodiscard]] PMU_INLINE_TAGS auto read(What... what) const {
    return access{mmio(this)}.read(what...);
  }

  template <class Condition, class Limit>
  PMU_INLINE_TAGS status wait_until(Condition condition, Limit limit) const {
    return access{mmio(this)}.wait_until(condition, limit);
  }

  template <class... Parts>
  PMU_INLINE_TAGS auto write([[maybe_unused]] Parts... parts) {
    if constexpr (detail::accepted<detail::foreign_refusal<block, Parts...>>) {
      return access{mmio(this)}.write(parts...);
    } else {
      return detail::refused_status{};
    }
  }

  template <class... Parts>
  PMU_INLINE_TAGS auto modify([[maybe_unused]] Parts... parts) {
    if constexpr (detail::accepted<detail::foreign_refusal<block, Parts...>>) {
      return access{mmio(this)}.modify(parts...);
    } else {
      return detail::refused_status{};
    }
  }

  template <class... Parts>
  PMU_INLINE_TAGS auto write(Parts...) const {
    detail::require<detail::const_refusal<Shape, Parts...>>();
    return detail::refused_status{};
  }

  template <class... Parts>
  PMU_INLINE_TAGS auto modify(Parts...) const {
    detail::require<detail::const_refusal<Shape, Parts...>>();
    return detail::refused_status{};
  }

  /// The barrier after which a device or a table walker sees what was stored.
  PMU_INLINE static void synchronize() { mmio_bus::synchronize(); }

 private:
  friend struct detail::bytes_of<in_memory>;

  template <class... Parts>
  PMU_INLINE_TAGS static constexpr auto build([[maybe_unused]] Parts... parts) {
    if constexpr (detail::accepted<detail::building_refusal<block, Parts...>>) {
      return Shape::from(detail::with_pointer(parts)...);
    } else {
      return stored{};
    }
  }

  union {
    stored words_;
    unsigned char bytes_[sizeof(stored)];
  };
};

template <class Shape>
struct detail::bytes_of<in_memory<Shape>> {
  static constexpr std::uint64_t count = sizeof(in_memory<Shape>);

  PMU_INLINE static constexpr auto at(const volatile in_memory<Shape>* object, std::uint64_t byte) {
    return &object->bytes_[byte];
  }
};

}  // namespace pmu
