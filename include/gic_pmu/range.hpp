// Ranges of ids. One counter matches a range only if it is an aligned power of two.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/base/detail/compiler.hpp>

namespace gic_pmu {
namespace detail {

/// The ends of such a range differ only in a run of low bits, which are all 0 in the first.
PMU_INLINE constexpr bool is_one_range(std::uint64_t first, std::uint64_t last) {
  return ((first ^ last) & (((first ^ last) + 1) | first)) == 0;
}

}  // namespace detail

/// Both ends are included.
struct id_range {
  std::uint32_t first = 0;
  std::uint32_t last = 0;

  [[nodiscard]] constexpr bool contains(std::uint32_t id) const {
    return first <= id && id <= last;
  }

  [[nodiscard]] constexpr bool fits_one_counter() const {
    return detail::is_one_range(first, last);
  }

  friend constexpr bool operator==(id_range a, id_range b) {
    return a.first == b.first && a.last == b.last;
  }
  friend constexpr bool operator!=(id_range a, id_range b) { return !(a == b); }
};

/// The fewest ranges that each fit one counter and together are exactly `first` to `last`, in
/// order. There are none if `last` is below `first` or has more than 32 bits.
class split {
 public:
  constexpr split(std::uint64_t first, std::uint64_t last) {
    for (std::uint64_t next = first; next <= last && last == static_cast<std::uint32_t>(last);) {
      std::uint64_t size = 1;
      while (next % (2 * size) == 0 && next + (2 * size) - 1 <= last) {
        size *= 2;
      }
      pieces_[count_++] = {static_cast<std::uint32_t>(next),
                           static_cast<std::uint32_t>(next + size - 1)};
      next += size;
    }
  }

  [[nodiscard]] constexpr std::size_t size() const { return count_; }
  constexpr id_range operator[](std::size_t index) const { return pieces_[index]; }
  [[nodiscard]] constexpr const id_range* begin() const { return pieces_; }
  [[nodiscard]] constexpr const id_range* end() const { return pieces_ + count_; }

 private:
  id_range pieces_[62]{};  // Sizes go up through 31 powers of two, and down again.
  std::size_t count_ = 0;
};

namespace detail {

/// INFERRED for GICv5 from the SMMUv3 and GICP, and written nowhere else: the lowest 0 of the
/// value, and the ones below it, are the bits that a comparison ignores.
constexpr std::uint64_t ignored_bits(std::uint64_t value) { return value ^ (value + 1); }

constexpr id_range range_of(std::uint64_t value, bool is_span) {
  const std::uint64_t ignored = is_span ? ignored_bits(value) : 0;
  return {static_cast<std::uint32_t>(value & ~ignored),
          static_cast<std::uint32_t>(value | ignored)};
}

/// The inverse of `range_of`.
PMU_INLINE constexpr std::uint64_t value_of(std::uint64_t first, std::uint64_t last) {
  return first | ((first ^ last) >> 1);
}

}  // namespace detail
}  // namespace gic_pmu
