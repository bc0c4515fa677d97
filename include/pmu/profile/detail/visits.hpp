// Entering and leaving regions, and switching tasks.
//
// Each task has a clock for each count: the counter, less all that the library has spent and that
// other tasks have counted. Most visits take a short way of constant length, whose cost is
// calibrated. Anything unusual takes the long way, which reads the counters again at its end and so
// takes itself off the clock.
#pragma once

#include <cstdint>

#include <pmu/profile/detail/call_tree.hpp>
#include <pmu/profile/detail/fast_path.hpp>

namespace pmu::detail {

/// How the long way differs from the short one, before its first reading and after its last.
template <unsigned N>
struct long_way_costs {
  per_count<N> entry_head{};
  per_count<N> entry_tail{};
  per_count<N> exit_tail{};
  per_count<N> frame_exit_head{};
  per_count<N> frame_exit_tail{};
};

/// `Counters` is a `free_running`, and `Spare` the paths beyond each region's first.
template <class Counters, unsigned N, unsigned Spare>
struct visits : call_tree<N> {
  using path = call_path<N>;
  using frame = visit_frame<N>;
  using numbers = per_count<N>;
  static constexpr unsigned counts = N;

  numbers excluded{};    ///< A counter less this is the running task's clock.
  numbers visit_cost{};  ///< What a visit adds to those around it.
  Counters counters;
  long_way_costs<N> long_way{};
  bool allows_short_way = false;
  bool is_stopped = false;  ///< It has counted, and what it counted still holds.
  unsigned spare_used = 0;
  path spare[Spare > 0 ? Spare : 1]{};

  template <class Source>
  constexpr explicit visits(const Source& given_source) : counters{given_source} {}

  [[gnu::noinline]] static void enter(frame& visit, visits& self, region_state<N>& region) {
    if constexpr (Counters::has_threads) {
      return enter_in_thread(visit, self, region);
    }
    const std::uint64_t mask = self.counters.mask_interrupts();
    path* const own = region.recent;
    path* const caller = region.recent_caller;
    visit.own_path = own;
    visit.tree = &self;
    if (!PMU_UNLIKELY(caller != self.open_path)) {
      numbers raw;
      if (!PMU_UNLIKELY(self.counters.read_at_entry(raw) != 0)) {
        const numbers earlier = in_pairs(self.excluded);
        PMU_DETAIL_EACH_COUNT(i) { own->start[i] = raw[i] - earlier[i]; }
        self.open_path = own;
        return self.counters.restore_interrupts(mask);
      }
      self.raw_ = raw;
    }
    // One call for both causes, so that the way back is the calibrated one without tail calls too.
    return enter_unusually(visit, self, region, mask);
  }

  [[gnu::noinline]] static void leave(frame& visit) {
    auto [own, tree] = load_pair(visit.own_path, visit.tree);
    auto& self = static_cast<visits&>(*tree);
    if (PMU_UNLIKELY(own == nullptr || !self.counters.serves_caller())) {
      return leave_unread(visit);
    }
    const std::uint64_t mask = self.counters.mask_interrupts();
    numbers now;
    const std::uint64_t state = self.counters.read_at_exit(now);
    const numbers earlier = in_pairs(self.excluded);
    PMU_DETAIL_EACH_COUNT(i) { self.latest[i] = now[i] -= earlier[i]; }
    auto [open, expected] = load_pair(self.open_path, self.counter_state);
    if (PMU_UNLIKELY(state != expected || open != own)) {
      return leave_long_way(visit, self, mask);
    }
    numbers spent = in_pairs(own->start);
    PMU_DETAIL_EACH_COUNT(i) { spent[i] = now[i] - spent[i]; }
    keep(spent);
    const numbers least = in_pairs(own->sums.least);
    const numbers width = in_pairs(own->sums.width);
    PMU_DETAIL_EACH_COUNT(i) {
      if (PMU_UNLIKELY(spent[i] - least[i] >= width[i])) {
        return leave_long_way(visit, self, mask);
      }
    }
    const numbers total = in_pairs(own->sums.total);
    PMU_DETAIL_EACH_COUNT(i) { own->sums.total[i] = total[i] + spent[i]; }
    const numbers cost = in_pairs(self.visit_cost);
    PMU_DETAIL_EACH_COUNT(i) { self.excluded[i] = earlier[i] + cost[i]; }
    auto [parent, calls] = load_pair(own->parent, own->sums.calls);
    own->sums.calls = calls + 1;
    self.open_path = parent;
    self.counters.restore_interrupts(mask);
  }

