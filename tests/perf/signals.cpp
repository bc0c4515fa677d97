// Regions in a signal handler, which interrupts the profiler at every stage of a visit.
#include <sys/time.h>

#include <csignal>
#include <functional>
#include <utility>

#include "guest.hpp"

namespace guest {
namespace {

using namespace pmu;
using user_plan = std::remove_const_t<decltype(user)>;
using user_region = region<user_plan>;
using user_profiler = profiler<perf_events, user_plan>;

[[gnu::noinline]] void visit(user_profiler& profile, user_region& where) {
  const auto open = profile.enter(where);
  ten_nops();
}

std::function<void()> handle;
volatile std::sig_atomic_t signals = 0;

/// Repeats the work until the handler has run so often. The period is in microseconds.
template <class Work>
void under_signals(int count, int period, std::function<void()> handler, Work work) {
  handle = std::move(handler);
  signals = 0;
  std::signal(SIGALRM, [](int) {
    signals = signals + 1;
    handle();
  });
  itimerval timer{{0, period}, {0, period}};
  setitimer(ITIMER_REAL, &timer, nullptr);
  while (signals < count) {
    work();
  }
  timer = {};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

bool has_only_ten_nops(const user_region& where, std::uint64_t calls) {
  const auto total = where.total()[retired];
  return total.exact() && where.calls() == calls && total.value() == 10 * calls &&
         where.minimum()[retired].value() == 10 && where.maximum()[retired].value() == 10;
}

struct regions {
  user_region outer{user, "outer"};
  user_region inner{user, "inner"};
  user_region handler{user, "handler"};
};

/// One signal in each round, so that one visit's mark hides nothing of another.
void each_visit_is_right_or_marked(const perf_events& perf) {
  regions r;
  user_profiler profile{perf, user};
  check(profile.start() == status::ok);
  unsigned right = 0;
  unsigned marked = 0;
  unsigned wrong = 0;
  for (unsigned round = 0; round < 200; ++round) {
    profile.reset();
    std::uint64_t calls = 0;
    under_signals(
        1, 61 + static_cast<int>(round % 13), [&] { visit(profile, r.handler); },
        [&] {
          spin(1 + (round * 37));
          const auto open = profile.enter(r.outer);
          for (unsigned i = 0; i < 4; ++i, ++calls) {
            visit(profile, r.inner);
          }
        });
    const bool skipped = r.handler.total().outcome() == status::profiler_interrupted;
    right += has_only_ten_nops(r.handler, static_cast<unsigned>(signals)) ? 1U : 0U;
    marked += skipped && !r.handler.total()[retired].valid() ? 1U : 0U;
    const auto least = r.inner.minimum()[retired];
    wrong += r.inner.calls() != calls || !least.valid() || least.value() != 10 ? 1U : 0U;
  }
  check(wrong == 0, wrong);
  check(right > 0 && marked > 0 && right + marked == 200, (right * 1000) + marked);
}

void a_profiler_of_its_own_misses_nothing(const perf_events& perf) {
  regions r;
  user_profiler profile{perf, user};
  user_profiler of_handler{perf, user};
  check(profile.start() == status::ok && of_handler.start() == status::ok);
  under_signals(200, 61, [&] { visit(of_handler, r.handler); }, [&] { visit(profile, r.inner); });
  check(has_only_ten_nops(r.handler, static_cast<unsigned>(signals)));
  check(r.inner.minimum()[retired].exact() && r.inner.minimum()[retired].value() == 10);
}

void a_signal_spoils_no_start(const perf_events& perf) {
  regions r;
  user_profiler profile{perf, user};
  check(profile.start() == status::ok);
  visit(profile, r.handler);
  unsigned wrong = 0;
  for (int period = 101; period < 400; period += 5) {
    under_signals(
        1, period, [&] { visit(profile, r.handler); },
        [&] { wrong += profile.start() == status::ok ? 0U : 1U; });
    profile.reset();
    visit(profile, r.handler);
    wrong += has_only_ten_nops(r.handler, 1) ? 0U : 1U;
  }
  check(wrong == 0, wrong);
}

}  // namespace

void test_signals(const perf_events& perf) {
  each_visit_is_right_or_marked(perf);
  a_profiler_of_its_own_misses_nothing(perf);
  a_signal_spoils_no_start(perf);
}

}  // namespace guest
