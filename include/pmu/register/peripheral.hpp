// A block of registers on a bus: `read`, `write` and `modify`.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/base/status.hpp>
#include <pmu/register/access_rules.hpp>
#include <pmu/register/detail/changing.hpp>
#include <pmu/register/detail/checked_bus.hpp>
#include <pmu/register/detail/reading.hpp>
#include <pmu/register/field.hpp>
#include <pmu/register/value.hpp>

namespace pmu {

template <class Block, class Bus>
class peripheral;

namespace detail {

// These are outside the class, each of whose members costs time for every peripheral of a chip.

template <class Layout, class Word>
inline constexpr auto storable =
    static_cast<Word>(masks<Layout>.writable | ~masks<Layout>.readable);

/// A field that is chosen at run time does not count as named: it may be any of its array.
template <class Block, class Bus, operation Op, class... Parts>
struct refuse_store {
  using all = merged<Parts...>;
  using layout = typename all::target::Layout;
  static constexpr std::uint64_t named = always_named_by<Parts...>;
  static constexpr std::uint64_t from_reset =
      ((all::marks & mark::unlike_reset) != 0 ? all::named : 0) |
      ~(named | (Op == operation::modify ? masks<layout>.kept : 0));
  using type = either<
      access_refusal<Block, Bus, Op, all>,
      unnamed_refusal<typename all::target, Op, named, unlike_reset<Block, layout> & from_reset>>;
};

template <class Block, class Bus, operation Op, class... Parts>
using store_refusal = typename refuse_store<Block, Bus, Op, Parts...>::type;

/// For a read that has no status to return.
template <class Block, class Bus, class... What>
struct refuse_sure_read {
  using type = either<sure_refusal<fields_in<What>...>,
                      access_refusal<Block, Bus, operation::read, merged<fields_in<What>...>>>;
};

template <class Block, class Bus, class... What>
using sure_read_refusal = typename refuse_sure_read<Block, Bus, What...>::type;

template <class Bus, class From>
inline constexpr bool is_at_run_time = false;
template <class From>
inline constexpr bool is_at_run_time<typename From::at_run_time, From> = true;

template <class Block, class Bus, class Other, class From>
using if_converts =
    enable_if<is_other_alike<Block, Other> ? is_at_run_time<Bus, From> || is_same<Bus, From>
                                           : is_at_run_time<Bus, From> && is_same<Block, Other>>;

template <class Block>
inline constexpr typename Block::Registers::template Regs<void> regs_of{};

/// A value in its checked type, or one for an element that is chosen at run time.
template <class... Parts>
inline constexpr bool is_whole_value = false;
template <class Register, std::uint64_t Named>
inline constexpr bool is_whole_value<read_value<Register, Named>> = true;
template <class Choice, class Register, class Contents>
inline constexpr bool is_whole_value<run_time_choice<Choice, Register>, Contents> =
    is_register<Register> && !is_assignment<Contents>;

template <class Register, class Contents>
inline constexpr bool is_value_for = __is_base_of(value<Register>, Contents);

template <class Block, class Bus, class Register, std::uint64_t Named>
PMU_INLINE void write_whole(const peripheral<Block, Bus>& target,
                            [[maybe_unused]] read_value<Register, Named> contents) {
  if constexpr (accepted<write_back_refusal<Block, Register, Named>>) {
    target.write(value<Register>{contents});
  }
}

template <class Block, class Bus, class Choice, class Register, class Contents>
PMU_INLINE_TAGS auto write_whole(const peripheral<Block, Bus>& target,
                                 run_time_choice<Choice, Register> where, Contents contents) {
  require<refusal<fault_if(!is_value_for<Register, Contents>, fault::two_registers)>>();
  if constexpr (Choice::checked) {
    if (PMU_UNLIKELY(!exists(where))) {
      return status::no_such_element;
    }
  }
  if constexpr (is_value_for<Register, Contents>) {
    target.on(bus_for<typename Register::Layout>(usable_bus<Bus>{target.bus()}, where))
        .write(contents);
  }
  if constexpr (Choice::checked) {
    return status::ok;
  }
}

}  // namespace detail

template <class Block, class Bus>
class peripheral {
 public:
  /// Its registers, as in `timer.regs.psc`. As a reference, it costs nothing until it is used.
  static constexpr const typename Block::Registers::template Regs<void>& regs =
      detail::regs_of<Block>;

