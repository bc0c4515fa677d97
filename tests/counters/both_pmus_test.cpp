// One driver, written once, on a core's PMU and on the GIC's.
#include <doctest/doctest.h>

#include <cstdint>

#include <gic_pmu/gic_pmu.hpp>
#include <gic_pmu/host/model.hpp>
#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/total.hpp>

namespace {

using namespace pmu::literals;

template <class Unit, class Counter, class Hardware, class Count>
void check_total(const Unit& unit, Counter which, Hardware& hardware, Count count,
                 std::uint64_t step) {
  pmu::total sum{which};
  REQUIRE(sum.start(unit) == pmu::status::ok);
  pmu::total rival{which};
  CHECK(rival.start(unit) == pmu::status::counter_in_use);
  for (std::uint64_t done = 1; done <= 10; ++done) {
    count(step);
    CHECK(sum.read(unit) == done * step);
    if (hardware.interrupt()) {
      CHECK(sum.handle_interrupt(unit));
    }
  }
  sum.stop(unit);
  count(1);
  CHECK(sum.read(unit) == 10 * step);
  REQUIRE(rival.start(unit) == pmu::status::ok);
  count(1);
  CHECK((sum.read(unit) == 10 * step && rival.read(unit) == 1));
}

}  // namespace

TEST_CASE("a total passes the width of a core's counter") {
  pmu::host::model hardware{pmu::cortex_a53};
  const pmu::unit cpu{pmu::cortex_a53, hardware.sysreg(pmu::el1)};
  cpu.configure(pmu::counter<1>, pmu::event::br_pred, pmu::everywhere);
  const auto count = [&](std::uint64_t events) { hardware.inject(pmu::event::br_pred, events); };
  check_total(cpu, pmu::counter<1>, hardware, count, 3'000'000'000);
}

TEST_CASE("a total passes the width of the GIC's counter, which only run time knows") {
  gic_pmu::host::hardware narrow;
  narrow.counter_bits = 8;
  gic_pmu::host::model hardware{narrow};
  const gic_pmu::unit gic{hardware.mmio()};
  gic.reset_all();
  REQUIRE(gic.configure(gic_pmu::counter<40>, gic_pmu::irs_event<0>) == pmu::status::ok);
  const auto count = [&](std::uint64_t events) {
    for (; events > 0; --events) {
      hardware.deliver(gic_pmu::host::irs_traffic{});
    }
  };
  check_total(gic, gic_pmu::counter<40>, hardware, count, 200);
}
