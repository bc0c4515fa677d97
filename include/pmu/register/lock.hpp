// A peripheral whose stores are made under the user's own lock.
#pragma once

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/peripheral.hpp>

namespace pmu {

/// It does not convert to the peripheral, which would drop the lock unseen.
template <class Peripheral, class Lock>
class locked : Peripheral {
 public:
  PMU_INLINE constexpr locked(Peripheral unlocked, Lock take_lock)
      : Peripheral{unlocked}, lock_{take_lock} {}

  using Peripheral::read;
  using Peripheral::regs;
  using Peripheral::synchronize;
  using Peripheral::wait_until;

  /// A write takes the lock too: between another's load and store, it would be lost. GCC
  /// would keep a `const` guard on the stack.
  template <class... Parts>
  PMU_INLINE auto write(Parts... parts) const {
    [[maybe_unused]] auto guard = lock_();
    return Peripheral::write(parts...);
  }

  template <class... Parts>
  PMU_INLINE auto modify(Parts... parts) const {
    [[maybe_unused]] auto guard = lock_();
    return Peripheral::modify(parts...);
  }

  template <class... Fields>
  PMU_INLINE auto toggle(Fields... fields) const {
    [[maybe_unused]] auto guard = lock_();
    return Peripheral::toggle(fields...);
  }

 private:
  [[no_unique_address]] Lock lock_;
};

/// `lock()` returns a guard, such as a `std::lock_guard`, which lives until the store is made.
template <class Peripheral, class Lock>
[[nodiscard]] PMU_INLINE constexpr locked<Peripheral, Lock> with_lock(Peripheral registers,
                                                                      Lock lock) {
  return {registers, lock};
}

}  // namespace pmu
