// The profiler under Linux: exact where the group keeps the PMU, and marked elsewhere.
#include <sys/wait.h>

#include <atomic>
#include <memory>
#include <string>
#include <thread>

#include "guest.hpp"

namespace guest {
namespace {

using namespace pmu;
using user_plan = std::remove_const_t<decltype(user)>;
using user_region = region<user_plan>;
using user_profiler = profiler<perf_events, user_plan, 256>;

/// Between the library's calls it has only the NOPs, and what passes the visit to its end.
template <class Profiler, class Region>
[[gnu::noinline]] void visit(Profiler& profile, Region& where) {
  const auto open = profile.enter(where);
  ten_nops();
}

[[gnu::noinline]] void visit_both(user_profiler& profile, user_region& outer, user_region& inner) {
  const auto first = profile.enter(outer);
  const auto second = profile.enter(inner);
  ten_nops();
}

template <class Totals>
void check_nops(const Totals& totals, std::uint64_t calls, unsigned line = __builtin_LINE()) {
  const auto total = totals.total()[retired];
  check(totals.calls() == calls, totals.calls(), __FILE__, line);
  check(total.exact(), static_cast<unsigned>(totals.total().outcome()), __FILE__, line);
  check(total.value() == 10 * calls, total.value(), __FILE__, line);
  check(totals.minimum()[retired].value() == 10 && totals.maximum()[retired].value() == 10,
        totals.maximum()[retired].value(), __FILE__, line);
}

struct running {
  user_region outer{user, "outer"};
  user_region inner{user, "inner"};
  user_profiler profile;