  /// Runs `change` with interrupts masked and the clock stopped at `latest`.
  template <class Change>
  void with_clock_stopped(Change change) {
    const std::uint64_t mask = counters.mask_interrupts();
    if (this->counting) {
      counters.read(raw_);
      set_clock_from_raw({});
    }
    stop_clock();
    change();
    allow_short_way();
    restart_clock({}, mask);
  }

  void switch_to(task_state<N>& task) {
    if (task.tree == nullptr) {
      this->attach(task, this->root);
    }
    const bool is_ours = task.tree == this;
    task.sums.mark(is_ours ? 0 : flag(caveat::not_measured));
    task.sums.calls += is_ours && !is_stopped && !this->is_running(task) ? 1U : 0U;
    this->running().clock = this->latest;
    this->switched_to = is_ours ? &task : nullptr;
    this->latest = this->running().clock;
  }

  /// Open visits begin again now.
  void forget() {
    this->running().clock = this->latest;
    for (path* one = &this->root; one != nullptr; one = one->following()) {
      task_state<N>& task = this->task_of(*one);
      one->sums = {};
      one->start = task.clock;
      for (frame* open = one->is_task ? task.frames : nullptr; open != nullptr;
           open = open->outer) {
        open->start = task.clock;
        open->children = {};
      }
      if (one->region != nullptr) {
        one->region->misuse = status::ok;
      }
    }
  }

  /// Empties the tree, and leaves its regions free for another thread's profiler.
  void release_regions() {
    release_below(this->root);
    this->root.first_child = this->root.innermost = nullptr;
  }

  /// Calls `visit` for the path of each of the task's open visits, and says whether one gave true.
  template <class Visit>
  static path* find_open(task_state<N>& task, Visit visit) {
    for (frame* open = task.frames; open != nullptr; open = open->outer) {
      if (visit(*open->charged)) {
        return open->charged;
      }
    }
    for (path* open = task.innermost; open != nullptr && !open->is_task; open = open->parent) {
      if (visit(*open)) {
        return open;
      }
    }
    return nullptr;
  }

  static void mark_open(task_state<N>& task, caveat with) {
    find_open(task, [with](path& open) { return open.sums.mark(flag(with)), false; });
  }

  /// Null when the spare paths have run out.
  path* take_spare(const char* name, region_state<N>* region, path& parent) {
    if (spare_used == Spare) {
      return nullptr;
    }
    path& added = spare[spare_used++];
    added.name = name;
    added.region = region;
    this->attach(added, parent);
    return &added;
  }

 private:
  /// It reads first, so that claiming a region, whose length varies, is off the clock.
  PMU_INLINE static void enter_in_thread(frame& visit, visits& self, region_state<N>& region) {
    if (PMU_UNLIKELY(!self.counters.serves_caller())) {
      return self.refuse(visit, region, false);
    }
    if (PMU_UNLIKELY(self.counters.mask_interrupts() != 0)) {
      return self.skip(visit, region);
    }
    const std::uint64_t faults = self.counters.read_at_entry(self.raw_);
    if (PMU_UNLIKELY(faults != 0 || !self.counters.owns(region) ||
                     region.recent_caller != self.open_path)) {
      return enter_claiming(visit, self, region);
    }
    path* const own = self.open_path = visit.own_path = region.recent;
    visit.tree = &self;
    PMU_DETAIL_EACH_COUNT(i) { own->start[i] = self.raw_[i] - self.excluded[i]; }
    self.counters.restore_interrupts(0);
  }

  /// For a signal handler that finds the tree half changed, and so must not touch it.
  [[gnu::noinline]] void skip(frame& visit, region_state<N>& region) {
    visit.own_path = visit.charged = nullptr;
    visit.tree = this;
    region.misuse = status::profiler_interrupted;
    counters.skip_visit();
  }

  [[gnu::noinline]] static void enter_claiming(frame& visit, visits& self,
                                               region_state<N>& region) {
    const bool is_ours = self.counters.owns(region) || self.counters.claim(region);
    if (!is_ours || !self.counting) {
      self.refuse(visit, region, is_ours);
      return self.counters.restore_interrupts(0);
    }
    visit.tree = &self;
    return enter_long_way(visit, self, region, 0);
  }

  static void release_below(path& parent) {
    for (path* one = parent.first_child; one != nullptr;) {
      path& done = *one;
      one = done.next;
      release_below(done);
      if (region_state<N>* const region = done.region;
          region != nullptr && &done == &region->first) {
        done = {nullptr, nullptr, {}, {}, done.name, region};
        region->recent = region->recent_caller = &done;
        __atomic_store_n(&region->owner, 0, __ATOMIC_RELEASE);
      }
    }
  }

