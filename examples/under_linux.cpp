// The same kind of plan in a Linux process, through perf.
#include <cstdio>
#include <numeric>
#include <vector>

#include <pmu/perf.hpp>

constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::el0, pmu::event::inst_retired,
                                pmu::metric::ipc, pmu::event::l1d_cache_refill);

int main() {
  const std::vector<int> numbers(10'000, 1);
  const auto result = pmu::measure(
      pmu::perf_events{}, plan, [&] { return std::accumulate(numbers.begin(), numbers.end(), 0); });

  const auto put = [](char c) { std::putchar(c); };
  pmu::report(result, put);
  pmu::report_perf_command(plan, put);
  put('\n');
  return result.outcome() == pmu::status::ok ? 0 : 1;
}
