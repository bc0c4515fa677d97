// Whether each pass of a plan saw the same work.
#include <doctest/doctest.h>

#include <cstdint>

#include <pmu/host/model.hpp>
#include <pmu/run_time_plan.hpp>

namespace {

using namespace pmu;
using namespace pmu::event;

constexpr auto two_counters = leaving(counter<2> | counter<3> | counter<4> | counter<5>);
constexpr auto three = plan(cortex_a53, everywhere, two_counters, l1d_cache, br_pred, ld_retired);
static_assert(three.passes == 2);

struct machine {
  host::model chip{cortex_a53};
  decltype(unit{cortex_a53, chip.sysreg(el1)}) cpu{cortex_a53, chip.sysreg(el1)};

  /// The first pass takes `first` cycles, with a load in each, and the second takes `second`.
  template <class Plan>
  auto measured(const Plan& planned, std::uint64_t first, std::uint64_t second) {
    std::uint64_t cycles = first;
    return measure(cpu, planned, [&] {
      chip.inject(cpu_cycles, cycles);
      chip.inject(ld_retired, cycles);
      cycles = second;
    });
  }
};

}  // namespace

TEST_CASE_FIXTURE(machine, "passes that differ by more than noise are marked") {
  CHECK(measured(three, 1000, 1000)[ld_retired].exact());
  CHECK(measured(three, 1100, 1000)[ld_retired].exact());
  CHECK(measured(three, 25, 10)[ld_retired].exact());
  for (const auto& result : {measured(three, 1000, 0), measured(three, 500, 1000)}) {
    CHECK(result[ld_retired].has(caveat::passes_differ));
    CHECK(result[l1d_cache].has(caveat::passes_differ));
    CHECK(result.outcome() == status::ok);
  }
  CHECK(cpu.enabled().empty());
}

TEST_CASE_FIXTURE(machine, "a plan from text has its passes compared too") {
  const auto parsed = parse_plan(cortex_a53, everywhere, "r4,r12,ld_retired", two_counters);
  CHECK(measured(parsed, 1000, 1000)["ld_retired"].exact());
  CHECK(measured(parsed, 1000, 100)["ld_retired"].has(caveat::passes_differ));
}

TEST_CASE_FIXTURE(machine, "passes are compared beside a time base, which loses nothing") {
  cpu.configure(cycle_counter, everywhere);
  cpu.start(cycle_counter);
  CHECK(measured(three, 700, 700)[ld_retired].exact());
  CHECK(measured(three, 700, 70)[ld_retired].has(caveat::passes_differ));
  CHECK(cpu.read(cycle_counter) == 700 + 700 + 700 + 70);
}

TEST_CASE_FIXTURE(machine, "passes that cannot be compared are marked, and still measured") {
  cpu.configure(cycle_counter, el0);
  cpu.start(cycle_counter);
  const auto result = measured(three, 40, 40);
  CHECK(result.outcome() == status::ok);
  CHECK(result[ld_retired].has(caveat::passes_differ));
  CHECK(result[ld_retired].value() == 40);
}

TEST_CASE_FIXTURE(machine, "cycles with a narrower filter than the other events are no witness") {
  constexpr auto narrow = plan(cortex_a53, everywhere, two_counters, only_in(el0, cpu_cycles),
                               l1d_cache, br_pred, ld_retired);
  CHECK(measured(narrow, 10'000, 0)[ld_retired].has(caveat::passes_differ));
}
