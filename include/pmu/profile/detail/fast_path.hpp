// The usual visit and the usual task switch on counters: the only code that depends on their plan.
//
// Each reads the counters before it tests anything, so that a slow path takes over at a known time.
// The fast ones have a constant length, whose cost is calibrated.
#pragma once

#include <cstddef>
#include <cstdint>

#include <pmu/profile/detail/sized_tree.hpp>

// A visit's cost must not depend on whether the compiler would unroll a loop.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name.
#define PMU_DETAIL_EACH_COUNT(i) _Pragma("GCC unroll 8") for (unsigned i = 0; (i) < N; ++(i))

namespace pmu::detail {

template <class Source, class Layout, unsigned Spare, class Timeline>
struct counter_tree : sized_tree<Source, Layout, Spare, Timeline> {
  using sized = sized_tree<Source, Layout, Spare, Timeline>;
  using base = visits<Source>;
  using path = typename sized::path;
  using frame = typename sized::frame;
  static constexpr unsigned N = Layout::count_total;

  using sized::sized;

  PMU_DETAIL_ONE_COPY static void enter(frame& visit, call_tree& tree, path& region) {
    auto& self = static_cast<counter_tree&>(tree);
    if constexpr (base::has_threads) {
      if (PMU_UNLIKELY(!self.counters.serves_caller())) {
        return skip(visit, self, region, status::other_profiler);
      }
    }
    const std::uint64_t mask = self.counters.mask_interrupts();
    if constexpr (base::has_threads) {
      if (PMU_UNLIKELY(mask != 0)) {  // A signal's handler finds the tree half changed.
        self.counters.skip_visit();
        return skip(visit, self, region, status::profiler_interrupted);
      }
    }
    call_path* const caller = tree.open_path;
    if (PMU_UNLIKELY(caller == nullptr)) {
      return enter_slowly(visit, self, region, mask, 1);
    }
    numbers clock;
    self.counters.template read<Layout>(clock.at);
    std::uint64_t is_due = self.counters.template is_due<Layout>(clock.at);
    numbers offsets = load(tree_row(tree, call_tree::excluded));
    PMU_DETAIL_EACH_COUNT(i) { clock.at[i] -= offsets.at[i]; }
    if constexpr (base::has_threads) {
      keep(clock);
      is_due |= self.counters.owns(region.lease.owner) ? 0 : 1;
    }
    if (!PMU_UNLIKELY(is_due != 0)) {
      auto [own, recent_caller] = load_pair(region.recent, region.recent_caller);
      if (!PMU_UNLIKELY(recent_caller != caller)) {
        open(visit, tree, *own, clock);
        self.note(timeline_record::entry, *own, clock, offsets);
        return self.counters.restore_interrupts(mask);
      }
    }
    // One call for both causes, so that the way back is the calibrated one without tail calls too.
    store(tree_row(tree, call_tree::now), clock);
    return enter_from_another_caller(visit, self, region, mask, is_due);
  }

  PMU_DETAIL_ONE_COPY static void leave(frame& visit) {
    auto [own, tree] = load_pair(visit.own, visit.tree);
    auto& self = static_cast<counter_tree&>(*tree);
    if (PMU_UNLIKELY(own == nullptr)) {
      return;
    }
    if constexpr (base::has_threads) {
      if (PMU_UNLIKELY(!self.counters.serves_caller())) {
        (own != self.root ? own : visit.charged)->home->note_misuse(status::other_thread);
        return self.lose_visit();
      }
    }
    const std::uint64_t mask = self.counters.mask_interrupts();
    numbers clock;
    self.counters.template read<Layout>(clock.at);
    const std::uint64_t state = self.counters.template state<Layout>(clock.at);
    numbers offsets = load(tree_row(*tree, call_tree::excluded));
    PMU_DETAIL_EACH_COUNT(i) { clock.at[i] -= offsets.at[i]; }
    keep(clock);
    auto [innermost, expected] = load_pair(tree->open_path, tree->expected_state);
    if (!PMU_UNLIKELY(state != expected || innermost != own)) {
      numbers spent = load(row_of(*own, call_path::start));
      PMU_DETAIL_EACH_COUNT(i) { spent.at[i] = clock.at[i] - spent.at[i]; }
      keep(spent);
      if (!PMU_UNLIKELY(is_extreme(*own, spent))) {
        self.note_counts(self.note(timeline_record::exit, *own, clock, offsets), spent);
        add(row_of(*own, call_path::total), load(row_of(*own, call_path::total)), spent);
        add(tree_row(*tree, call_tree::excluded), offsets,
            load(tree_row(*tree, call_tree::visit_cost)));
        auto [parent, calls] = load_pair(own->parent, own->calls);
        own->calls = calls + 1;
        tree->open_path = parent;
        return self.counters.restore_interrupts(mask);
      }
    }
    store(tree_row(*tree, call_tree::now), clock);
    return self.base::leave(visit, mask, state != expected ? progress::read : progress::checked);
  }

