// Runs a random mix of the PMU's users, and checks each number against its own tally of events.
//
// The programs stay within what the registers can show. They never restart or preload a counter
// that a measurement may hold, and a task switch saves every counter.
#pragma once

#include <cstdint>

#include "random_rivals.hpp"

namespace random_program {

/// A `Machine` has `cpu`, `is_model`, `cause`, `mask_interrupts`, `take_overflows`, `clock` and
/// `expect_between`. Off the model, only software increments can be caused.
template <class Machine>
class program : public rivals<Machine> {
  using base = rivals<Machine>;

 public:
  using base::base;
  using base::below;

  void run(unsigned steps) {
    for (unsigned i = 0; i < steps; ++i) {
      step();
    }
    const masked quiet{*this};
    for (task& one : tasks_) {
      switch_to(one);
      close_scope();
      stop_users(all_slots);
    }
  }

  /// The handler of any other interrupt.
  void on_interrupt() {
    now_->interrupted = true;
    step();
    now_->interrupted = false;
  }

 private:
  using base::act_as_boot_loader, base::ask_why_zero, base::check_users, base::meddle;
  using base::all_slots, base::reset_margin, base::time_origin;
  using base::any_kind, base::clock, base::start_or_stop_a_user, base::stop_users;
  using base::cpu_, base::machine_, base::now_, base::seen_, base::tasks_;
  using masked = typename base::masked;
  using observation = typename base::observation;
  using set = typename base::set;
  using small_plan = typename base::small_plan;
  using task = typename base::task;

  struct failure {};

  void step() {
    const unsigned choice = below(100);
    if (choice < 36 || (choice >= 70 && now_->interrupted)) {
      cause_events();
    } else if (choice < 60) {
      measure_something();
    } else if (choice < 66) {
      visit_another_task();
    } else if (choice < 70) {
      meddle();
    } else if (choice < 74) {
      ask_why_zero();
    } else if (choice < 82) {
      start_or_stop_a_user();
    } else if (choice < 90) {
      check_users();
    } else if (now_->scope && now_->depth == 1) {
      close_scope();
    } else if (now_->depth == 0) {
      choice < 96 ? act_as_boot_loader() : open_scope();
    }
  }

  void cause_events() {
    const kind what = any_kind();
    if (what == increments || now_->interrupted || below(4) != 0) {
      cause(what, 1 + below(9));
      return;
    }
    // Enough to wrap a counter, in parts between which a handler can run.
    for (unsigned parts = 1 + below(6); parts > 0; --parts) {
      machine_.take_overflows();
      cause(what, (1U << 30) - below(1U << 27));
    }
  }

  void cause(kind what, unsigned amount) {
    const masked quiet{*this};
    machine_.cause(what, amount);
    now_->happened.of[what] += amount;
  }

  // Measurements.

  void measure_something() {
    if (nesting_ >= 4) {
      return;
    }
    const set_up found = read_set_up();
    observation observed{now_->happened, {}, {}};
    ++nesting_;
    ++now_->depth;
#ifdef __cpp_exceptions
    try {
      measure_with_any_plan(observed);
    } catch (const failure&) {  // NOLINT(bugprone-empty-catch): only the set-up is left to check.
    }
#else
    measure_with_any_plan(observed);
#endif
    --now_->depth;
    --nesting_;
    if (now_->happened.set_ups == observed.before.set_ups) {
      check_put_back(found);
    }
  }

  void measure_with_any_plan(observation& observed) {
    const auto work = [&] {
      begin_work(observed);
      for (unsigned steps = below(6); steps > 0; --steps) {
        step();
      }
#ifdef __cpp_exceptions
      if (below(16) == 0) {
        throw failure{};
      }
#endif
      end_work(observed);
    };
    const unsigned choice = below(5);
    if (choice == 0) {
      check(counts_of(pmu::measure(cpu_, small, work)), observed);
    } else if (choice == 1) {
      check(counts_of(pmu::measure(cpu_, two_passes, work)), observed);
    } else if (choice == 2) {
      typename small_plan::results results;
      {
        const pmu::scope measuring{cpu_, small, results};
        work();
      }
      check(counts_of(results), observed);
    } else {
      check(counts_of(pmu::measure(cpu_, chained, work)), observed);
    }
  }