  constexpr peripheral() = default;
  PMU_INLINE_TAGS constexpr explicit peripheral(Bus through) : bus_{through} {
    // Not `require`, of which GCC leaves a NOP at -O0.
    static_cast<void>(detail::accepted<detail::traits_refusal<Bus>>);
  }

  /// Any instance at a constant address, for a driver that is compiled once for them all. A like
  /// peripheral converts too.
  template <class Other, class From, detail::if_converts<Block, Bus, Other, From> = 0>
  PMU_INLINE_TAGS constexpr peripheral(peripheral<Other, From> instance)
      : bus_{Bus(instance.bus())} {
    static_cast<void>(detail::accepted<detail::like_refusal<Block, Other>>);
  }

  /// The same registers on another bus, such as a mapping made at run time or a recorder.
  template <class Other>
  [[nodiscard]] PMU_INLINE static constexpr peripheral<Block, Other> on(Other bus) {
    return peripheral<Block, Other>{bus};
  }

  [[nodiscard]] PMU_INLINE constexpr Bus bus() const { return bus_; }

  /// One load. A register gives its `value`, and a field its number.
  template <class What>
  [[nodiscard]] PMU_INLINE_TAGS auto read([[maybe_unused]] What what) const {
    if constexpr (!detail::accepted<detail::readable_refusal<What>>) {
      return 0U;
    } else if constexpr (!detail::accepted<detail::sure_read_refusal<Block, Bus, What>>) {
      return detail::reader<What>::from(0U);
    } else if constexpr (detail::is_choice<What>) {
      return detail::decoded(what, detail::load_for(bus_, what));
    } else {
      return detail::reader<What>::from(bus_.template load<detail::layout_in<What>>());
    }
  }

  /// One load for several fields of a register, as in `auto [full, error] = read(a, b)`.
  template <class First, class Second, class... Rest,
            detail::enable_if<detail::is_readable<Second>> = 0>
  [[nodiscard]] PMU_INLINE_TAGS auto read(First first, Second second, Rest... rest) const {
    if constexpr (detail::accepted<detail::several_refusal<First, Second, Rest...>>) {
      detail::require<detail::sure_read_refusal<Block, Bus, First, Second, Rest...>>();
      const auto bits = detail::load_for(bus_, first);
      return detail::several_of(detail::decoded(first, bits), detail::decoded(second, bits),
                                detail::decoded(rest, bits)...);
    }
  }

  /// One load from an element chosen at run time. If there is none, `result` stays as it was.
  template <class Choice, class What, class Result,
            detail::enable_if<!detail::is_readable<Result>> = 0>
  PMU_INLINE_TAGS status read(detail::run_time_choice<Choice, What> what, Result& result) const {
    if constexpr (detail::accepted<detail::result_refusal<What, Result>>) {
      detail::require<refusal<operation::read, detail::fields_in<What>>>();
      if (PMU_UNLIKELY(!detail::exists(what))) {
        return status::no_such_element;
      }
      using wanted = detail::run_time_choice<Choice, detail::read_as<What, Result>>;
      result = static_cast<Result>(
          detail::decoded(wanted{{{what.Choice}}}, detail::load_for(bus_, what)));
    }
    return status::ok;
  }