  /// If the caller is the last one, a counter is due to go back to its origin, and `raw_` is read.
  [[gnu::noinline]] static void enter_unusually(frame& visit, visits& self, region_state<N>& region,
                                                std::uint64_t mask) {
    const call_tree<N>* const owner = region.first.tree;
    const bool is_ours = as_one_test(owner == nullptr) != as_one_test(owner == &self);
    if (PMU_UNLIKELY(!is_ours || !self.counting)) {
      self.refuse(visit, region, is_ours);
      return self.counters.restore_interrupts(mask);
    }
    if (region.recent_caller != self.open_path) {
      self.counters.read(self.raw_);
      PMU_DETAIL_EACH_COUNT(i) { self.excluded[i] += self.long_way.entry_head[i]; }
    }
    return enter_long_way(visit, self, region, mask);
  }

  [[gnu::noinline]] static void enter_long_way(frame& visit, visits& self, region_state<N>& region,
                                               std::uint64_t mask) {
    self.set_clock_from_raw({});
    if (!self.open_known_path(visit, region)) {
      self.stop_clock();
      self.open(visit, region);
      self.allow_short_way();
    }
    return self.restart_clock(self.long_way.entry_tail, mask);
  }

  [[gnu::noinline]] static void leave_unread(frame& visit) {
    path* const charged = visit.own_path != nullptr ? visit.own_path : visit.charged;
    if (charged == nullptr) {
      return;
    }
    auto& self = static_cast<visits&>(*visit.tree);
    if constexpr (Counters::has_threads) {
      if (!self.counters.serves_caller()) {
        charged->region->misuse = status::other_thread;
        return self.counters.lose_visit();
      }
    }
    const std::uint64_t mask = self.counters.mask_interrupts();
    self.counters.read(self.raw_);
    self.set_clock_from_raw(self.long_way.frame_exit_head);
    return leave_long_way(visit, self, mask);
  }

  [[gnu::noinline]] static void leave_long_way(frame& visit, visits& self, std::uint64_t mask) {
    self.stop_clock();
    self.close(visit);
    self.allow_short_way();
    const numbers& tail =
        visit.own_path != nullptr ? self.long_way.exit_tail : self.long_way.frame_exit_tail;
    return self.restart_clock(tail, mask);
  }

  void set_clock_from_raw(const numbers& head) {
    PMU_DETAIL_EACH_COUNT(i) {
      excluded[i] += head[i];
      this->latest[i] = raw_[i] - excluded[i];
    }
  }

  /// Checks the counters. What is wrong with them is wrong for all that is open.
  [[gnu::noinline]] void stop_clock() {
    task_state<N>& task = this->running();
    task.innermost = this->open_path != nullptr ? this->open_path : task.innermost;
    this->open_path = nullptr;
    if constexpr (Counters::has_threads) {
      if (counters.take_lost_visit()) {  // Its frame may be gone.
        task.frames = nullptr;
        mark_open(task, caveat::out_of_order);
        task.innermost = nullptr;
      }
    }
    for (unsigned i = 0; i < N && this->counting; ++i) {
      std::uint64_t raw = this->latest[i] + excluded[i];
      const unsigned faults = counters.inspect(i, raw);
      this->latest[i] = raw - excluded[i];
      const auto mark = [&](path& open) {
        open.sums.caveats[i] = static_cast<std::uint16_t>(open.sums.caveats[i] | faults);
        return false;
      };
      if (faults != 0) {
        mark(task);
        find_open(task, mark);
      }
    }
    this->latest = this->counting ? this->latest : stopped_at_;
  }

  [[gnu::noinline]] void allow_short_way() {
    task_state<N>& task = this->running();
    stopped_at_ = this->latest;
    if (this->counting) {
      path* const innermost = task.innermost != nullptr ? task.innermost : &task;
      this->open_path = allows_short_way && task.frames == nullptr ? innermost : nullptr;
      this->counter_state = counters.accept_state();
    }
  }

  [[gnu::noinline]] void restart_clock(const numbers& tail, std::uint64_t mask) {
    if (this->counting) {
      counters.read(raw_);
      PMU_DETAIL_EACH_COUNT(i) { excluded[i] = raw_[i] - this->latest[i] + tail[i]; }
    }
    counters.restore_interrupts(mask);
  }

  /// A region of ours joins the tree all the same, so that a report shows its mark.
  [[gnu::noinline]] void refuse(frame& visit, region_state<N>& region, bool is_ours) {
    visit.own_path = nullptr;
    visit.tree = this;
    visit.charged = nullptr;
    if (is_ours && is_stopped) {
      region.first.sums.mark(flag(caveat::unfinished));
    } else {
      region.misuse = is_ours ? status::profiler_not_started : status::other_profiler;
    }
    if (is_ours && region.first.tree == nullptr) {
      attach_first(region, this->root);
    }
  }

