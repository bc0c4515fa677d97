// Seeded programs of regions, tasks and interrupts, on the model's PMU and on clocks, against a
// plain tally of what they did.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <random>
#include <string>
#include <tuple>
#include <vector>

#include <pmu/clock.hpp>

#include "machine.hpp"

namespace {

constexpr std::uint64_t kept_records = 24;

struct on_counters {
  static constexpr auto planned = plan(pmuv3, everywhere, branches, cycles);
  static constexpr auto time = cycles;
  static constexpr std::uint64_t longest_work = 50'000'000;

  explicit on_counters(unsigned seed) {
    if (seed % 4 == 0) {  // The profiler's counter has to move.
      source.configure(counter<0>, event::l1d_cache, everywhere);
      source.start(counter<0>);
    }
  }

  void work(std::uint64_t amount) {
    hardware.inject(branches, amount);
    hardware.inject(cycles, amount);
  }

  host::model hardware{pmuv3};
  model_unit source{pmuv3, hardware.sysreg(el1)};
};

template <unsigned Bits>
struct on_clock {
  static constexpr auto planned = plan(ticks);
  static constexpr auto time = ticks;
  /// The work between two readings stays within half of the range.
  static constexpr std::uint64_t longest_work = std::uint64_t{1} << std::min(Bits - 3, 34U);

  explicit on_clock(unsigned seed) : now{~std::uint64_t{0} - (seed * 100ULL)} {}

  void work(std::uint64_t amount) { now += amount; }

  /// It moves by itself only for `start`'s first look.
  struct reader {
    on_clock* timer;
    std::uint64_t operator()() const { return timer->now + (timer->looks++ == 0 ? 1 : 0); }
  };

  std::uint64_t now;
  unsigned looks = 0;
  decltype(pmu::clock<Bits>(reader{})) source = pmu::clock<Bits>(reader{this});
};

template <class Source>
class random_program {
 public:
  explicit random_program(unsigned seed) : random_{seed}, source_{seed} {
    REQUIRE(profile_.start() == status::ok);
    for (const char* name : names) {
      regions_.emplace_back(Source::planned, name);
    }
    profile_.switch_to(tasks_[0]);
    history_ = {{record::resumed, "", 0}, {record::switched, "", 0}};
    if (seed % 3 == 0) {
      limit_ = random_() % Source::longest_work;
      is_limit_elapsed_ = seed % 2 == 0;
      profile_.freeze_when(regions_[0], is_limit_elapsed_ ? elapsed_above(limit_) : above(limit_));
    }
    for (int step = 0; step < 250; ++step) {
      work();
      take_a_step(2 + (seed % 4));
    }
    for (int turn = 0; turn < 2; ++turn) {
      while (!handlers_.empty() || !running().open.empty()) {
        leave();
      }
      switch_task();
    }
    profile_.stop();
    note(record::paused, task_names[scheduled_]);
  }

  void check() const {
    for (std::size_t i = 0; i < 2; ++i) {
      CHECK(exactly(tasks_[i].total()[Source::time]) == contexts_[i].clock);
    }
    for (std::size_t i = 0; i < regions_.size(); ++i) {
      CAPTURE(i);
      check(regions_[i], expected_[i]);
    }
    const detail::timeline_ring& ring = *detail::private_access::state(profile_).timeline;
    CHECK(profile_.is_frozen() == is_frozen_);
    REQUIRE(ring.kept() == std::min(kept_records, history_.size()));
    CHECK(ring.lost() == history_.size() - ring.kept());
    for (std::uint32_t i = 0; i < ring.kept(); ++i) {
      const record& found = ring.records[ring.place_of(i)];
      const std::string name = found.path().name != nullptr ? found.path().name : "";
      CHECK(std::tuple{found.what(), name, std::uint64_t{found.time}} == history_[ring.lost() + i]);
    }
  }

 private:
  using plan_type = std::remove_const_t<decltype(Source::planned)>;
  using record = detail::timeline_record;

  static constexpr const char* names[] = {"p", "q", "r", "s", "t", "timer", "uart"};
  static constexpr const char* task_names[] = {"one", "two"};
  static constexpr std::size_t first_handler = 5;

  struct sums {
    std::uint64_t calls = 0, total = 0, self = 0, least = ~std::uint64_t{0}, most = 0;
    std::uint64_t elapsed = 0, worst_at = 0;
    std::vector<std::tuple<std::uint64_t, std::string>> worst;  // Several rows may tie.
  };
  struct open_visit {
    std::size_t region;
    std::uint64_t start, began;
    std::shared_ptr<void> guard;
  };
  struct context {
    std::string name;
    std::uint64_t clock = 0;
    std::vector<open_visit> open;
  };

