// Work that forks, throws, changes thread or moves to another core.
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <thread>

#include "guest.hpp"

namespace guest {
namespace {

using namespace pmu;

bool ended_elsewhere(const user_results& all) {
  return all.outcome() == status::other_thread && all[retired].has(caveat::not_measured);
}

void a_child_leaves_its_parents_scope(const perf_events& perf) {
  user_results all;
  pid_t child = 0;
  int result = 1;
  {
    const scope measuring{perf, user, all};
    child = fork();
    if (child != 0) {
      waitpid(child, &result, 0);
      spin(50'000);
    }
  }
  if (child == 0) {
    _exit(ended_elsewhere(all) && measure(perf, user, ten_nops)[retired].value() == 10 ? 0 : 1);
  }
  check(result == 0, static_cast<unsigned>(result));
  check(all[retired].exact() && all[retired].value() - 100'000 < 2000, all[retired].value());
}

/// The child has copies of the descriptors, which must not keep the counters busy.
void a_child_outlives_the_measurement(const perf_events& perf) {
  pid_t children[6];
  for (pid_t& child : children) {
    const auto all = measure(perf, user, [&] {
      child = fork();
      if (child == 0) {
        pause();
      }
    });
    check(all[retired].exact());
  }
  for (const pid_t child : children) {
    if (child > 0) {
      kill(child, SIGKILL);
      waitpid(child, nullptr, 0);
    }
  }
}

void a_scope_changes_thread(const perf_events& perf) {
  user_results all;
  std::optional<user_scope> measuring{std::in_place, perf, user, all};
  std::thread other{[&] {
    run_on({1});
    measuring.reset();
  }};
  // Still running, so that the events' pages name a register.
  while (pin(&all)->outcome() == status::ok) {
  }
  other.join();
  check(ended_elsewhere(all));

  // The second thread gets the first one's `pthread_t`.
  std::thread{[&] { measuring.emplace(perf, user, all); }}.join();
  std::thread{[&] { measuring.reset(); }}.join();
  check(ended_elsewhere(all));
}

void each_thread_counts_itself(const perf_events& perf) {
  user_results theirs;
  const auto mine = measure(perf, user, [&] {
    std::thread{[&] { theirs = measure(perf, user, [] { spin(500'000); }); }}.join();
  });
  check(theirs[retired].exact() && theirs[retired].value() - 1'000'000 < 5,
        theirs[retired].value());
  check(mine[retired].exact() && mine[retired].value() < 100'000, mine[retired].value());
}

void the_count_follows_the_thread(const perf_events& perf) {
  user_results runs[3];
  int visited = 0;
  const auto all = repeat(perf, user, runs, [&] {
    spin(100'000);
    run_on({1});
    visited = sched_getcpu();
    spin(100'000);
    run_on({0});
  });
  check(visited == 1);
  // The other core's instructions can only add.
  const event_count least = all[retired].minimum;
  check(least.exact() && least.value() - 400'000 < 300, least.value());
}

auto descriptors_and_mappings() {
  std::ifstream maps("/proc/self/maps");
  return std::pair{std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {}),
                   std::count(std::istreambuf_iterator<char>(maps), {}, '\n')};
}

void work_that_throws_leaks_nothing(const perf_events& perf) {
  const auto before = descriptors_and_mappings();
  user_results outer;
  bool caught = false;
  try {
    const scope measuring{perf, user, outer};
    static_cast<void>(measure(perf, user, [] { throw std::runtime_error("work"); }));
  } catch (const std::runtime_error&) {
    caught = true;
  }
  check(caught && outer[retired].exact());
  check(descriptors_and_mappings() == before);
}

}  // namespace

void test_threads(const perf_events& perf) {
  a_child_leaves_its_parents_scope(perf);
  a_child_outlives_the_measurement(perf);
  each_thread_counts_itself(perf);
  work_that_throws_leaks_nothing(perf);
}

void test_two_cores(const perf_events& perf) {
  a_scope_changes_thread(perf);
  the_count_follows_the_thread(perf);
}

}  // namespace guest
