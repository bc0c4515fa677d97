// Any timer that the user can read, as a clock.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/clock/detail/clock_source.hpp>

namespace pmu {
namespace detail {

template <class Read>
using masking_calls =
    decltype(declval<const Read&>().restore_interrupts(declval<const Read&>().mask_interrupts()));

template <class Read>
using reading_call = std::enable_if_t<std::is_integral_v<decltype(declval<const Read&>()())>>;

template <unsigned Bits, class Read>
class timer_clock : public rising_clock<Bits> {
 public:
  /// Enough for a tick of a millisecond on a fast core.
  static constexpr std::uint32_t patience = 1U << 22;
  static constexpr bool is_quick = false;
  static constexpr bool masks_itself = offers_calls<masking_calls, Read>;
  static constexpr bool can_mask = masks_itself || exclusion::is_known;

  constexpr explicit timer_clock(Read reader) : read_{reader} {}

  static status start() { return status::ok; }
  static void stop() {}

  [[nodiscard]] PMU_INLINE auto read() const {
    __asm__ volatile("" ::: "memory");
    const auto reading = static_cast<decltype(this->distance(0, 0))>(read_());
    __asm__ volatile("" ::: "memory");
    return reading & this->largest;
  }

  [[nodiscard]] PMU_INLINE std::uintptr_t mask_interrupts() const {
    if constexpr (masks_itself) {
      return read_.mask_interrupts();
    } else if constexpr (can_mask) {
      return conditional<can_mask, exclusion, void>::mask_interrupts();
    }
    return 0;
  }

  PMU_INLINE void restore_interrupts([[maybe_unused]] std::uintptr_t old) const {
    if constexpr (masks_itself) {
      read_.restore_interrupts(static_cast<decltype(read_.mask_interrupts())>(old));
    } else if constexpr (can_mask) {
      conditional<can_mask, exclusion, void>::restore_interrupts(old);
    }
  }

 private:
  [[no_unique_address]] Read read_;
};

template <unsigned Bits, class Read>
constexpr source_fault clock_fault() {
  if constexpr (Bits < 8 || Bits > 64) {
    return source_fault::clock_bits;
  } else if constexpr (offers_calls<reading_call, Read>) {
    return fault_if(Bits > 8 * sizeof(declval<const Read&>()()), source_fault::reader_too_narrow);
  } else {
    return source_fault::not_a_reader;
  }
}

/// What a refused clock reads, so that its uses add no errors.
struct no_timer {
  unsigned operator()() const { return 0; }
};

}  // namespace detail

/// A timer of `Bits` bits that counts up and wraps to 0. `read()` gives its count. The library only
/// reads it, so start it first.
template <unsigned Bits, class Read>
constexpr auto clock([[maybe_unused]] Read read) {
  using namespace detail;
  if constexpr (accepted<source_refusal<clock_fault<Bits, Read>()>>) {
    return timer_clock<Bits, Read>{read};
  } else {
    return timer_clock<32, no_timer>{{}};
  }
}

}  // namespace pmu
