// Barriers and waits, in plain calls and as steps of a set-up.
#include <doctest/doctest.h>

#include <random>
#include <type_traits>

#include <pmu/aarch64.hpp>
#include <pmu/host/recorder.hpp>
#include <pmu/setup.hpp>

#include "../../examples/demo_chip/generated/demo.hpp"

namespace barriers {
namespace {

using namespace pmu::aarch64::regs;
namespace aarch64 = pmu::aarch64;
namespace step = pmu::step;
namespace uart = demo::regs::uart0;
using trace = pmu::host::recorder::trace;

constexpr auto core = aarch64::core.on(pmu::sysreg(pmu::el3));

static_assert(std::is_same_v<decltype(midr_el1), decltype(pmu::regs::midr_el1)>);
static_assert(std::is_same_v<decltype(mdcr_el2), decltype(pmu::regs::mdcr_el2)>);
static_assert(pmu::value_of(sctlr_el1.m(0_c)).bits() == 0x30D0'0800);
static_assert(pmu::value_of(sctlr_el2.m(0_c)).bits() == 0x30C5'0830);
static_assert(pmu::value_of(sctlr_el3.m(0_c)).bits() == 0x30C5'0830);
static_assert(pmu::value_of(cptr_el2.tfp(0_c)).bits() == 0x33FF);
static_assert(pmu::value_of(cptr_el3.tfp(0_c)).bits() == 0);
static_assert(pmu::value_of(scr_el3.ns(0_c)).bits() == 0x30);

TEST_CASE("each kind of store to a system register is followed by its ISB, if it is made") {
  pmu::host::recorder log;
  const auto cpu = log.attach(core);
  log.preset("SCTLR_EL1", 0xFF00'0000'0000'0000);
  cpu.modify(sctlr_el1.m(1_c));
  cpu.toggle(sctlr_el1.m);
  CHECK(log.take() == trace{"mrs SCTLR_EL1", "msr SCTLR_EL1 0xFF00000000000001", "barrier",
                            "mrs SCTLR_EL1", "msr SCTLR_EL1 0xFF00000000000000", "barrier"});
  CHECK(cpu.write(csselr_el1.level(pmu::checked(8))) == pmu::status::value_does_not_fit);
  CHECK(cpu.write(csselr_el1.level(pmu::checked(1))) == pmu::status::ok);
  cpu.modify(mdcr_el3.spme(1_c));
  cpu.unsynchronized().write(csselr_el1.level(0_c));
  cpu.execute(aarch64::mask(daif.d, daif.i));
  CHECK(log.take() == trace{"msr CSSELR_EL1 0x2", "barrier", "mrs MDCR_EL3", "msr MDCR_EL3 0x20000",
                            "barrier", "msr CSSELR_EL1 0x0", "daifset 0xA"});
}

TEST_CASE("writes share an ISB, which comes before whatever relies on them") {
  constexpr auto attributes = step::write(core, mair_el1.attr<0>.normal_write_back);
  constexpr auto walks = step::write(core, tcr_el1.tg1.granule_4kb);
  pmu::host::recorder log;
  pmu::apply(pmu::setup(attributes, walks), log);
  CHECK(log.take() == trace{"msr MAIR_EL1 0xFF", "msr TCR_EL1 0x80000000", "barrier"});

  pmu::apply(pmu::setup(step::execute(core, aarch64::tlbi_vmalle1), attributes,
                        step::execute(core, aarch64::dsb_ish), step::write(core, sctlr_el1.m(1_c)),
                        step::synchronize(core)),
             log);
  CHECK(log.take() == trace{"tlbi vmalle1", "barrier", "msr MAIR_EL1 0xFF", "dsb ish", "barrier",
                            "msr SCTLR_EL1 0x30D00801", "barrier"});

  pmu::apply(pmu::setup(attributes, step::write(core, icc_sre_el1.sre(1_c)), walks,
                        step::write(demo::uart0, uart::send.byte(1_c)), attributes,
                        step::execute(core, aarch64::unmask(daif.i))),
             log);
  CHECK(log.take() == trace{"msr MAIR_EL1 0xFF", "msr ICC_SRE_EL1 0x1", "barrier",
                            "msr TCR_EL1 0x80000000", "barrier", "str32 SEND 0x1",
                            "msr MAIR_EL1 0xFF", "barrier", "daifclr 0x2"});
}

TEST_CASE("in any order of steps, no ISB is late and none is idle") {
  using pmu::describe::isb;
  using pmu::detail::ordering;
  using pmu::detail::ordering_of;
  const ordering kinds[] = {ordering_of(isb::none),
                            ordering_of(isb::shared),
                            ordering_of(isb::after),
                            ordering_of(isb::around),
                            ordering{},
                            ordering{false, false, false, true}};
  std::mt19937 random{1};  // NOLINT(cert-msc32-c, cert-msc51-cpp): a failure must repeat.
  for (int round = 0; round < 500; ++round) {
    ordering steps[6];
    for (ordering& one : steps) {
      one = kinds[random() % 6];
    }
    const auto places = pmu::detail::place_isbs(steps);
    bool unfinished = false;
    for (unsigned at = 0; at < 6; ++at) {
      REQUIRE_FALSE((unfinished && !steps[at].pays && (steps[at].relies || steps[at - 1].urgent)));
      unfinished = (unfinished && !steps[at].pays) || steps[at].owes;
      REQUIRE((unfinished || !places.after[at]));
      unfinished = unfinished && !places.after[at];
    }
    REQUIRE_FALSE(unfinished);
  }
}

constexpr auto enable = step::modify(demo::uart0, uart::control.enable(1_c));
constexpr auto until_ready = step::wait_until(demo::uart0, uart::status.ready(1_c), 2_c);
constexpr auto start = pmu::setup(enable, step::synchronize(demo::uart0), until_ready,
                                  step::write(demo::uart0, uart::send.byte(7_c)));

static_assert(until_ready.waits && !enable.waits && !until_ready.modifies);
static_assert(until_ready.touches(demo::uart0) && !until_ready.touches(demo::uart1));
static_assert(!until_ready.touches(demo::uart0, uart::status));
static_assert(!until_ready.contradicts(enable) && !enable.contradicts(until_ready));
static_assert(pmu::leaves(start, demo::uart0, uart::control.enable(1_c)));

TEST_CASE("a wait that times out ends the set-up") {
  pmu::host::recorder log;
  const auto device = log.attach(demo::uart0);
  log.preset(device, uart::status.ready(0_c));
  CHECK(pmu::apply(start, log) == pmu::status::timed_out);
  trace made = log.take();
  CHECK(trace(made.begin() + 2, made.end()) == trace{"barrier", "ldr32 STATUS", "ldr32 STATUS"});

  log.preset(device, uart::status.ready(1_c));
  CHECK(pmu::apply(start, log) == pmu::status::ok);
  made = log.take();
  CHECK(trace(made.begin() + 2, made.end()) == trace{"barrier", "ldr32 STATUS", "str32 SEND 0x7"});
  CHECK(pmu::verify(start, log).ok());
  CHECK(log.take() == trace{"ldr32 CONTROL"});
}

struct alignas(4096) table {
  std::uint64_t entries[512];
};
const table root{};

TEST_CASE("a set-up holds an object's address, and claims to know nothing of its bits") {
  constexpr auto point =
      step::write(core, pmu::pointing_at<root>(ttbr0_el1.baddr), ttbr0_el1.asid(5_c));
  static_assert(point.touches(core, ttbr0_el1.baddr) && !point.sets(core, ttbr0_el1.baddr(0_c)));
  static_assert(point.contradicts(step::write(core, ttbr0_el1.baddr(0_c))) &&
                !point.contradicts(point));

  pmu::host::recorder log;
  pmu::apply(pmu::setup(point), log);
  CHECK(log.attach(core).read(ttbr0_el1).bits() == (5ULL << 48 | pmu::address_of(&root)));
  const auto result = pmu::verify(pmu::setup(point), log);
  CHECK(result.ok());
  CHECK(result.skipped() == 1);
}

}  // namespace
}  // namespace barriers
