// The usual visit and the usual task switch: the only code of a profiler that depends on its plan.
//
// Each reads the counters before it tests anything, so that a slow path takes over at a known time.
// The fast ones have a constant length, whose cost is calibrated.
#pragma once

#include <cstdint>

#include <pmu/profile/detail/visits.hpp>

// A visit's cost must not depend on whether the compiler would unroll a loop.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name.
#define PMU_DETAIL_EACH_COUNT(i) _Pragma("GCC unroll 8") for (unsigned i = 0; (i) < N; ++(i))

// GCC would give each file a copy of its own, which the calibration has not seen.
#ifdef __clang__
#define PMU_DETAIL_ONE_COPY [[gnu::noinline]]
#else
#define PMU_DETAIL_ONE_COPY [[gnu::noipa]]
#endif

namespace pmu::detail {

template <class A, class B>
struct loaded_pair {
  A first;
  B second;
};

/// Two words that are neighbours in memory. Compilers make that one load only by chance.
template <class A, class B>
PMU_INLINE loaded_pair<A, B> load_pair(const A& first, const B& second) {
  A a;
  B b;
#if defined(__aarch64__) && defined(__LP64__) && defined(__OPTIMIZE__) && !defined(__clang__)
  __asm__("ldp %0, %1, %2" : "=r"(a), "=r"(b) : "Ump"(first), "m"(second));
#else
  a = first;
  b = second;
  __asm__("" : "+r"(a), "+r"(b));
#endif
  return {a, b};
}

template <class Source, class Layout, unsigned Spare>
struct sized_tree : visits<Source> {
  static constexpr unsigned N = Layout::count_total;
  using base = visits<Source>;
  using path = sized_path<N>;
  using frame = sized_frame<N>;

  using base::base;

  [[nodiscard]] const call_path& root_path() const { return root_; }

  /// Tells the plain code where the rows are. A constructor could not, and leave all zeros.
  [[gnu::noinline]] void bind() { base::bind(own_shape, storage_, root_, root_.storage); }

  PMU_DETAIL_ONE_COPY static void enter(frame& visit, sized_tree& self, path& region) {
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
    call_path* const caller = self.open_path;
    if (PMU_UNLIKELY(caller == nullptr)) {
      return enter_slowly(visit, self, region, mask, 1);
    }
    numbers clock;
    self.counters.template read<Layout>(clock.at);
    std::uint64_t is_due = self.counters.template is_due<Layout>(clock.at);
    numbers offsets = load(self.tree_row(call_tree::excluded));
    PMU_DETAIL_EACH_COUNT(i) { clock.at[i] -= offsets.at[i]; }
    if constexpr (base::has_threads) {
      keep(clock);
      is_due |= self.counters.owns(region.owner) ? 0 : 1;
    }
    if (!PMU_UNLIKELY(is_due != 0)) {
      auto [own, recent_caller] = load_pair(region.recent, region.recent_caller);
      if (!PMU_UNLIKELY(recent_caller != caller)) {
        self.open(visit, *own, clock);
        return self.counters.restore_interrupts(mask);
      }
    }
    // One call for both causes, so that the way back is the calibrated one without tail calls too.
    store(self.tree_row(call_tree::now), clock);
    return enter_from_another_caller(visit, self, region, mask, is_due);
  }

  PMU_DETAIL_ONE_COPY static void leave(frame& visit) {
    auto [own, tree] = load_pair(visit.own, visit.tree);
    auto& self = static_cast<sized_tree&>(*tree);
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
    numbers offsets = load(self.tree_row(call_tree::excluded));
    PMU_DETAIL_EACH_COUNT(i) { clock.at[i] -= offsets.at[i]; }
    keep(clock);
    auto [open, expected] = load_pair(self.open_path, self.expected_state);
    if (!PMU_UNLIKELY(state != expected || open != own)) {
      numbers spent = load(row_of(*own, call_path::start));
      PMU_DETAIL_EACH_COUNT(i) { spent.at[i] = clock.at[i] - spent.at[i]; }
      keep(spent);
      if (!PMU_UNLIKELY(is_extreme(*own, spent))) {
        add(row_of(*own, call_path::total), load(row_of(*own, call_path::total)), spent);
        add(self.tree_row(call_tree::excluded), offsets,
            load(self.tree_row(call_tree::visit_cost)));
        auto [parent, calls] = load_pair(own->parent, own->calls);
        own->calls = calls + 1;
        self.open_path = parent;
        return self.counters.restore_interrupts(mask);
      }
    }
    store(self.tree_row(call_tree::now), clock);
    return self.base::leave(visit, mask, state != expected ? progress::read : progress::checked);
  }