  /// One store and no load. A field that is not named gets its reset value where that is known,
  /// else 0; one where writing acts gets the value that does nothing. With a `checked` value or a
  /// checked index among the fields, this returns a `status`.
  template <class... Parts>
  PMU_INLINE_TAGS auto write([[maybe_unused]] Parts... parts) const {
    if constexpr (detail::is_whole_value<Parts...>) {
      return detail::write_whole(*this, parts...);
    } else if constexpr (detail::accepted<detail::merge_refusal<Parts...>>) {
      using all = detail::merged<Parts...>;
      using layout = typename all::target::Layout;
      if constexpr (!detail::accepted<
                        detail::store_refusal<Block, Bus, operation::write, Parts...>>) {
        return detail::refused_status{};
      } else if constexpr ((all::marks & (detail::mark::varies | detail::mark::chosen)) != 0) {
        return detail::change<detail::effect::write, Bus, Parts...>::apply(bus_, parts...);
      } else {
        bus_.template store<layout, all::fixed | (detail::masks<layout>.unnamed & ~all::named)>();
      }
    } else {
      return detail::refused_status{};
    }
  }

  /// One store of a whole value, with 0 in its read-only fields. Of a value that was read, only the
  /// flags and write-only fields that `with` has named act.
  template <class Register>
  PMU_INLINE void write([[maybe_unused]] value<Register> contents) const {
    if constexpr (detail::accepted<refusal<operation::write, detail::whole<Register>>>) {
      using layout = typename Register::Layout;
      using word = detail::bus_word<Bus, layout>;
      if constexpr (value<Register>::commands == 0) {
        bus_.template store<layout>(
            static_cast<word>(contents.bits_ & word{detail::storable<layout, word>}));
      } else {
        bus_.template store<layout>(
            static_cast<word>(contents.to_store() & word{detail::storable<layout, word>}));
      }
    }
  }

  /// One load and one store, which keeps the ordinary fields that are not named. It is atomic only
  /// through `with_lock`.
  template <class... Parts>
  PMU_INLINE_TAGS auto modify([[maybe_unused]] Parts... parts) const {
    if constexpr (detail::accepted<detail::merge_refusal<Parts...>>) {
      if constexpr (detail::accepted<
                        detail::store_refusal<Block, Bus, operation::modify, Parts...>>) {
        return detail::change<detail::effect::modify, Bus, Parts...>::apply(bus_, parts...);
      } else {
        return detail::refused_status{};
      }
    } else {
      return detail::refused_status{};
    }
  }

  /// A `modify` that inverts every bit of these fields.
  template <class... Fields>
  PMU_INLINE_TAGS auto toggle([[maybe_unused]] Fields... fields) const {
    if constexpr (detail::accepted<detail::toggle_refusal<Fields...>>) {
      if constexpr (detail::accepted<detail::store_refusal<Block, Bus, operation::modify,
                                                           detail::inverted<Fields>...>>) {
        return detail::change<detail::effect::toggle, Bus, detail::inverted<Fields>...>::apply(
            bus_, detail::inverse_of(fields)...);
      } else {
        return detail::refused_status{};
      }
    } else {
      return detail::refused_status{};
    }
  }

  /// Reads until the fields of `condition` have their values. `limit` is the most reads to make, or
  /// a function that returns true once time is up.
  template <class Condition, class Limit>
  PMU_INLINE_TAGS status wait_until([[maybe_unused]] Condition condition,
                                    [[maybe_unused]] Limit limit) const {
    if constexpr (detail::accepted<detail::wait_refusal<Condition, Limit>>) {
      detail::require<refusal<operation::read, detail::merged<Condition>>>();
      return detail::wait(bus_, condition, limit);
    }
    return status::timed_out;
  }

  /// The barrier after which earlier writes have taken effect.
  PMU_INLINE void synchronize() const { bus_.synchronize(); }

 protected:
  using operation = detail::operation;

  template <operation Op, class Fields>
  using refusal = detail::access_refusal<Block, Bus, Op, Fields>;

  detail::usable_bus<Bus> bus_{};
};

}  // namespace pmu