  [[gnu::noinline]] static void switch_to(call_tree& tree, path& task) {
    auto& self = static_cast<counter_tree&>(tree);
    if constexpr (!base::has_threads) {
      const std::uint64_t mask = self.counters.mask_interrupts();
      const bool is_done = self.switch_quickly(task);
      self.counters.restore_interrupts(mask);
      if (!PMU_UNLIKELY(!is_done)) {
        return;
      }
    }
    return switch_slowly(tree, task);
  }

  /// With interrupts masked: leaves these counts out of the running task's clock.
  PMU_INLINE void leave_out(const std::uint64_t* some) {
    add(tree_row(*this, call_tree::excluded), load(tree_row(*this, call_tree::excluded)),
        load(some));
  }

 private:
  struct numbers {
    std::uint64_t at[N];
  };

  static constexpr unsigned time = Layout::whole.time();

  PMU_INLINE static std::uint64_t* tree_row(call_tree& tree, call_tree::row_name which) {
    return reinterpret_cast<std::uint64_t*>(&tree) - (std::size_t{call_tree::rows - which} * N);
  }
  PMU_INLINE static std::uint64_t* row_of(call_path& any, call_path::row_name which) {
    return static_cast<path&>(any).storage + (which * N);
  }

  PMU_INLINE static numbers load(const std::uint64_t* stored) {
    numbers loaded;
    PMU_DETAIL_EACH_COUNT(i) {
      if (i % 2 == 1) {
        auto both = load_pair(stored[i - 1], stored[i]);
        loaded.at[i - 1] = both.first;
        loaded.at[i] = both.second;
      } else if (i + 1 == N) {
        loaded.at[i] = stored[i];
      }
    }
    return loaded;
  }

  PMU_INLINE static void store(std::uint64_t* into, const numbers& some) {
    PMU_DETAIL_EACH_COUNT(i) { into[i] = some.at[i]; }
  }

  PMU_INLINE static void add(std::uint64_t* into, const numbers& a, const numbers& b) {
    PMU_DETAIL_EACH_COUNT(i) { into[i] = a.at[i] + b.at[i]; }
  }

  /// Else Clang regroups the sums that use them, and computes each twice.
  PMU_INLINE static void keep(numbers& some) {
    PMU_DETAIL_EACH_COUNT(i) { __asm__("" : "+r"(some.at[i])); }
  }

  PMU_INLINE static bool is_extreme(call_path& own, const numbers& spent) {
    numbers least = load(row_of(own, call_path::least));
    numbers width = load(row_of(own, call_path::width));
    PMU_DETAIL_EACH_COUNT(i) {
      if (PMU_UNLIKELY(spent.at[i] - least.at[i] >= width.at[i])) {
        return true;
      }
    }
    if constexpr (sized::has_timeline) {
      return PMU_UNLIKELY(spent.at[time] > (own.limit - 2) / 2);
    }
    return false;
  }

  /// Returns the record's place.
  PMU_INLINE std::uint32_t note([[maybe_unused]] timeline_record::kind what, const call_path& own,
                                const numbers& clock, const numbers& offsets) {
    if constexpr (sized::has_timeline) {
      return this->ring.add(
          what, own, clock.at[time] + offsets.at[time] - tree_row(*this, call_tree::origin)[time]);
    }
    return 0;
  }

  PMU_INLINE void note_counts([[maybe_unused]] std::uint32_t place, const numbers& spent) {
    if constexpr (Timeline::has_counts) {
      store(this->ring.rows + (std::size_t{place} * N), spent);
    }
  }

  PMU_INLINE static void open(frame& visit, call_tree& tree, call_path& own, const numbers& clock) {
    visit.own = &own;
    visit.tree = &tree;
    store(row_of(own, call_path::start), clock);
    tree.open_path = &own;
  }