  path* attach_first(region_state<N>& region, path& parent) {
    region.first.region = &region;
    this->attach(region.first, parent);
    return &region.first;
  }

  static path* known_child(const region_state<N>& region, const path& parent) {
    path* child = parent.first_child;
    while (child != nullptr && child->region != &region) {
      child = child->next;
    }
    return child;
  }

  path* child_for(region_state<N>& region, path& parent) {
    if (path* const known = known_child(region, parent)) {
      return known;
    }
    if (region.first.tree != nullptr) {
      return take_spare(region.first.name, &region, parent);
    }
    return attach_first(region, parent);
  }

  /// A region that has only changed its caller needs no more checks than the short way makes.
  [[gnu::noinline]] bool open_known_path(frame& visit, region_state<N>& region) {
    if constexpr (!Counters::has_threads) {
      path* const caller = this->open_path;
      path* const own = caller != nullptr ? known_child(region, *caller) : nullptr;
      if (numbers unused; own != nullptr && counters.read_at_entry(unused) == 0) {
        own->start = this->latest;
        visit.own_path = this->open_path = region.recent = own;
        region.recent_caller = caller;
        return true;
      }
    }
    return false;
  }

  [[gnu::noinline]] void open(frame& visit, region_state<N>& region) {
    task_state<N>& task = this->running();
    path* const caller = find_open(task, [](path&) { return true; });
    path* const same = find_open(task, [&](path& one) { return one.region == &region; });
    path* const own =
        same != nullptr ? same : child_for(region, caller != nullptr ? *caller : task);
    if (same == nullptr && own != nullptr && task.frames == nullptr && allows_short_way) {
      own->start = this->latest;
      visit.own_path = task.innermost = region.recent = own;
      region.recent_caller = own->parent;
      return;
    }
    region.first.sums.has_other_callers |= own == nullptr;
    visit = {nullptr, this,           own != nullptr ? own : &region.first,
             &task,   task.frames,    this->latest,
             {},      same != nullptr};
    task.frames = &visit;
  }

  [[gnu::noinline]] void close(frame& visit) {
    task_state<N>& task = this->running();
    path* const own = visit.own_path;
    if (own != nullptr ? own != task.innermost || task.frames != nullptr : &visit != task.frames) {
      return abandon(visit);
    }
    path& charged = own != nullptr ? *own : *visit.charged;
    ++charged.sums.calls;
    for (unsigned i = 0; i < N; ++i) {
      const std::uint64_t spent = this->latest[i] - (own != nullptr ? own->start : visit.start)[i];
      if (is_negative(spent) && counters.is_shared(i)) {  // A time base was reset.
        charged.sums.mark(flag(caveat::disturbed));
        mark_open(task, caveat::disturbed);
      }
      charged.sums.widen(i, spent);
      // The outermost visit of a recursion has the total.
      charged.sums.total[i] += own == nullptr && visit.recurses ? this->own_share[i] : spent;
      if (own == nullptr) {
        move_self(visit, i, spent - this->own_share[i]);
      }
    }
    if (own != nullptr) {
      task.innermost = own->parent;
    } else {
      task.frames = visit.outer;
    }
  }

  /// Self is read as a total less the totals of the paths below, which a frame does not follow.
  static void move_self(frame& visit, unsigned i, std::uint64_t net) {
    path& charged = *visit.charged;
    charged.sums.moved[i] -= visit.children[i];
    (visit.recurses ? charged : *charged.parent).sums.moved[i] += net;
    if (visit.outer != nullptr) {
      visit.outer->children[i] += net;
    } else {
      task_state<N>& task = *visit.task;
      (task.innermost != nullptr ? *task.innermost : task).sums.moved[i] -= net;
    }
  }

  /// A visit that is left out of order takes those within it along.
  void abandon(frame& visit) {
    path* const own = visit.own_path;
    task_state<N>& task = own != nullptr ? this->task_of(*own) : *visit.task;
    (own != nullptr ? own : visit.charged)->sums.mark(flag(caveat::out_of_order));
    mark_open(task, caveat::out_of_order);
    mark_open(this->running(), caveat::out_of_order);
    if (own != nullptr && this->is_open(*own)) {
      task.innermost = own->parent;
      task.frames = nullptr;
    }
    for (frame* open = task.frames; open != nullptr; open = open->outer) {
      task.frames = open == &visit ? visit.outer : task.frames;
    }
  }

  numbers raw_{};
  numbers stopped_at_{};
};

}  // namespace pmu::detail
