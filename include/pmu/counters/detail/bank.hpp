// What any bank of counters does. A PMU derives from it, and gives a description with:
//
//   block, set                       its registers, and its run-time set of counters
//   indexed                          how many counters have a number
//   enable_set ... interrupt_clear   the registers with one bit for each counter
//   count<Counter>, largest<Counter> the access to a count, and the most that it can hold
//   Refusal, CountRefusal            whether it has these counters, and can reach their counts
//   StartRefusal                     whether `preload` can take this value
//   turn_on, zero                    its global enable, and a reset of several counters
//   in_use, width_now                for `total`
#pragma once

#include <cstdint>

#include <pmu/counters/detail/set.hpp>
#include <pmu/counters/detail/start_value.hpp>
#include <pmu/register/peripheral.hpp>

namespace pmu::detail {

/// A call returns a `status` when it is given something that only run time can check, such as a
/// `counter_at` or a `checked` number. If that fails, nothing is written.
template <class Description, class Bus>
class bank : public peripheral<typename Description::block, Bus> {
  using base = peripheral<typename Description::block, Bus>;
  using set = typename Description::set;
  static constexpr unsigned indexed = Description::indexed;

 public:
  PMU_INLINE_TAGS constexpr explicit bank(Bus through) : base{through} {}

  using base::read;

  /// A counter's total, a register's value or a field's number. It never changes a counter.
  template <class What>
  [[nodiscard]] PMU_INLINE_TAGS auto read([[maybe_unused]] What what) const {
    using unchecked = counter_refusal<fault_if(is_index<What>, counter_fault::unchecked_read)>;
    if constexpr (counters_in<What>.kind == counter_kind::other) {
      return base::read(what);
    } else if constexpr (accepted<either<unchecked, one_count_refusal<What>>>) {
      return Description::template count<What>::load(bus_);
    } else {
      return std::uint64_t{0};
    }
  }

  template <class Integer>
  PMU_INLINE status read(counter_index<Integer> which, std::uint64_t& total) const {
    require<one_count_refusal<counter_index<Integer>>>();
    return Description::template count<counter_index<Integer>>::load(bus_, which, total);
  }

  /// Sets a counter to a number, or to `overflow_after(events)`.
  template <class Counter, class Start>
  PMU_INLINE_TAGS auto preload([[maybe_unused]] Counter which, [[maybe_unused]] Start first) const {
    if constexpr (accepted<one_count_refusal<Counter>>) {
      using count = typename Description::template count<Counter>;
      using origin = start_value<Description::template largest<Counter>, Start>;
      if constexpr (!accepted<either<typename Description::template StartRefusal<Start, origin>,
                                     detail::refusal<origin::number_cause>>>) {
        return;
      } else if constexpr (origin::kind == number_kind::checked) {
        if (!origin::fits(first)) {
          return status::value_does_not_fit;
        }
        return count::store(bus_, which, origin::bits(first));
      } else if constexpr (is_index<Counter>) {
        return count::store(bus_, which, origin::bits(first));
      } else if constexpr (origin::kind == number_kind::constant) {
        static_cast<void>(count::template store<origin::bits(Start{})>(bus_));
      } else {
        static_cast<void>(count::store(bus_, which, origin::bits(first)));
      }
    }
  }

  /// Zeroes these counters and no others.
  template <class Counters>
  PMU_INLINE_TAGS auto reset([[maybe_unused]] Counters which) const {
    if constexpr (is_index<Counters>) {
      return preload(which, constant<0>);
    } else if constexpr (accepted<typename Description::template CountRefusal<Counters>>) {
      Description::zero(bus_, which);
    }
  }

  /// An enabled counter counts only while the global enable is on, which `start` sees to.
  template <class Counters>
  PMU_INLINE_TAGS auto enable(Counters which) const {
    return mark<typename Description::enable_set>(bus_, which);
  }

  template <class Counters>
  PMU_INLINE_TAGS auto disable(Counters which) const {
    return mark<typename Description::enable_clear>(bus_, which);
  }

  template <class Counters>
  PMU_INLINE_TAGS auto clear_overflows(Counters which) const {
    return mark<typename Description::overflow_clear>(bus_, which);
  }

