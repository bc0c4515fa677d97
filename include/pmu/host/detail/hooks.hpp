// The behaviour that a test hangs on accesses to a register.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <utility>

#include <pmu/host/bus.hpp>

namespace pmu::host::detail {

class hooks {
 public:
  /// Takes what was stored and what was held before, at the bits that the hook's register has.
  using action = std::function<void(std::uint64_t, std::uint64_t)>;

  void add(location at, action act) { hooks_.push_back({std::move(at), std::move(act), false}); }

  [[nodiscard]] bool running() const { return depth_ > 0; }

  /// Runs those on any byte of the access, in the order they were added. None runs inside itself.
  void run(const location& at, std::uint64_t stored, std::uint64_t before) {
    // A hook may add others, which wait for the next access. Adding spoils iterators.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t n = 0, count = hooks_.size(); n < count; ++n) {
      hook& one = hooks_[n];
      if (!one.running && overlap(one.at, at)) {
        const activation active{one.running, depth_};
        one.act(moved(stored, at, one.at), moved(before, at, one.at));
      }
    }
  }

 private:
  struct hook {
    location at;
    action act;
    bool running;
  };

  /// A hook may throw, to play a bus error.
  class activation {
   public:
    activation(bool& running, unsigned& depth) : running_{&running}, depth_{&depth} {
      running = true;
      ++depth;
    }
    activation(const activation&) = delete;
    activation& operator=(const activation&) = delete;
    ~activation() {
      *running_ = false;
      --*depth_;
    }

   private:
    bool* running_;
    unsigned* depth_;
  };

  static bool overlap(const location& a, const location& b) {
    return a.storage.space == b.storage.space && a.storage.byte < b.storage.byte + (b.bits / 8) &&
           b.storage.byte < a.storage.byte + (a.bits / 8);
  }

  static std::uint64_t moved(std::uint64_t bits, const location& from, const location& to) {
    return from.storage.byte >= to.storage.byte ? bits << 8 * (from.storage.byte - to.storage.byte)
                                                : bits >> 8 * (to.storage.byte - from.storage.byte);
  }

  std::deque<hook> hooks_;
  unsigned depth_ = 0;
};

}  // namespace pmu::host::detail