  explicit running(const perf_events& perf) : profile{perf, user} {
    check(profile.start() == status::ok);
  }
};

void totals_equal_the_nops(const perf_events& perf) {
  running r{perf};
  for (unsigned i = 0; i < 2000; ++i) {
    visit_both(r.profile, r.outer, r.inner);
  }
  check_nops(r.inner, 2000);
  check_nops(r.outer, 2000);
  check(r.outer.self()[retired].value() == 0, r.outer.self()[retired].value());

  r.profile.stop();
  check(r.profile.start() == status::ok);
  static_cast<void>(measure(perf, user, [&] { visit(r.profile, r.inner); }));
  check_nops(r.inner, 2001);
  r.profile.stop();
  visit(r.profile, r.inner);
  check(r.inner.total().outcome() == status::profiler_not_started);
}

/// The kernel gives the profiler other counters once the scope has gone.
void after_a_measurement(const perf_events& perf) {
  user_results all;
  auto measuring = std::make_unique<user_scope>(perf, user, all);
  running r{perf};
  measuring.reset();
  usleep(100);
  visit(r.profile, r.inner);
  check_nops(r.inner, 1);
  check(all[retired].exact());
}

/// A thread that wakes often preempts this one at every stage of a visit.
template <class Plan>
void across_context_switches(const perf_events& perf, const Plan& planned) {
  region outer{planned, "outer"};
  region inner{planned, "inner"};
  profiler profile{perf, planned};
  check(profile.start() == status::ok);
  std::atomic<bool> done{false};
  std::thread waker{[&] {
    const sched_param urgent{1};
    check(sched_setscheduler(0, SCHED_FIFO, &urgent) == 0);
    for (unsigned i = 0; i < 100; ++i) {
      usleep(20 + (i % 7));
    }
    done = true;
  }};
  std::uint64_t calls = 0;
  for (; !done; ++calls) {
    visit(profile, inner);
  }
  waker.join();
  check(calls > 100, calls);
  check_nops(inner, calls);
  {
    const auto open = profile.enter(outer);
    spin(1000);
    usleep(10'000);
  }
  const auto slept = outer.total()[retired];
  check(slept.exact() && slept.value() - 2000 < 200, slept.value());
}

/// How many single visits were exact. Those must be right.
unsigned exact_visits(running& r, unsigned visits) {
  unsigned exact = 0;
  unsigned wrong = 0;
  for (unsigned i = 0; i < visits; ++i) {
    r.profile.reset();
    visit(r.profile, r.inner);
    const auto one = r.inner.total()[retired];
    exact += one.exact() ? 1U : 0U;
    wrong += one.exact() && one.value() != 10 ? 1U : 0U;
    spin(100'000);
  }
  check(wrong == 0, wrong);
  return exact;
}

void beside_rivals(const perf_events& perf) {
  running r{perf};
  {
    constexpr auto greedy = plan(pmuv3, el0, event::l1d_cache, event::l1i_cache, event::l2d_cache,
                                 event::br_pred, event::mem_access, event::bus_access);
    decltype(greedy)::results rival;
    const scope occupying{perf, greedy, rival};
    const unsigned exact = exact_visits(r, 80);
    check(exact > 0 && exact < 80, exact);
  }
  usleep(100);
  {
    const auto open = r.profile.enter(r.outer);
    pinned_events{0}.release();
    usleep(100);
  }
  check(r.outer.total().outcome() == status::counter_disturbed);
  check(exact_visits(r, 2) == 2);

  pinned_events watchdog{0};
  check(exact_visits(r, 2) == 0);
  check(r.profile.start() == status::ok);
  watchdog.release();
  usleep(100);
  check(exact_visits(r, 2) == 0 && r.inner.total()[retired].has(caveat::uncalibrated));
}

void in_the_wrong_thread(const perf_events& perf) {
  running r{perf};
  std::thread{[&] { visit(r.profile, r.outer); }}.join();
  check(r.outer.total().outcome() == status::other_profiler && !r.outer.total()[retired].valid());

  {
    // The second is a recursion, of which the profiler keeps the address.
    using open_visit = decltype(r.profile.enter(r.outer));
    const open_visit first = r.profile.enter(r.outer);
    std::unique_ptr<open_visit> second{new open_visit(r.profile.enter(r.outer))};  // NOLINT
    std::thread{[&] { second.reset(); }}.join();
  }
  check(r.outer.total().outcome() == status::other_thread);
  visit(r.profile, r.inner);
  check_nops(r.inner, 1);

  std::fflush(stdout);
  if (fork() == 0) {
    visit(r.profile, r.inner);
    const bool marked = !r.inner.total()[retired].valid();
    const bool restarted = r.profile.start() == status::ok;
    r.profile.reset();
    visit(r.profile, r.inner);
    _exit(marked && restarted && r.inner.total()[retired].value() == 10 ? 0 : 1);
  }
  int result = 1;
  check(wait(&result) > 0 && result == 0, static_cast<unsigned>(result));
  visit(r.profile, r.inner);
  check_nops(r.inner, 2);

  // The second thread gets the first one's `pthread_t`.
  std::thread{[&] { check(r.profile.start() == status::ok); }}.join();
  std::thread{[&] { visit(r.profile, r.inner); }}.join();
  check(r.inner.total().outcome() == status::other_profiler);
}

void threads_add_up(const perf_events& perf) {
  shared_profile all{perf, user};
  user_region common{user, "common"};
  const auto work = [&] {
    thread_local thread_profiler profile{all};
    thread_local user_region own{user, "own"};
    for (unsigned i = 0; i < 100; ++i) {
      visit(profile, own);
    }
    visit(profile, common);
  };
  std::thread{work}.join();
  std::thread{work}.join();
  check(all.outcome() == status::ok);
  check_nops(all["own"], 200);
  check_nops(all["common"], 2);
  check(!common.total()[retired].valid());  // Its last profiler is gone.

  thread_profiler mine{all};
  visit(mine, common);
  std::thread{work}.join();
  mine.finish();
  check_nops(all["own"], 300);
  check(all.outcome() == status::other_profiler && !all["common"].total()[retired].valid());
}

void a_running_thread_is_missed(const perf_events& perf) {
  shared_profile all{perf, user};
  const auto work = [&] {
    user_region own{user, "own"};
    thread_profiler profile{all};
    visit(profile, own);
  };
  std::thread{work}.join();
  check_nops(all["own"], 1);

  user_region own{user, "own"};
  thread_profiler mine{all};
  visit(mine, own);
  std::thread{work}.join();
  for (const auto& part : {all["own"].total(), all["own"].self(), all["own"].maximum()}) {
    check(part[retired].valid() && part[retired].has(caveat::unfinished));
  }
  std::string text;
  report(all, [&](char c) { text += c; });
  check(text.find("unfinished") != std::string::npos);
  check(all.total()[retired].has(caveat::unfinished));
  mine.finish();
  check_nops(all["own"], 3);
  check(all.total()[retired].exact() && all.own_cost()[retired].value() > 0);
  check(all.total()[retired].value() >=
        all.own_cost()[retired].value() + all["own"].total()[retired].value());
}

void a_full_profile_says_so(const perf_events& perf) {
  using namespace literals;
  shared_profile all{perf, user, 1_c};
  user_region first{user, "first"};
  user_region second{user, "second"};
  const auto work = [&](user_region& where) {
    thread_profiler profile{all};
    const auto open = profile.enter(where);
  };
  work(first);
  check(all.outcome() == status::ok && all["first"].total()[retired].exact());
  work(second);
  check(all.outcome() == status::too_few_paths && !all["first"].total()[retired].valid());
  check(!all.total()[retired].valid() && all.own_cost().outcome() == status::too_few_paths);
}

void a_failed_start_names_its_cause() {
  shared_profile all{perf_events{"absent"}, user};
  user_region work{user, "work"};
  {
    thread_profiler profile{all};
    visit(profile, work);
  }
  check(!all["work"].total()[retired].valid());
  for (const format style : {format::table, format::csv, format::json}) {
    std::string text;
    report(all, [&](char c) { text += c; }, style);
    check(text.find(style == format::json ? "no_pmu" : message(status::no_pmu)) !=
          std::string::npos);
  }
}

}  // namespace

void test_regions(const perf_events& perf, bool with_rivals) {
  totals_equal_the_nops(perf);
  after_a_measurement(perf);
  across_context_switches(perf, user);
  // Three counts are returned in memory, so GCC's detour goes on after it has read them.
  across_context_switches(perf, plan(pmuv3, el0, retired, event::cpu_cycles, event::l1d_cache));
  in_the_wrong_thread(perf);
  threads_add_up(perf);
  a_running_thread_is_missed(perf);
  a_full_profile_says_so(perf);
  a_failed_start_names_its_cause();
  if (with_rivals) {
    beside_rivals(perf);
  }
}

}  // namespace guest