  template <class Counters>
  PMU_INLINE_TAGS auto enable_interrupts(Counters which) const {
    return mark<typename Description::interrupt_set>(bus_, which);
  }

  template <class Counters>
  PMU_INLINE_TAGS auto disable_interrupts(Counters which) const {
    return mark<typename Description::interrupt_clear>(bus_, which);
  }

  [[nodiscard]] PMU_INLINE set enabled() const {
    return set::of(base::read(typename Description::enable_set{}).bits());
  }

  /// The counters that have wrapped since their flags were last cleared.
  [[nodiscard]] PMU_INLINE set overflows() const {
    return set::of(base::read(typename Description::overflow_clear{}).bits());
  }

  [[nodiscard]] PMU_INLINE set enabled_interrupts() const {
    return set::of(base::read(typename Description::interrupt_set{}).bits());
  }

  /// Turns the PMU on, and starts these counters together from their present values.
  template <class Counters>
  PMU_INLINE_TAGS auto start([[maybe_unused]] Counters which) const {
    if constexpr (is_index<Counters>) {
      return is_below<indexed>(which.value) ? (start(only(which)), status::ok)
                                            : status::no_such_counter;
    } else if constexpr (accepted<typename Description::template Refusal<Counters>>) {
      Description::turn_on(*this, which);
      enable(which);
      this->synchronize();
    }
  }

  /// Stops these counters together, after which they can be read or configured.
  template <class Counters>
  PMU_INLINE_TAGS auto stop([[maybe_unused]] Counters which) const {
    if constexpr (is_index<Counters>) {
      return is_below<indexed>(which.value) ? (stop(only(which)), status::ok)
                                            : status::no_such_counter;
    } else if constexpr (accepted<typename Description::template Refusal<Counters>>) {
      disable(which);
      this->synchronize();
    }
  }

  PMU_DETAIL_REFUSE_COMMAS(reset, const)
  PMU_DETAIL_REFUSE_COMMAS(enable, const)
  PMU_DETAIL_REFUSE_COMMAS(disable, const)
  PMU_DETAIL_REFUSE_COMMAS(clear_overflows, const)
  PMU_DETAIL_REFUSE_COMMAS(enable_interrupts, const)
  PMU_DETAIL_REFUSE_COMMAS(disable_interrupts, const)
  PMU_DETAIL_REFUSE_COMMAS(start, const)
  PMU_DETAIL_REFUSE_COMMAS(stop, const)

 protected:
  using base::bus_;

  /// Writes a 1 for each of these counters to a set or clear register.
  template <class Register, class Counters>
  PMU_INLINE_TAGS static auto mark([[maybe_unused]] usable_bus<Bus> bus,
                                   [[maybe_unused]] Counters which) {
    using layout = typename Register::Layout;
    using word = bus_word<Bus, layout>;
    using reach = typename base::template refusal<operation::write, whole<Register>>;
    if constexpr (!accepted<either<typename Description::template Refusal<Counters>, reach>>) {
      return;
    } else if constexpr (is_index<Counters>) {
      if (!is_below<indexed>(which.value)) {
        return status::no_such_counter;
      }
      bus.template store<layout>(word{1} << which.value);
      return status::ok;
    } else if constexpr (counters_in<Counters>.kind == counter_kind::set) {
      bus.template store<layout>(static_cast<word>(which.bits()));
    } else {
      bus.template store<layout, counters_in<Counters>.bits()>();
    }
  }

  /// No counter runs, and none has a flag or an interrupt.
  template <class Counters>
  PMU_INLINE_TAGS void silence(Counters all) const {
    disable(all);
    disable_interrupts(all);
    clear_overflows(all);
    this->synchronize();
  }

 private:
  template <class Counter>
  using one_count_refusal =
      either<one_counter_refusal<Counter>, typename Description::template CountRefusal<Counter>>;

  template <class Integer>
  PMU_INLINE static set only(counter_index<Integer> index) {
    return set::of(std::uint64_t{1} << index.value);
  }
};

}  // namespace pmu::detail