  void open_scope() {
    now_->observed = {now_->happened, {}, {}};
    ++now_->depth;
    now_->scope.emplace(cpu_, small, now_->results);
    begin_work(now_->observed);
  }

  void close_scope() {
    if (now_->scope) {
      end_work(now_->observed);
      now_->scope.reset();
      --now_->depth;
      check(counts_of(now_->results), now_->observed);
    }
  }

  void begin_work(observation& observed) {
    const masked quiet{*this};
    observed.begin[observed.passes] = now_->happened;
    observed.low_cycles[observed.passes] = cpu_.read(pmu::cycle_counter) < time_origin;
  }

  void end_work(observation& observed) { observed.end[observed.passes++] = now_->happened; }

  /// The two bounds differ only by what interrupts caused while the library's own code ran.
  void check(const counts& result, const observation& observed) {
    for (unsigned what = 0; what < (Machine::is_model ? kinds : 1U); ++what) {
      const count& one = result.of[what];
      seen_.counts += one.planned ? 1 : 0;
      if (!one.valid) {
        continue;
      }
      const auto during = [&](unsigned pass) {
        return observed.end[pass].of[what] - observed.begin[pass].of[what];
      };
      const std::uint64_t least = during(one.pass);
      const std::uint64_t most =
          now_->happened.of[what] - observed.before.of[what] - during(1 - one.pass);
      // A reset shows only as a count that fell.
      if (observed.end[one.pass].resets != observed.begin[one.pass].resets &&
          (most >= reset_margin || (what == cycles && observed.low_cycles[one.pass]))) {
        continue;
      }
      machine_.expect_between("a count", least, one.value + one.overhead, most);
      ++seen_.valid;
      seen_.valid_nested += now_->depth > 1 ? 1 : 0;
    }
  }

  struct set_up {
    std::uint64_t enabled;
    std::uint64_t interrupts;
    std::uint64_t types;
  };

  set_up read_set_up() {
    const masked quiet{*this};
    namespace regs = pmu::regs;
    return {cpu_.enabled().bits(), cpu_.enabled_interrupts().bits(),
            cpu_.read(regs::pmevtyper_el0<0>).bits() ^
                (cpu_.read(regs::pmevtyper_el0<3>).bits() << 16) ^
                (cpu_.read(regs::pmccfiltr_el0).bits() << 32)};
  }

  void check_put_back(const set_up& found) {
    const set_up left = read_set_up();
    machine_.expect_between("the enables", found.enabled, left.enabled, found.enabled);
    machine_.expect_between("the interrupts", found.interrupts, left.interrupts, found.interrupts);
    machine_.expect_between("the types", found.types, left.types, found.types);
  }

  // Tasks.

  void visit_another_task() {
    task& home = *now_;
    task& other = tasks_[below(3)];
    if (&other == &home || other.waits_for_another) {
      return;
    }
    home.waits_for_another = true;
    switch_to(other);
    for (unsigned steps = 1 + below(4); steps > 0; --steps) {
      step();
    }
    switch_to(home);
    home.waits_for_another = false;
  }

  void switch_to(task& next) {
    const masked quiet{*this};
    now_->saved = pmu::save(cpu_, set{cortex_a53, all_slots});
    now_ = &next;
    pmu::restore(cpu_, next.saved);
    if (!Machine::is_model) {  // There the switch itself takes time.
      next.clock_offset = cpu_.read(pmu::cycle_counter) - clock();
    }
  }

  unsigned nesting_ = 0;
};

}  // namespace random_program
