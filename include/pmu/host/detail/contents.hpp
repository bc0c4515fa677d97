// The bits that a recorder holds, by address.
#pragma once

#include <array>
#include <cstdint>
#include <map>

#include <pmu/host/detail/place.hpp>

namespace pmu::host::detail {

/// Bit by bit and little-endian, so that views of any width agree. Each bit knows when it was last
/// set, which tells whether a load saw a preset.
class contents {
 public:
  using time = std::uint64_t;

  /// Sets the bits of `mask`, but for those that were set after `when`.
  void set(const place& at, std::uint64_t mask, std::uint64_t bits, time when) {
    for (unsigned n = 0; n < 64; ++n) {
      if ((mask >> n & 1) != 0 && bit_at(at, n).set_at <= when) {
        bit_at(at, n) = {(bits >> n & 1) != 0, when};
      }
    }
  }

  /// A bit that was never set comes from `initial`. Calls `seen(time)` for each of the others.
  template <class Seen>
  std::uint64_t get(const place& at, unsigned width, std::uint64_t initial, Seen seen) {
    std::uint64_t bits = 0;
    for (unsigned n = 0; n < width; ++n) {
      const bit held = bit_at(at, n);
      if (held.set_at == 0) {
        bits |= initial & (std::uint64_t{1} << n);
      } else {
        bits |= std::uint64_t{held.value} << n;
        seen(held.set_at);
      }
    }
    return bits;
  }

 private:
  struct bit {
    bool value = false;
    time set_at = 0;
  };

  bit& bit_at(const place& at, unsigned n) { return spaces_[at.space][at.byte + (n / 8)][n % 8]; }

  std::map<const void*, std::map<std::uint64_t, std::array<bit, 8>>> spaces_;
};

}  // namespace pmu::host::detail
