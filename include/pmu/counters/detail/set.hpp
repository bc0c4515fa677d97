// What every set of counters can do. Bit n is counter n, as in the enable registers.
#pragma once

#include <cstdint>

#include <pmu/counters/detail/joining.hpp>

namespace pmu::detail {

/// `Set` derives from it. `Indexed` counters have a number, and `All` are the bits of `~empty`.
template <class Set, unsigned Indexed, std::uint64_t All>
class basic_counter_set {
 public:
  [[nodiscard]] PMU_INLINE constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] PMU_INLINE constexpr bool empty() const { return bits_ == 0; }

  [[nodiscard]] PMU_INLINE constexpr bool contains(Set other) const {
    return (bits_ & other.bits_) == other.bits_;
  }

  template <class Integer>
  [[nodiscard]] PMU_INLINE constexpr bool contains(counter_index<Integer> index) const {
    return is_below<Indexed>(index.value) && ((bits_ >> index.value) & 1) != 0;
  }

  PMU_DETAIL_REFUSE_COMMAS(contains, const)

  PMU_INLINE friend constexpr Set operator&(Set a, Set b) { return of(a.bits_ & b.bits_); }
  PMU_INLINE friend constexpr Set operator|(Set a, Set b) { return of(a.bits_ | b.bits_); }
  PMU_INLINE friend constexpr Set operator~(Set a) { return of(~a.bits_ & All); }
  PMU_INLINE friend constexpr bool operator==(Set a, Set b) { return a.bits_ == b.bits_; }
  PMU_INLINE friend constexpr bool operator!=(Set a, Set b) { return a.bits_ != b.bits_; }

  constexpr basic_counter_set() = default;

  template <class A, class B, class... More, if_counters<A, B> = 0>
  constexpr basic_counter_set(A, B, More...) {
    require<comma_refusal<A>>();
  }

 protected:
  PMU_INLINE constexpr explicit basic_counter_set(std::uint64_t member_bits) : bits_{member_bits} {}

 private:
  template <class, class>
  friend class bank;

  PMU_INLINE static constexpr Set of(std::uint64_t raw) {
    Set made;
    made.bits_ = raw;
    return made;
  }

  std::uint64_t bits_ = 0;
};

}  // namespace pmu::detail
