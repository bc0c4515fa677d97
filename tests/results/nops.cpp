// Comparisons of known numbers of instructions, with no C library.
#include <pmu/compare.hpp>

#include "check.hpp"
#include "virt/virt.hpp"

namespace {

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el3)};
constexpr auto retired = pmu::event::inst_retired;
constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, retired, pmu::event::l1d_cache);

}  // namespace

int virt::main() {
  decltype(plan)::results runs[3][6];
  const auto all = pmu::compare(
      cpu, plan, runs, pmu::warm_up(1), pmu::variant("hundred", [] { NOPS(100); }),
      pmu::variant("one more", [] { NOPS(101); }), pmu::variant("the same", [] { NOPS(100); }));
  check::equal(all.change(retired).ratio.millionths(), 1'010'000);
  check::that(all.change(retired).verdict == pmu::verdict::higher);
  check::that(all.change<2>(retired).verdict == pmu::verdict::within_noise);
  check::that(all.change(pmu::event::l1d_cache).outcome == pmu::status::count_not_valid);

  const auto again = pmu::repeat(cpu, plan, runs[2], pmu::warm_up(1), [] { NOPS(100); });
  check::that(pmu::at_most(100, pmu::quartiles(again)[retired].q3) == pmu::status::ok);
  check::that(pmu::at_most(99, again[retired].minimum) == pmu::status::outside_budget);
  check::that(pmu::at_most(99, again[pmu::event::l1d_cache].median) ==
              pmu::status::count_not_valid);
  pmu::report(pmu::per(all, 100, "NOP"), put_character);
  pmu::report(pmu::per(again, 100, "NOP"), put_character, pmu::format::json);
  return check::verdict();
}
