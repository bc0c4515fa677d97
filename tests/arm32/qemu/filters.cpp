// A Cortex-A53 in AArch32, under an AArch64 EL3. Each of the 31 sets of contexts that it can
// express counts in those contexts and no others. Bit n of a set stands for contexts[n], and that
// bit is the only oracle.
//
// QEMU has no MRRC of PMCCNTR, so this reads the cycle counter's low half, and plans no cycles. It
// counts no Secure events on a machine with EL2, so it takes one run with EL2 and one without.
#include <cstdint>
#include <utility>

#include <pmu/cores/cortex_a53.hpp>
#include <pmu/cpu/context_set.hpp>
#include <pmu/cpu/el0.hpp>
#include <pmu/measure.hpp>
#include <pmu/probe.hpp>

#include "arm32/arm32.hpp"
#include "check.hpp"

extern "C" void visit(std::uint32_t scr, std::uint32_t mode, std::uint32_t increments,
                      void (*function)());

namespace {

using namespace pmu;
using namespace pmu::literals;

constexpr unit cpu{cortex_a53, sysreg(el1)};
constexpr unit visitor{cortex_a53, sysreg(el0)};

struct context {
  std::uint32_t scr;
  std::uint32_t mode;
};

bool has_el2 = false;

bool can_visit(const context& where) { return has_el2 ? (where.scr & 1) != 0 : where.mode != 0x1A; }

// Secure User and Supervisor, then Non-secure User, Supervisor and Hyp.
constexpr context places[] = {
    {0x30, 0x10}, {0x30, 0x13}, {0x131, 0x10}, {0x131, 0x13}, {0x131, 0x1A}};
constexpr unsigned with_el3 = 0b10;  // EL3 counts whenever Secure EL1 does.

template <unsigned Wanted, class Filter>
constexpr auto only_if([[maybe_unused]] Filter where) {
  if constexpr (Wanted != 0) {
    return where;
  } else {
    return ~everywhere;
  }
}

template <unsigned Set>
constexpr auto filter_of = only_if<(Set & 1U)>(secure & el0) |          //
                           only_if<(Set & 2U)>((secure & el1) | el3) |  //
                           only_if<(Set & 4U)>(non_secure & el0) |      //
                           only_if<(Set & 8U)>(non_secure & el1) |      //
                           only_if<(Set & 16U)>(non_secure & el2);

template <unsigned Set>
void configure() {
  cpu.configure(counter<0>, event::sw_incr, filter_of<Set>);
  cpu.configure(counter<3>, event::inst_retired, filter_of<Set>);
  cpu.configure(cycle_counter, filter_of<Set>);
}

// With -icount, two reads around n instructions differ by n + 1, in instructions and in cycles.
constexpr std::uint64_t nops_and_read = 101;

template <class Register>
[[gnu::noinline]] std::uint32_t across_nops(Register which) {
  const auto before = static_cast<std::uint32_t>(visitor.read(which).bits());
  NOPS(100);
  return static_cast<std::uint32_t>(visitor.read(which).bits()) - before;
}

std::uint32_t instructions;
std::uint32_t cycles;
std::uint32_t cycle_events;

void work() {
  visitor.increment(counter<0>);
  instructions = across_nops(regs::pmevcntr_el0<3>);
  cycle_events = across_nops(regs::pmevcntr_el0<5>);
  cycles = across_nops(regs::pmccntr_el0_lo);
}

/// One counter takes the same set as a run-time value.
[[gnu::noinline]] void sweep(unsigned set, void (*configure_constants)(),
                             context_set<std::remove_const_t<decltype(cortex_a53)>> same) {
  configure_constants();
  check::that(cpu.configure(counter<1>, event::sw_incr, same) == status::ok);
  check::that(cpu.configure(counter<5>, event::cpu_cycles, same) == status::ok);
  unsigned bit = 1;
  for (const context& where : places) {
    const std::uint64_t counted = (set & bit) != 0 ? 1 : 0;
    bit *= 2;
    if (!can_visit(where)) {
      continue;
    }
    cpu.reset(counter<0> | counter<1>);
    visit(where.scr, where.mode, 0b10, work);
    check::equal(cpu.read(counter<0>), counted);
    check::equal(cpu.read(counter<1>), (set & with_el3) != 0 ? 1 : 0);
    check::equal(instructions, counted * nops_and_read);
    check::equal(cycle_events, counted * nops_and_read);
    check::equal(cycles, counted * nops_and_read);
  }
}

template <unsigned... Index>
void sweep_all(std::integer_sequence<unsigned, Index...>) {
  (sweep(Index + 1, configure<Index + 1>, filter_of<Index + 1>), ...);
}

/// The other 32 sets have one of Secure EL1 and EL3 without the other.
void refuses_what_needs_aarch64() {
  using set = decltype(contexts(cortex_a53, el3));
  const set others[] = {secure & el0, non_secure & el0, non_secure & el1, non_secure & el2};
  cpu.configure(counter<1>, event::sw_incr, non_secure & el0);
  cpu.configure(cycle_counter, non_secure & el0);
  for (unsigned chosen = 0; chosen < 32; ++chosen) {
    set where = chosen < 16 ? set{el3} : set{secure & el1};
    for (unsigned i = 0; i < 4; ++i) {
      where = ((chosen >> i) & 1) != 0 ? where | others[i] : where;
    }
    check::that(cpu.configure(counter<1>, event::inst_retired, where) ==
                status::filter_not_expressible);
    check::that(cpu.configure(cycle_counter, where) == status::filter_not_expressible);
  }
  check::equal(cpu.read(regs::pmevtyper_el0<1>).bits(), 0xD000'0000);
  check::equal(cpu.read(regs::pmccfiltr_el0).bits(), 0xD000'0000);
}

void measures() {
  constexpr auto planned = plan(cortex_a53, non_secure & el1, event::inst_retired);
  const auto found = measure(cpu, planned, [] { NOPS(300); })[event::inst_retired];
  check::that(found.valid());
  check::equal(found.value(), 300);
}

}  // namespace

int arm32::main() {
  const probe_result found = probe(cpu);
  has_el2 = found.has(feature::el2);
  check::that(found.verdict == (has_el2 ? status::ok : status::feature_missing));
  cpu.reset_all();
  measures();
  refuses_what_needs_aarch64();
  grant(cpu, el0_may::do_everything);
  cpu.start(counter<0> | counter<1> | counter<3> | counter<5> | cycle_counter);
  sweep_all(std::make_integer_sequence<unsigned, 31>{});
  return check::verdict();
}
