// Whether a benchmark has paused its timer, which Google Benchmark has no call to tell.
#pragma once

#include <benchmark/benchmark.h>

#include <array>
#include <cstdint>
#include <cstring>

namespace pmu::detail {

struct private_timer {
  friend const void* timer_of(const benchmark::State& state, private_timer);
};

template <auto Member>
struct opens_timer {
  friend const void* timer_of(const benchmark::State& state, private_timer) {
    return state.*Member;
  }
};

// An explicit instantiation may name a private member.
extern template struct opens_timer<&benchmark::State::timer_>;

using timer_stamp = std::array<std::uint64_t, 2>;

/// The real and the CPU time at which the timer last started, which follow its flags. The type is
/// opaque, so a caller first checks that starting the timer changes these bytes.
inline timer_stamp last_start_of(const benchmark::State& state) {
  timer_stamp stamp{};
  const auto* const timer = static_cast<const char*>(timer_of(state, private_timer{}));
  std::memcpy(stamp.data(), timer + alignof(double), sizeof(stamp));
  return stamp;
}

}  // namespace pmu::detail