  static std::uint64_t exactly(const event_count& found) {
    // Without optimization, a clock cannot know that this one does not count instructions.
    const unsigned caveats = detail::private_access::caveats(found) & detail::all_caveats;
    return (caveats & ~detail::flag(caveat::uncalibrated)) == 0 ? found.value() : ~std::uint64_t{0};
  }

  static void check(const region<plan_type>& found, const sums& expected) {
    CHECK(found.calls() == expected.calls);
    CHECK(exactly(found.total()[Source::time]) == expected.total);
    CHECK(exactly(found.self()[Source::time]) == expected.self);
    if (expected.calls > 0) {
      CHECK(exactly(found.minimum()[Source::time]) == expected.least);
      CHECK(exactly(found.maximum()[Source::time]) == expected.most);
      CHECK(exactly(found.elapsed()) == expected.elapsed);
      const worst_visit worst = found.worst();
      CHECK(std::count(expected.worst.begin(), expected.worst.end(),
                       std::tuple{worst.ended_at, std::string{worst.task}}) > 0);
    }
  }

  context& running() { return handlers_.empty() ? contexts_[scheduled_] : handlers_.back(); }

  void note(record::kind what, const std::string& name) {
    if (!is_frozen_) {
      history_.emplace_back(what, name, now_);
    }
  }

  void take_a_step(unsigned regions) {
    const auto choice = random_() % 12;
    if (choice == 0) {
      switch_task();
    } else if (choice == 1 && handlers_.size() < 3) {
      enter(first_handler + (random_() % 2));
    } else if (choice < 6) {
      enter(random_() % regions);
    } else if (!running().open.empty()) {
      leave();
    }
  }

  void work() {
    const std::uint64_t amount =
        random_() % (random_() % 8 == 0 ? Source::longest_work : std::uint64_t{20});
    source_.work(amount);
    now_ += amount;
    running().clock += amount;
    if (!running().open.empty()) {
      expected_[running().open.back().region].self += amount;
    }
  }

  void switch_task() {
    note(record::switched, task_names[scheduled_]);
    scheduled_ = 1 - scheduled_;
    profile_.switch_to(tasks_[scheduled_]);
  }

  void enter(std::size_t which) {
    using guard = decltype(profile_.enter(regions_[0]));
    if (which >= first_handler) {
      handlers_.push_back({names[which], 0, {}});
    }
    std::shared_ptr<guard> visit{which >= first_handler
                                     ? new guard{profile_.enter_interrupt(regions_[which])}
                                     : new guard{profile_.enter(regions_[which])}};
    running().open.push_back({which, running().clock, now_, visit});
    note(record::entry, names[which]);
  }

  void leave() {
    context& in = running();
    const std::size_t which = in.open.back().region;
    const std::uint64_t spent = in.clock - in.open.back().start;
    const std::uint64_t elapsed = now_ - in.open.back().began;
    in.open.pop_back();
    sums& all = expected_[which];
    const auto same = [&](const open_visit& one) { return one.region == which; };
    ++all.calls;
    all.total += std::any_of(in.open.begin(), in.open.end(), same) ? 0 : spent;
    all.least = std::min(all.least, spent);
    all.elapsed = std::max(all.elapsed, elapsed);
    if (spent > all.most) {
      all.worst.clear();
    }
    if (spent >= all.most) {
      all.most = spent;
      all.worst.emplace_back(now_, which >= first_handler ? task_names[scheduled_] : in.name);
    }
    note(record::exit, names[which]);
    if (which == 0 && (is_limit_elapsed_ ? elapsed : spent) > limit_) {
      note(record::paused, task_names[scheduled_]);
      is_frozen_ = true;
    }
    if (which >= first_handler) {
      handlers_.pop_back();
    }
  }

  std::mt19937_64 random_;
  Source source_;
  // Enough paths for every chain of callers.
  profiler<decltype(source_.source), plan_type, 400, timeline_t<kept_records>> profile_{
      source_.source, Source::planned};
  std::deque<region<plan_type>> regions_;
  std::array<task<plan_type>, 2> tasks_{
      {{Source::planned, task_names[0]}, {Source::planned, task_names[1]}}};

  std::array<sums, 7> expected_;
  std::array<context, 2> contexts_{{{task_names[0], 0, {}}, {task_names[1], 0, {}}}};
  std::deque<context> handlers_;
  std::size_t scheduled_ = 0;
  std::uint64_t now_ = 0;
  std::vector<std::tuple<record::kind, std::string, std::uint64_t>> history_;
  std::uint64_t limit_ = ~std::uint64_t{0};
  bool is_limit_elapsed_ = false;
  bool is_frozen_ = false;
};

}  // namespace

TEST_CASE_TEMPLATE("random programs agree with a plain tally", Source, on_counters, on_clock<16>,
                   on_clock<32>, on_clock<64>) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    std::make_unique<random_program<Source>>(seed)->check();
  }
}
