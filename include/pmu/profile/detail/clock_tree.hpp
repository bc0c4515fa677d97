// The usual visit on a clock, in 32 bits. It reads the clock before it tests anything, so that a
// slow path takes over at a known time.
#pragma once

#include <cstdint>

#include <pmu/call_tree/detail/interrupts.hpp>
#include <pmu/profile/detail/sized_tree.hpp>

namespace pmu::detail {

template <class Clock, class Layout, unsigned Spare, class Timeline>
struct clock_tree : sized_tree<Clock, Layout, Spare, Timeline> {
  using sized = sized_tree<Clock, Layout, Spare, Timeline>;
  using base = visits<Clock>;
  using path = clock_path;
  using frame = typename sized::frame;

  using sized::sized;

  PMU_DETAIL_ONE_COPY static void enter(frame& visit, call_tree& tree, path& region) {
    auto& self = static_cast<clock_tree&>(tree);
    const std::uintptr_t mask = self.counters.mask_interrupts();
    const word reading = self.counters.clock.read();
    auto [most_left, end] = load_pair(self.span.left, self.span.end);
    const word left = left_of(end, reading);
    auto [offset, caller] = load_pair(self.offset, self.open);
    auto [own, recent_caller] = load_pair(region.recent, region.recent_caller);
    if (PMU_UNLIKELY(left > most_left || recent_caller != caller ||
                     !self.counters.serves_caller())) {
      self.reading = reading;
      return enter_slowly(visit, self, region, mask);
    }
    static_cast<path*>(own)->low_start = offset - static_cast<std::uint32_t>(left);
    store_pair(visit.own, visit.tree, own, static_cast<call_tree*>(&self));
    store_pair(self.open, self.span.left, own, left);
    self.note(timeline_record::entry, *own, left);
    self.counters.restore_interrupts(mask);
  }

  PMU_DETAIL_ONE_COPY static void leave(frame& visit) {
    auto [any, tree] = load_pair(visit.own, visit.tree);
    auto& self = static_cast<clock_tree&>(*tree);
    const std::uintptr_t mask = self.counters.mask_interrupts();
    const word reading = self.counters.clock.read();
    auto [most_left, end] = load_pair(self.span.left, self.span.end);
    const word left = left_of(end, reading);
    auto [offset, open] = load_pair(self.offset, self.open);
    if (!PMU_UNLIKELY(left > most_left || open != any || !self.counters.serves_caller())) {
      auto& own = static_cast<path&>(*any);
      auto [start, parent] = load_pair(own.low_start, own.low_parent);
      auto [least, width] = load_pair(own.usual_least, own.usual_width);
      const std::uint32_t spent = offset - static_cast<std::uint32_t>(left) - start;
      if (!PMU_UNLIKELY(spent - least >= width)) {
        store_pair(self.open, self.span.left, parent, left);
        self.offset = offset - self.cost;
        own.storage[call_path::total] += spent;
        ++own.calls;
        [[maybe_unused]] const std::uint32_t place = self.note(timeline_record::exit, own, left);
        if constexpr (Timeline::has_counts) {
          self.ring.rows[place] = spent;
        }
        return self.counters.restore_interrupts(mask);
      }
    }
    self.reading = reading;
    return self.base::leave(visit, mask, progress::read);
  }

  [[gnu::noinline]] static void switch_to(clock_tree& self, path& task) {
    self.bind();
    self.base::switch_to(&task);
  }

  /// With interrupts masked: leaves these ticks out of the running task's clock.
  PMU_INLINE void leave_out(const std::uint64_t* ticks) {
    this->offset -= static_cast<std::uint32_t>(*ticks);
  }

 private:
  using word = typename Clock::word;

  PMU_INLINE static word left_of(word end, word reading) {
    word left = Clock::counts_down ? reading - end : end - reading;
    __asm__("" : "+r"(left));  // Regrouped, the sums that use it take more instructions.
    return left;
  }

  PMU_DETAIL_ONE_COPY static void enter_slowly(frame& visit, call_tree& tree, path& region,
                                               std::uintptr_t mask) {
    auto& self = static_cast<clock_tree&>(tree);
    self.bind();
    if (region.is_handler) {
      self.counters.clock.note_interrupt(&region, self.reading);
    }
    self.base::enter(visit, region, mask, progress::read);
  }

  /// Returns the record's place.
  PMU_INLINE std::uint32_t note([[maybe_unused]] timeline_record::kind what, const call_path& own,
                                [[maybe_unused]] word left) {
    if constexpr (sized::has_timeline) {
      return this->ring.add(what, own, this->storage[call_tree::whole] + (this->full_span - left));
    }
    return 0;
  }
};

template <class Clock, class Layout, unsigned Spare, class Timeline>
PMU_INLINE void make_handler(clock_tree<Clock, Layout, Spare, Timeline>& tree, call_path& region) {
  Clock::expect_interrupts();
  make_handler(static_cast<call_tree&>(tree), region);
}

}  // namespace pmu::detail
