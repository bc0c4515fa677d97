// The DWT, on the Cortex-M4 that scripts/check-dwt describes. There a cycle is an instruction.
#include <cstdint>

#include "board.hpp"
#include "expect.hpp"

using pmu::status;
using pmu::ticks;

namespace {

volatile std::uint32_t& demcr() { return word_at(0xE000'EDFC); }
volatile std::uint32_t& ctrl() { return word_at(0xE000'1000); }
volatile std::uint32_t& cyccnt() { return word_at(0xE000'1004); }
constexpr std::uint32_t trcena = 1U << 24;
constexpr std::uint32_t cyccntena = 1;

pmu::profiler on_dwt{pmu::dwt, plan};
region outer{plan, "outer"}, inner{plan, "inner"};

void exactly(pmu::event_count count, std::uint64_t cycles, place at = {}) {
  expect(count.exact() && count.value() == cycles, count, cycles, at);
}

pmu::event_count thousand_nops() {
  return ticks_of(pmu::measure(pmu::dwt, plan, [] { NOPS(1000); }));
}

[[gnu::noinline]] void visit_briefly() {
  const auto visit = on_dwt.enter(inner);
  brief();
}

void profile_visits() {
  constexpr unsigned rounds = 20;
  on_dwt.reset();
  {
    const auto visit = on_dwt.enter(outer);
    for (unsigned round = 0; round < rounds; ++round) {
      visit_briefly();
    }
  }
  exactly(inner.minimum()[ticks], brief.instructions);
  exactly(inner.maximum()[ticks], brief.instructions);
  exactly(inner.total()[ticks], rounds * brief.instructions);
}

void unused() {
  exactly(ticks_of(pmu::measure(pmu::dwt, plan, [] {})), 0);
  exactly(thousand_nops(), 1000);
  is(on_dwt.start(), status::ok);
  profile_visits();
  exactly(thousand_nops(), 1000);
  check::equal(ctrl() & cyccntena, cyccntena);
  on_dwt.stop();
  pmu::report(on_dwt, virt::put_character);
  check::equal(ctrl() & cyccntena, 0);
  check::equal(demcr() & trcena, 0);
}

void set_up_by_a_debugger() {
  demcr() = trcena;
  ctrl() = cyccntena;
  cyccnt() = 1U << 30;
  exactly(thousand_nops(), 1000);
  check::equal(ctrl() & cyccntena, cyccntena);
  check::equal(demcr() & trcena, trcena);
  check::equal(cyccnt() >> 20, 1U << 10);
}

void wrapping() {
  cyccnt() = 0U - 20'000;
  exactly(ticks_of(pmu::measure(pmu::dwt, plan, work<200, 6>{})), work<200, 6>::instructions);
  check::that(cyccnt() < 20'000);

  cyccnt() = 0U - 100'000;
  is(on_dwt.start(), status::ok);
  while (cyccnt() < 0U - 3000) {
  }
  profile_visits();
  check::that(cyccnt() < 20'000);
  on_dwt.stop();
}

void stopped_meanwhile() {
  const results all = pmu::measure(pmu::dwt, plan, [] { ctrl() = 0; });
  is(all.outcome(), status::clock_stopped);
  check::that(!all[ticks].valid());
}

}  // namespace

int run() {
  word_at(0x4000'4030) = 0x101;  // The console is a PL011 here, which needs UARTEN and TXE.
  unused();
  set_up_by_a_debugger();
  wrapping();
  stopped_meanwhile();
  static_cast<void>(check::verdict());
  for (;;) {
    __asm__ volatile("wfi");
  }
}