  /// Lets the clock go on from `clock`, `tail` from now.
  PMU_INLINE void restart_at(const numbers& clock, const numbers& tail) {
    numbers read;
    this->counters.template read<Layout>(read.at);
    PMU_DETAIL_EACH_COUNT(i) { read.at[i] -= clock.at[i]; }
    add(tree_row(*this, call_tree::excluded), read, tail);
  }

  PMU_DETAIL_ONE_COPY static void enter_from_another_caller(frame& visit, call_tree& tree,
                                                            path& region, std::uint64_t mask,
                                                            std::uint64_t is_due) {
    auto& self = static_cast<counter_tree&>(tree);
    call_path* const caller = tree.open_path;
    call_path* const own =
        is_due != 0 || region.is_handler ? nullptr : caller->child_of(region.home);
    if (PMU_UNLIKELY(own == nullptr)) {
      return enter_slowly(visit, self, region, mask, is_due);
    }
    region.recent = own;
    region.recent_caller = caller;
    numbers clock = load(tree_row(tree, call_tree::now));
    open(visit, tree, *own, clock);
    if constexpr (sized::has_timeline) {
      self.note(timeline_record::entry, *own, clock, load(tree_row(tree, call_tree::excluded)));
    }
    self.restart_at(clock, load(tree_row(tree, call_tree::known_tail)));
    self.counters.restore_interrupts(mask);
  }

  PMU_DETAIL_ONE_COPY static void enter_slowly(frame& visit, call_tree& tree, path& region,
                                               std::uint64_t mask, std::uint64_t is_due) {
    auto& self = static_cast<counter_tree&>(tree);
    self.bind();
    return self.base::enter(visit, region, mask, is_due != 0 ? progress::read : progress::checked);
  }

  /// It leaves the tree alone.
  [[gnu::noinline]] static void skip(frame& visit, call_tree& tree, path& region, status cause) {
    auto& self = static_cast<counter_tree&>(tree);
    visit.own = nullptr;
    visit.tree = &self;
    self.blame(region, cause);
  }

  PMU_INLINE bool switch_quickly(path& task) {
    call_path* const open = this->open_path;
    call_path* const next = task.home;
    call_path* const leaving = this->running;  // Not the task in a handler, a trial or a stop.
    if (PMU_UNLIKELY(open == &call_tree::closed || task.tree != this || next == leaving ||
                     leaving != this->scheduled || (is_linux_program && next->parent == nullptr) ||
                     next->frames != nullptr)) {
      return false;
    }
    numbers clock;
    this->counters.template read<Layout>(clock.at);
    if (PMU_UNLIKELY(this->counters.template state<Layout>(clock.at) != this->expected_state ||
                     this->counters.template is_due<Layout>(clock.at) != 0)) {
      return false;
    }
    call_path& last = *leaving;
    numbers offsets = load(tree_row(*this, call_tree::excluded));
    numbers before = load(row_of(last, call_path::start));
    std::uint64_t has_fallen = 0;  // As when somebody has reset a counter.
    PMU_DETAIL_EACH_COUNT(i) {
      clock.at[i] -= offsets.at[i];
      has_fallen |= clock.at[i] - before.at[i];
    }
    if (PMU_UNLIKELY(is_negative(has_fallen))) {
      return false;
    }
    store(row_of(last, call_path::start), clock);
    last.innermost = open;
    const std::uint64_t lag = offsets.at[time] - tree_row(*this, call_tree::origin)[time];
    for (call_path* one = open; one != &last; one = one->parent) {  // As `begin_waiting` does.
      std::uint64_t& start = row_of(*one, call_path::start)[time];
      if (has_waited(clock.at[time] - start)) {
        break;
      }
      one->began = start + lag;
      start += waiting_bit;
    }
    note(timeline_record::switched, last, clock, offsets);
    ++next->calls;
    this->current = this->running = this->scheduled = next;
    this->open_path = next->innermost;
    restart_at(load(row_of(*next, call_path::start)), {});
    return true;
  }

  [[gnu::noinline]] static void switch_slowly(call_tree& tree, path& task) {
    auto& self = static_cast<counter_tree&>(tree);
    self.bind();
    self.base::switch_to(&task);
  }
};

}  // namespace pmu::detail

#undef PMU_DETAIL_EACH_COUNT
