// One profile for all the threads of a Linux program.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <random>
#include <thread>
#include <vector>

#include <pmu/perf.hpp>

namespace {

constexpr auto plan = pmu::plan(pmu::pmuv3, pmu::el0, pmu::event::inst_retired);

pmu::shared_profile all{pmu::perf_events{}, plan};
thread_local pmu::thread_profiler profile{all};  // It joins `all` when its thread ends.
thread_local pmu::region request{plan, "request"}, sorting{plan, "sort"}, summing{plan, "sum"};

unsigned long serve(std::minstd_rand& random) {
  const auto whole = profile.enter(request);
  std::vector<unsigned long> numbers(100);
  std::generate(numbers.begin(), numbers.end(), std::ref(random));
  {
    const auto part = profile.enter(sorting);
    std::sort(numbers.begin(), numbers.end());
  }
  const auto part = profile.enter(summing);
  // Without `pin`, the compiler may put off the additions until the region has ended.
  return pmu::pin(std::accumulate(numbers.begin(), numbers.begin() + 50, 0UL));
}

}  // namespace

int main() {
  std::thread workers[4];
  unsigned long sums[4]{};
  for (unsigned i = 0; i < 4; ++i) {
    workers[i] = std::thread{[&sums, i] {
      std::minstd_rand random{i + 1};
      for (unsigned round = 0; round < 100; ++round) {
        sums[i] += serve(random);
      }
    }};
  }
  for (std::thread& one : workers) {
    one.join();
  }
  pmu::report(all, [](char c) { std::putchar(c); });
}