  [[gnu::noinline]] static void switch_to(sized_tree& self, path& task) {
    if constexpr (!base::has_threads) {
      const std::uint64_t mask = self.counters.mask_interrupts();
      const bool is_done = self.switch_quickly(task);
      self.counters.restore_interrupts(mask);
      if (!PMU_UNLIKELY(!is_done)) {
        return;
      }
    }
    return switch_slowly(self, task);
  }

 private:
  struct numbers {
    std::uint64_t at[N];
  };

  static call_path& spare_path(call_tree& tree, unsigned number) {
    path& spare = static_cast<sized_tree&>(tree).spare_[number];
    spare.words = spare.storage;
    return spare;
  }

  static constexpr tree_shape own_shape{Layout::whole, Spare, spare_path};

  PMU_INLINE std::uint64_t* tree_row(call_tree::row_name which) { return storage_ + (which * N); }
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
    return false;
  }

  PMU_INLINE void open(frame& visit, call_path& own, const numbers& clock) {
    visit.own = &own;
    visit.tree = this;
    store(row_of(own, call_path::start), clock);
    this->open_path = &own;
  }

  /// Lets the clock go on from `clock`, `tail` from now.
  PMU_INLINE void restart_at(const numbers& clock, const numbers& tail) {
    numbers read;
    this->counters.template read<Layout>(read.at);
    // No arithmetic may come between the reads, or a switch would count differently on each.
    PMU_DETAIL_EACH_COUNT(i) { __asm__ volatile("" : "+r"(read.at[i])); }
    PMU_DETAIL_EACH_COUNT(i) { read.at[i] -= clock.at[i]; }
    add(tree_row(call_tree::excluded), read, tail);
  }

  PMU_DETAIL_ONE_COPY static void enter_from_another_caller(frame& visit, sized_tree& self,
                                                            path& region, std::uint64_t mask,
                                                            std::uint64_t is_due) {
    call_path* const caller = self.open_path;
    call_path* const own = is_due != 0 ? nullptr : caller->child_of(region.home);
    if (PMU_UNLIKELY(own == nullptr)) {
      return enter_slowly(visit, self, region, mask, is_due);
    }
    region.recent = own;
    region.recent_caller = caller;
    numbers clock = load(self.tree_row(call_tree::now));
    self.open(visit, *own, clock);
    self.restart_at(clock, load(self.tree_row(call_tree::known_tail)));
    self.counters.restore_interrupts(mask);
  }

  PMU_DETAIL_ONE_COPY static void enter_slowly(frame& visit, sized_tree& self, path& region,
                                               std::uint64_t mask, std::uint64_t is_due) {
    self.bind();
    visit.start = visit.storage;
    return self.base::enter(visit, region, region.storage, mask,
                            is_due != 0 ? progress::read : progress::checked);
  }

  /// It leaves the tree alone.
  [[gnu::noinline]] static void skip(frame& visit, sized_tree& self, path& region, status cause) {
    visit.own = nullptr;
    visit.tree = &self;
    self.blame(region, cause);
  }

  PMU_INLINE bool switch_quickly(path& task) {
    call_path* const open = this->open_path;
    call_path* const next = task.home;
    if (PMU_UNLIKELY(!this->is_counting || open == &call_tree::closed || task.tree != this ||
                     (is_linux_program && next->parent == nullptr) || next->frames != nullptr)) {
      return false;
    }
    numbers clock;
    this->counters.template read<Layout>(clock.at);
    if (PMU_UNLIKELY(this->counters.template state<Layout>(clock.at) != this->expected_state ||
                     this->counters.template is_due<Layout>(clock.at) != 0)) {
      return false;
    }
    call_path& last = *this->current;
    numbers offsets = load(tree_row(call_tree::excluded));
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
    next->calls += next != &last ? 1 : 0;
    this->current = this->running = next;
    this->open_path = next->innermost;
    restart_at(load(row_of(*next, call_path::start)), {});
    return true;
  }

  [[gnu::noinline]] static void switch_slowly(sized_tree& self, path& task) {
    self.bind();
    self.base::switch_to(task, task.storage);
  }

  std::uint64_t storage_[call_tree::rows * N]{};
  path root_;
  path spare_[Spare > 0 ? Spare : 1];
};

}  // namespace pmu::detail

#undef PMU_DETAIL_EACH_COUNT
#undef PMU_DETAIL_ONE_COPY
