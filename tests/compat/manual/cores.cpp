#include <pmu/cores.hpp>
#include <pmu/probe.hpp>
using namespace pmu::literals;

constexpr auto mine = pmu::pmuv3.with(pmu::feature::ss, pmu::feature::edge).with_counters(20_c);
static_assert(mine.has(pmu::feature::p5));

constexpr pmu::unit cpu{mine, pmu::sysreg(pmu::el1)};

const char* complaint() {
  const pmu::probe_result found = pmu::probe(cpu);
  return found.verdict == pmu::status::ok ? nullptr : pmu::message(found.verdict);
}

void watch_issue_width() {
  constexpr auto dual_issue = pmu::event::inst_retired >= 2_c;
  cpu.configure(pmu::counter<0>, pmu::cycles_where(dual_issue), pmu::everywhere);
  cpu.configure(pmu::counter<1>, pmu::beginnings_of(dual_issue), pmu::everywhere);
}

pmu::status both_at_once(std::uint64_t& events, std::uint64_t& cycles) {
  pmu::allow_snapshots(cpu);  // EL3 and EL2 must have called it too
  const pmu::status taken = pmu::capture(cpu, 100);
  events = pmu::read_captured(cpu, pmu::counter<0>);
  cycles = pmu::read_captured(cpu, pmu::cycle_counter);
  return taken;  // or snapshot_refused, or snapshot_timed_out after 100 polls
}
