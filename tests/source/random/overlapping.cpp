// Users of one PMU that begin and end in any order, each checked against a plain tally.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <vector>

#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/profiler.hpp>

namespace {

using namespace pmu;

constexpr std::array<unsigned, 4> numbers{0x11, 0x04, 0x12, 0xE7};
using events = std::array<std::uint64_t, numbers.size()>;

constexpr auto timed = plan(cortex_a53, everywhere, event::cpu_cycles, event::l1d_cache);
// Its last event is the Cortex-A53's own.
constexpr auto stalled =
    plan(cortex_a53, everywhere, event::l1d_cache, event::br_pred, event::ld_dep_stall);
using timed_plan = std::remove_const_t<decltype(timed)>;
using model_unit = unit<std::remove_const_t<decltype(cortex_a53)>, host::bus<false, 1>>;

/// How much was really compared, so that a run cannot pass by marking everything.
struct coverage {
  unsigned counts = 0, exact = 0, regions = 0, owners = 0;
};

class program {
 public:
  program(unsigned seed, coverage& seen)
      : random_{seed},
        seen_{seen},
        is_a53_{seed % 5 != 0},
        chip_{is_a53_ ? host::model{cortex_a53} : host::model{cortex_a57}} {}

  void run() {
    for (unsigned i = 0; i < 80; ++i) {
      cause_events();
      step();
      check_owners();
    }
    visits_.clear();
    while (!measurements_.empty()) {
      end_one_of(measurements_);
    }
    profile_.stop();
    check_owners();
    std::uint64_t owned = 0;
    for (const owner& one : owners_) {
      owned |= std::uint64_t{1} << one.slot;
    }
    CHECK(cpu_.enabled().bits() == owned);
  }

 private:
  struct owner {
    unsigned slot, what;
    std::uint64_t offset;
  };
  struct sums {
    std::uint64_t total = 0, most = 0;
  };
  using ending = std::shared_ptr<void>;

  unsigned below(std::size_t limit) { return static_cast<unsigned>(random_() % limit); }

  void cause_events() {
    for (unsigned what = 0; what < numbers.size(); ++what) {
      const unsigned amount = below(50);
      chip_.inject(numbers.at(what), amount);
      happened_.at(what) += amount;
      // A name within the same name is counted once.
      const bool is_in_twin = depths_[0] + depths_[1] > 0;
      twins_ += what == 1 && is_in_twin ? amount : 0;
    }
  }

  void step() {
    switch (below(12)) {
      case 0: begin_measurement(timed); break;
      case 1: begin_measurement(stalled); break;
      case 2:
      case 3:
      case 4: end_one_of(measurements_); break;
      case 5: start_owner(); break;
      case 6: restart_profile(); break;
      case 7:
      case 8: enter(below(regions_.size())); break;
      case 9: below(6) == 0 ? end_one_of(visits_) : leave_innermost(); break;
      case 10: leave_innermost(); break;
      default: check_profile();
    }
  }

  void end_one_of(std::vector<ending>& open) {
    if (!open.empty()) {
      const auto chosen = open.begin() + below(open.size());
      chosen->reset();
      open.erase(chosen);
    }
  }

  void leave_innermost() {
    if (!visits_.empty()) {
      visits_.pop_back();
    }
  }

  void expect(const event_count& found, std::uint64_t truth, unsigned& compared) {
    ++seen_.counts;
    if (found.exact()) {
      ++compared;
      CHECK(found.value() == truth);
    }
  }

  template <class Plan>
  void begin_measurement(const Plan& planned) {
    const auto found = std::make_shared<results<Plan>>();
    measurements_.emplace_back(
        new scope{cpu_, planned, *found}, [this, found, before = happened_](auto* measuring) {
          delete measuring;
          const auto during = [&](unsigned what) { return happened_.at(what) - before.at(what); };
          expect((*found)[event::l1d_cache], during(1), seen_.exact);
          if constexpr (std::is_same_v<Plan, timed_plan>) {
            expect((*found)[event::cpu_cycles], during(0), seen_.exact);
          } else {
            expect((*found)[event::br_pred], during(2), seen_.exact);
            expect((*found)[event::ld_dep_stall], during(3), seen_.exact);
            CHECK((is_a53_ || !(*found)[event::ld_dep_stall].valid()));
          }
        });
  }

