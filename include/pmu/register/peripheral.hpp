// A block of registers on a bus: `read`, `write` and `modify`.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/base/status.hpp>
#include <pmu/register/access_rules.hpp>
#include <pmu/register/detail/checked_bus.hpp>
#include <pmu/register/field.hpp>
#include <pmu/register/value.hpp>

namespace pmu {

template <class Block, class Bus>
class peripheral {
 public:
  constexpr peripheral() = default;
  PMU_INLINE constexpr explicit peripheral(Bus given_bus) : bus_{given_bus} {
    static_cast<void>(detail::accepted<detail::traits_refusal<Bus>>);
  }

  /// The same registers on another bus, such as a mapping made at run time or a recorder.
  template <class Other>
  [[nodiscard]] PMU_INLINE static constexpr peripheral<Block, Other> on(Other bus) {
    return peripheral<Block, Other>{bus};
  }

  [[nodiscard]] PMU_INLINE constexpr Bus bus() const { return bus_; }

  /// One load. A register gives its `value`, and a field its number.
  template <class What>
  [[nodiscard]] PMU_INLINE auto read(What) const {
    if constexpr (detail::is_register<What>) {
      if constexpr (detail::accepted<refusal<operation::read, detail::whole<What>>>) {
        using word = typename value<What>::word;
        return value<What>{What{}, static_cast<word>(bus_.template load<typename What::Layout>())};
      } else {
        return value<What>{What{}, 0};
      }
    } else if constexpr (detail::accepted<detail::refusal<detail::field_fault<What>>>) {
      using row = detail::row_of<What>;
      if constexpr (detail::accepted<refusal<operation::read, typename row::template varying<0>>>) {
        return row::from(bus_.template load<typename row::target::Layout>());
      } else {
        return row::from(0);
      }
    } else {
      return 0U;
    }
  }

  /// One store and no load. A field that is not named gets its reset value where that is known,
  /// else 0; one where writing acts gets the value that does nothing. With a `checked` value among
  /// the fields, this returns a `status`.
  template <class... Parts>
  PMU_INLINE auto write([[maybe_unused]] Parts... parts) const {
    if constexpr (detail::accepted<detail::merge_refusal<Parts...>>) {
      using all = detail::merged<Parts...>;
      using layout = typename all::target::Layout;
      using word = detail::bus_word<Bus, layout>;
      using fixed = constant_t<all::fixed | (detail::masks<layout>.unnamed & ~all::named)>;

      if constexpr (!detail::accepted<refusal<operation::write, all>>) {
        return;
      } else if constexpr ((all::marks & detail::mark::checked) != 0) {
        if (PMU_UNLIKELY(!(detail::fits(parts) && ...))) {
          return status::value_does_not_fit;
        }
        bus_.template store<layout>(
            static_cast<word>((fixed::value | ... | detail::varying(parts))));
        return status::ok;
      } else if constexpr ((all::marks & detail::mark::varies) != 0) {
        bus_.template store<layout>(
            static_cast<word>((fixed::value | ... | detail::varying(parts))));
      } else {
        bus_.template store<layout, fixed::value>();
      }
    }
  }

  /// One store of a whole value, with 0 in its read-only fields.
  template <class Register>
  PMU_INLINE void write([[maybe_unused]] value<Register> contents) const {
    if constexpr (detail::accepted<refusal<operation::write, detail::whole<Register>>>) {
      using layout = typename Register::Layout;
      using word = detail::bus_word<Bus, layout>;
      constexpr detail::register_masks bits = detail::masks<layout>;
      constexpr auto allowed = static_cast<word>(bits.writable | ~bits.readable);
      bus_.template store<layout>(static_cast<word>(contents.bits() & allowed));
    }
  }

  /// One load and one store, which keeps the ordinary fields that are not named. It is not atomic.
  template <class... Parts>
  PMU_INLINE auto modify([[maybe_unused]] Parts... parts) const {
    if constexpr (detail::accepted<detail::merge_refusal<Parts...>>) {
      using all = detail::merged<Parts...>;
      if constexpr (!detail::accepted<refusal<operation::modify, all>>) {
        return;
      } else if constexpr ((all::marks & detail::mark::checked) != 0) {
        if (PMU_UNLIKELY(!(detail::fits(parts) && ...))) {
          return status::value_does_not_fit;
        }
        replace<all>((detail::varying(parts) | ...));
        return status::ok;
      } else {
        replace<all>((detail::varying(parts) | ...));
      }
    }
  }

  /// The barrier after which earlier writes have taken effect.
  PMU_INLINE void synchronize() const { bus_.synchronize(); }

 protected:
  using operation = detail::operation;

  template <operation Op, class Fields>
  using refusal = detail::access_refusal<Block, Bus, Op, Fields>;

  detail::usable_bus<Bus> bus_{};

 private:
  template <class Fields>
  PMU_INLINE void replace(std::uint64_t varying) const {
    using layout = typename Fields::target::Layout;
    using word = detail::bus_word<Bus, layout>;
    constexpr detail::register_masks bits = detail::masks<layout>;
    constexpr auto set =
        static_cast<word>(Fields::fixed | (bits.unnamed & ~bits.kept & ~Fields::named));
    constexpr auto keep = static_cast<word>(bits.kept & ~Fields::named);
    const word old = bus_.template load<layout>();
    bus_.template store<layout>(static_cast<word>((old & keep) | set | varying));
  }
};

}  // namespace pmu
