// Every number is right or marked, whoever else uses the PMU.
#include <fstream>
#include <string>

#include "guest.hpp"

namespace guest {
namespace {

using namespace pmu;

/// Measurements this short meet the kernel's rotation of the groups at every stage.
void beside_a_rival_group(const perf_events& perf) {
  constexpr auto greedy = plan(pmuv3, el0, event::l1d_cache, event::l1i_cache, event::l2d_cache,
                               event::br_pred, event::mem_access, event::bus_access);
  decltype(greedy)::results rival;
  const scope occupying{perf, greedy, rival};
  unsigned wrong = 0;
  unsigned unexplained = 0;
  unsigned missing = 0;
  for (unsigned run = 0; run < 400; ++run) {
    const auto one = measure(perf, user, ten_nops);
    wrong += one[retired].exact() && one[retired].value() != 10 ? 1U : 0U;
    unexplained += one[retired].valid() == (one.outcome() == status::never_scheduled) ? 1U : 0U;
    missing += one[retired].valid() ? 0U : 1U;
  }
  check(wrong == 0, wrong);
  check(unexplained == 0, unexplained);
  check(missing > 0);

  const auto shared = measure(perf, user, [] { spin(50'000'000); });
  check(shared.outcome() == status::ok && shared[retired].has(caveat::multiplexed) &&
        shared[retired].valid() && !shared[retired].exact());
  check(shared[retired].value() - 95'000'000 < 10'000'000, shared[retired].value());
}

void beside_pinned_events(const perf_events& perf) {
  const pinned_events watchdog{0};
  const auto none = measure(perf, user, [] { spin(5'000'000); });
  check(none.outcome() == status::never_scheduled && none[retired].has(caveat::not_measured));
  for (const format style : {format::table, format::csv}) {
    std::string text;
    report(none, [&](char c) { text += c; }, style);
    check(text.find("other events held the PMU") != std::string::npos);
  }
  user_results scoped;
  {
    const scope measuring{perf, user, scoped};
  }
  check(scoped.outcome() == status::never_scheduled && !scoped[retired].valid());
}

/// The rival leaves after the calibration.
void without_a_calibration(const perf_events& perf) {
  pinned_events watchdog{0};
  user_results late;
  {
    const scope measuring{perf, user, late};
    watchdog.release();
    usleep(1000);
    spin(1000);
  }
  check(late.outcome() == status::ok && late[retired].has(caveat::uncalibrated));
  check(late.overhead(retired) == 0 && late[retired].value() > 2000, late[retired].value());
}

void when_the_way_of_reading_changes(const perf_events& perf) {
  const char* const sysctl = "/proc/sys/kernel/perf_user_access";
  int direct = 0;
  std::ifstream(sysctl) >> direct;
  const auto changed = measure(perf, user, [&] {
    std::ofstream(sysctl) << 1 - direct;
    usleep(1000);  // The events' pages learn of it when the thread is next scheduled.
  });
  std::ofstream(sysctl) << direct;
  check(changed[retired].valid() && changed[retired].has(caveat::uncalibrated));
}

void nested(const perf_events& perf) {
  user_results inner;
  const auto around = [&](unsigned long rounds) {
    return measure(perf, user, [&] {
      spin(rounds);
      inner = measure(perf, user, ten_nops);
    })[retired];
  };
  const auto shorter = around(1000);
  const auto longer = around(6000);
  check(shorter.exact() && longer.exact());
  check(longer.value() - shorter.value() == 10'000, longer.value() - shorter.value());
  check(inner[retired].exact() && inner[retired].value() == 10, inner[retired].value());

  user_results outer;
  {
    const scope first{perf, user, outer};
    const scope second{perf, user, inner};
    ten_nops();
  }
  check(inner[retired].exact() && inner[retired].value() - 8 <= 4, inner[retired].value());
  check(outer[retired].exact() && outer[retired].value() > inner[retired].value());
}

}  // namespace

void test_rivals(const perf_events& perf) {
  beside_a_rival_group(perf);
  beside_pinned_events(perf);
  without_a_calibration(perf);
  if (!is_armv7) {
    when_the_way_of_reading_changes(perf);
  }
  nested(perf);
}

}  // namespace guest
