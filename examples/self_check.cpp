// It needs no runtime, so it drops into any firmware.
#include "self_check.h"

#include <initializer_list>

#include <pmu/am62l.hpp>
#include <pmu/diagnose.hpp>
#include <pmu/measure.hpp>
#include <pmu/probe.hpp>

namespace {

using namespace pmu::literals;
namespace event = pmu::event;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto first = pmu::counter<0>;

class Checks {
 public:
  explicit Checks(void (*put)(char)) : put_{put} {}

  bool that(const char* claim, bool holds, const char* otherwise = "") {
    for (const char* text :
         {holds ? "ok    " : "FAIL  ", claim, holds ? "" : ". ", holds ? "" : otherwise, "\n"}) {
      for (; *text != '\0'; ++text) {
        put_(*text);
      }
    }
    failed_ += holds ? 0 : 1;
    return holds;
  }

  bool that(const char* claim, pmu::status result) {
    return that(claim, result == pmu::status::ok, message(result));
  }

  [[nodiscard]] int failed() const { return failed_; }

 private:
  void (*put_)(char);
  int failed_ = 0;
};

template <class Filter>
std::uint64_t increments_counted(Filter where) {
  cpu.configure(first, event::sw_incr, where);
  cpu.reset(first);
  cpu.start(first);
  cpu.increment(first);
  cpu.synchronize();
  cpu.stop(first);
  return cpu.read(first);
}

bool wraps_at_32_bits() {
  cpu.configure(first, event::sw_incr, pmu::everywhere);
  cpu.preload(first, pmu::overflow_after(1_c));
  cpu.start(first);
  cpu.increment(first);
  cpu.synchronize();
  cpu.stop(first);
  return cpu.read(first) == 0 && cpu.overflows().contains(first);
}

}  // namespace

int pmu_self_check(void (*put)(char)) {
  Checks check{put};
  if (!check.that("this is a Cortex-A53 with six counters", pmu::probe(cpu).verdict)) {
    return check.failed();
  }
  cpu.reset_all();
  cpu.configure(first, event::inst_retired, pmu::everywhere);
  cpu.start(first);
  check.that("counting is allowed here", pmu::why_zero(cpu, first));
  cpu.stop(first);

  check.that("a filter that includes this level counts", increments_counted(~pmu::el0) == 1);
  check.that("one that excludes it does not", increments_counted(pmu::el0) == 0);
  check.that("this is one security state and not both",
             increments_counted(pmu::secure) + increments_counted(pmu::non_secure) == 1);
  check.that("a counter wraps at 32 bits", wraps_at_32_bits());

  constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, event::inst_retired,
                                  event::cpu_cycles, pmu::metric::ipc);
  decltype(plan)::results runs[9];
  const auto nops = pmu::repeat(cpu, plan, runs, [] { asm volatile(".rept 1000; nop; .endr"); });
  check.that("1,000 NOPs retire as 1,000 instructions",
             nops[event::inst_retired].minimum.value() == 1000);
  pmu::report(nops, put);
  cpu.reset_all();
  return check.failed();
}