  [[nodiscard]] std::uint64_t count_of(unsigned slot) const {
    std::uint64_t count = cpu_.read(cycle_counter);
    static_cast<void>(cpu_.read(counter_at(slot), count));
    return count;
  }

  /// A time base starts without asking, as a lazy initialization does.
  void start_owner() {
    const unsigned slot = below(3) == 0 ? 31 : below(6);
    const unsigned what = slot == 31 ? 0 : below(3);
    const auto same = [&](const owner& one) { return one.slot == slot; };
    if (owners_.size() == 3 || std::any_of(owners_.begin(), owners_.end(), same)) {
      return;
    }
    if (slot == 31) {
      cpu_.configure(cycle_counter, everywhere);
      cpu_.start(cycle_counter);
    } else if (!cpu_.enabled().contains(counter_at(slot))) {
      REQUIRE(cpu_.configure(counter_at(slot), raw_event(truncated(numbers.at(what))),
                             everywhere) == status::ok);
      REQUIRE(cpu_.start(counter_at(slot)) == status::ok);
    } else {
      return;
    }
    owners_.push_back({slot, what, count_of(slot) - happened_.at(what)});
  }

  void check_owners() {
    for (const owner& one : owners_) {
      REQUIRE(count_of(one.slot) == happened_.at(one.what) + one.offset);
      ++seen_.owners;
    }
  }

  void restart_profile() {
    visits_.clear();
    is_profiling_ = profile_.start() == status::ok;
    profile_.reset();
    expected_ = {};
    twins_ = 0;
  }

  void enter(unsigned which) {
    if (is_profiling_) {
      ++depths_.at(which);
      using guard = decltype(profile_.enter(regions_[0]));
      visits_.emplace_back(new guard{profile_.enter(regions_.at(which))},
                           [this, which, before = happened_[1]](guard* visit) {
                             delete visit;
                             sums& all = expected_.at(which);
                             all.total += --depths_.at(which) == 0 ? happened_[1] - before : 0;
                             all.most = std::max(all.most, happened_[1] - before);
                           });
    }
  }

  void check_profile() {
    for (unsigned i = 0; i < regions_.size() && is_profiling_; ++i) {
      const event_count total = regions_.at(i).total()[event::l1d_cache];
      CHECK((depths_.at(i) == 0 || !total.exact()));
      expect(total, expected_.at(i).total, seen_.regions);
      expect(regions_.at(i).maximum()[event::l1d_cache], expected_.at(i).most, seen_.regions);
    }
    expect(profile_["twin"].total()[event::l1d_cache], twins_, seen_.regions);
  }

  std::mt19937 random_;
  coverage& seen_;
  bool is_a53_;
  host::model chip_;
  model_unit cpu_{cortex_a53, chip_.sysreg(el1)};
  events happened_{};
  std::vector<owner> owners_;
  std::vector<ending> measurements_;

  profiler<model_unit, timed_plan, 6> profile_{cpu_, timed};
  std::array<region<timed_plan>, 3> regions_{{{timed, "twin"}, {timed, "twin"}, {timed, "other"}}};
  std::array<sums, 3> expected_{};
  std::array<unsigned, 3> depths_{};
  std::uint64_t twins_ = 0;
  std::vector<ending> visits_;
  bool is_profiling_ = false;
};

}  // namespace

TEST_CASE("users that overlap in any order get no exact number that is wrong, and lose nothing") {
  const char* const wanted = std::getenv("PMU_RANDOM_PROGRAMS");
  const unsigned programs = wanted != nullptr ? static_cast<unsigned>(std::atoi(wanted)) : 40;
  coverage seen;
  for (unsigned seed = 0; seed < programs; ++seed) {
    CAPTURE(seed);
    program{seed, seen}.run();
  }
  CHECK(seen.exact + seen.regions > seen.counts / 3);
  CHECK(seen.regions > programs * 5);
  CHECK(seen.owners > programs * 20);
}
