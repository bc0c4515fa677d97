// However this file is compiled, a count of NOPs is their number or is marked.
#include <cstdint>

#include <pmu/profiler.hpp>

#include "check.hpp"

namespace {

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el3)};
constexpr auto cycles = pmu::event::cpu_cycles;
constexpr auto timed = pmu::plan(pmu::cortex_a53, pmu::everywhere, cycles);

pmu::profiler profile{cpu, timed};
pmu::region nops{timed, "nops"};

void expect(std::uint64_t count, const pmu::event_count& found, unsigned line = __builtin_LINE()) {
  constexpr std::uint64_t most_in_error = 30;
  check::that(found.valid() && found.value() + most_in_error >= count &&
                  found.value() <= count + most_in_error,
              __FILE__, line);
  check::equal(found.has(pmu::caveat::uncalibrated) ? count : found.value(), count, __FILE__, line);
}

}  // namespace

int virt::main() {
  expect(200, pmu::measure(cpu, timed, [] { NOPS(200); })[cycles]);

  decltype(timed)::results scoped;
  {
    const pmu::scope measuring{cpu, timed, scoped};
    NOPS(300);
  }
  expect(300, scoped[cycles]);

  check::that(profile.start() == pmu::status::ok);
  {
    const auto visit = profile.enter(nops);
    NOPS(400);
  }
  expect(400, nops.total()[cycles]);
  return check::verdict();
}
