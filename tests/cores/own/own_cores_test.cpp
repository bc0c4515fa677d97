// Cores that a user describes, with each part of the library.
#include <doctest/doctest.h>

#include <acme/cores/all.hpp>
#include <string>
#include <type_traits>

#include <pmu/external.hpp>
#include <pmu/host/model.hpp>
#include <pmu/measure.hpp>
#include <pmu/probe.hpp>

namespace {

using pmu::status;
using pmu::detail::setup_fault;
namespace event = acme::event;

template <class Core, class Event>
constexpr setup_fault fault(Core, Event) {
  return pmu::detail::selection<Core, Event, std::decay_t<decltype(pmu::everywhere)>>::cause;
}

static_assert(fault(acme::rocket, event::l1d_cache_wr) == setup_fault::none);
static_assert(fault(acme::rocket, event::l1d_cache) == setup_fault::event_absent);
static_assert(fault(acme::glider, event::lift_off) == setup_fault::none);
static_assert(fault(acme::glider, event::of_glider::fuel_stall) == setup_fault::none);
static_assert(fault(acme::ship70, event::of_ship70) == setup_fault::none);
// All of these are number 0xC0 on both cores.
static_assert(fault(acme::glider, event::of_rocket::fuel_stall) ==
              setup_fault::event_of_another_core);
static_assert(fault(acme::ship6, event::of_ship70) == setup_fault::event_of_another_core);
static_assert(fault(acme::rocket, event::ext_mem_req) == setup_fault::event_of_another_core);
static_assert(fault(pmu::cortex_a53, event::fuel_stall) == setup_fault::event_of_another_core);

}  // namespace

TEST_CASE("a user's core has its own identity, and no other's") {
  pmu::host::model chip{acme::rocket};
  const pmu::unit cpu{acme::rocket, chip.sysreg(pmu::el1)};
  CHECK(cpu.read(pmu::regs::midr_el1).bits() == 0x7E00'1230);
  CHECK(cpu.read(pmu::regs::pmcr_el0).bits() == 0x7E45'2000);
  CHECK(cpu.read(pmu::regs::pmceid0_el0).bits() == 0x2'0101);
  CHECK(pmu::probe(cpu).verdict == status::ok);
  CHECK(pmu::probe(pmu::unit{acme::glider, cpu.bus()}).verdict == status::other_core);

  const pmu::unit external{acme::rocket, chip.mmio()};
  chip.set_affinity(2);
  CHECK(cpu.read(pmu::regs::mpidr_el1).bits() == 0x8100'0200);
  CHECK(pmu::check_identity(external, 2) == status::ok);
  CHECK(external.read(pmu::regs::pmpidr0).bits() == 0x23);
  CHECK(external.read(pmu::regs::pmpidr1).bits() == 0);
}

TEST_CASE("the seventieth core counts its own event") {
  pmu::host::model chip{acme::ship70};
  const pmu::unit cpu{acme::ship70, chip.sysreg(pmu::el1)};
  cpu.configure(pmu::counter<2>, event::of_ship70, pmu::everywhere);
  cpu.start(pmu::counter<2>);
  chip.inject(event::of_ship70, 12);
  CHECK(cpu.read(pmu::counter<2>) == 12);
}

TEST_CASE("a plan on a user's core reports its events by name, and its erratum") {
  pmu::host::model chip{acme::rocket};
  const pmu::unit cpu{acme::rocket, chip.sysreg(pmu::el1)};
  constexpr auto plan = pmu::plan(acme::rocket, pmu::everywhere, event::fuel_stall, event::lift_off,
                                  event::inst_retired);
  const auto results = pmu::measure(cpu, plan, [&] { chip.inject(event::fuel_stall, 41); });
  CHECK(results[event::fuel_stall].value() == 41);
  CHECK(results[event::lift_off].has(pmu::caveat::erratum));
  CHECK_FALSE(results[event::inst_retired].has(pmu::caveat::erratum));
  std::string text;
  pmu::report(results, [&](char c) { text += c; });
  CHECK(text.find("fuel_stall") != std::string::npos);
  CHECK(text.find("lift_off") != std::string::npos);
}

TEST_CASE("a name that two cores number differently is the event of the core in use") {
  const auto check = [](auto core, unsigned number) {
    pmu::host::model chip{core};
    const pmu::unit cpu{core, chip.sysreg(pmu::el1)};
    constexpr auto share = pmu::ratio("share", event::fuel_stall, event::inst_retired);
    constexpr auto rest = pmu::formula("rest", event::inst_retired - event::fuel_stall);
    const auto plan = pmu::plan(core, pmu::everywhere, event::fuel_stall, share, rest);
    const auto results = pmu::measure(cpu, plan, [&] {
      chip.inject(number, 3);
      chip.inject(event::fuel_stall, 2);
      chip.inject(event::inst_retired, 20);
    });
    CHECK(results[event::fuel_stall].value() == 5);
    CHECK(results[share].millionths() == 250'000);
    CHECK(results[rest].millionths() == 15'000'000);
    std::string text;
    pmu::report(results, [&](char c) { text += c; });
    CHECK(text.find("fuel_stall") != std::string::npos);
  };
  check(acme::rocket, 0xC0);
  check(acme::glider, 0xC1);
}
