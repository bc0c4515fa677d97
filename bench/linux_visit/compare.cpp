// The instructions that a visit to an empty region retires under Linux, with the library and by
// hand.
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <optional>

#include <pmu/perf.hpp>

#include "by_hand.hpp"

constexpr auto retired = pmu::event::inst_retired;
constexpr auto plan = pmu::plan(pmu::pmuv3, pmu::el0, retired, pmu::event::cpu_cycles);

namespace {

constexpr unsigned rounds = 100;
constexpr unsigned runs = 3;
constexpr unsigned visits = rounds * (runs + 1);

struct cost {
  std::uint64_t in_program;
  std::uint64_t in_kernel;  ///< Rounded up, so that a single system call shows.
};

/// The least of some runs, since one of them may hold a timer interrupt.
template <class Visit>
std::optional<cost> cost_of(const pmu::perf_events& perf, Visit visit) {
  constexpr auto kernel = pmu::only_in(pmu::el1 | pmu::el3, retired);
  constexpr auto both = pmu::plan(pmu::pmuv3, pmu::el0, retired, kernel);
  decltype(both)::results results[runs];
  const auto all = pmu::repeat(perf, both, results, pmu::warm_up(1), [&] {
#pragma GCC unroll 1
    for (unsigned round = 0; round < rounds; ++round) {
      visit();
    }
  });
  if (!all[retired].minimum.exact() || !all[kernel].minimum.exact()) {
    return std::nullopt;
  }
  constexpr unsigned loop = 2;
  return cost{(all[retired].minimum.value() / rounds) - loop,
              (all[kernel].minimum.value() + rounds - 1) / rounds};
}

bool show_library(const pmu::perf_events& perf) {
  pmu::region empty{plan, "empty"};
  pmu::profiler profile{perf, plan};
  if (profile.start() != pmu::status::ok) {
    return false;
  }
  const auto found = cost_of(perf, [&] { const auto visit = profile.enter(empty); });
  if (!found || empty.calls() != visits || !empty.total()[retired].exact()) {
    return false;
  }
  std::printf("a visit: %lu, and %lu in the kernel\n", found->in_program, found->in_kernel);
  return true;
}

bool show_twin(const pmu::perf_events& perf) {
  by_hand::region empty;
  by_hand::profiler profile;
  const auto found = cost_of(perf, [&] { const by_hand::visit visit{profile, empty}; });
  if (!found || empty.calls != visits || empty.minimum[0] == 0 || empty.minimum[1] == 0) {
    return false;
  }
  std::printf("by hand: %lu\n", found->in_program);
  return true;
}

}  // namespace

int main() {
  const pmu::perf_events perf;
  int direct = 0;
  std::ifstream("/proc/sys/kernel/perf_user_access") >> direct;
  return show_library(perf) && (direct == 0 || show_twin(perf)) ? 0 : 1;
}
