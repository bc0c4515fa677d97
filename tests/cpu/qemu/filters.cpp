// Each of the 63 sets of contexts, as a constant filter, counts in those contexts and no others.
// Bit n of a set stands for virt::contexts[n], and that bit is the only oracle.
#include <utility>

#include <pmu/am62l.hpp>

#include "check.hpp"

namespace {

using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el3)};
constexpr pmu::unit visitor{pmu::cortex_a53, pmu::sysreg(pmu::el0)};

template <unsigned Wanted, class Filter>
constexpr auto only_if([[maybe_unused]] Filter context) {
  if constexpr (Wanted != 0) {
    return context;
  } else {
    return ~pmu::everywhere;
  }
}

template <unsigned Set>
void configure() {
  constexpr auto filter = only_if < Set & 1U > (pmu::secure & pmu::el0) |       //
                          only_if < Set & 2U > (pmu::secure & pmu::el1) |       //
                          only_if < Set & 4U > (pmu::non_secure & pmu::el0) |   //
                          only_if < Set & 8U > (pmu::non_secure & pmu::el1) |   //
                          only_if < Set & 16U > (pmu::non_secure & pmu::el2) |  //
                          only_if < Set & 32U > (pmu::el3);
  cpu.configure(pmu::counter<0>, pmu::event::sw_incr, filter);
  cpu.configure(pmu::counter<3>, pmu::event::inst_retired, filter);
  cpu.configure(pmu::counter<5>, pmu::event::cpu_cycles, filter);
  cpu.configure(pmu::cycle_counter, filter);
}

// With -icount, two reads around n instructions differ by n + 1, in instructions and in cycles.
constexpr std::uint64_t nops_and_read = 101;
constexpr std::uint64_t increments = 3;

#define ACROSS_NOPS(counter, difference)                                      \
  asm volatile("mrs x1, " counter "\n.rept 100\nnop\n.endr\nmrs %0, " counter \
               "\n"                                                           \
               "sub %0, %0, x1"                                               \
               : "=r"(difference)                                             \
               :                                                              \
               : "x1")

struct counts {
  std::uint64_t increments;
  std::uint64_t instructions;
  std::uint64_t cycle_events;
  std::uint64_t cycles;
};

counts work() {
  counts seen{};
  visitor.preload(pmu::counter<0>, 0_c);
  for (unsigned i = 0; i < increments; ++i) {
    visitor.increment(pmu::counter<0>);
  }
  visitor.synchronize();
  seen.increments = visitor.read(pmu::counter<0>);
  ACROSS_NOPS("pmevcntr3_el0", seen.instructions);
  ACROSS_NOPS("pmevcntr5_el0", seen.cycle_events);
  ACROSS_NOPS("pmccntr_el0", seen.cycles);
  return seen;
}

// On a machine that has EL2, QEMU stops the event counters in Secure EL0 and EL1. The run on a
// machine without EL2 covers those.
bool qemu_counts_events_in(const virt::context& where) {
  return !where.secure || where.level == 3 || !virt::exists(virt::non_secure_el2);
}

void check_context(unsigned set, unsigned bit) {
  const virt::context& where = virt::contexts[bit];
  if (!virt::exists(where)) {
    return;
  }
  counts seen{};
  virt::run_in(where, [&] { seen = work(); });

  const std::uint64_t wanted = (set >> bit) & 1U;
  const unsigned failed_before = check::failed;
  check::equal(seen.cycles, wanted * nops_and_read);
  if (qemu_counts_events_in(where)) {
    check::equal(seen.increments, wanted * increments);
    check::equal(seen.instructions, wanted * nops_and_read);
    check::equal(seen.cycle_events, wanted * nops_and_read);
  }
  if (check::failed != failed_before) {
    virt::print("  for set ", virt::hex{set}, " in ", where.name, "\n");
  }
}

void check_set(unsigned set, void (*configure_set)()) {
  constexpr auto used = pmu::counter<0> | pmu::counter<3> | pmu::counter<5> | pmu::cycle_counter;
  configure_set();
  cpu.start(used);
  for (unsigned bit = 0; bit < 6; ++bit) {
    check_context(set, bit);
  }
  cpu.stop(used);
}

template <unsigned... Index>
void check_sets(std::integer_sequence<unsigned, Index...>) {
  (check_set(Index + 1, configure<Index + 1>), ...);
}

}  // namespace

int virt::main() {
  cpu.reset_all();
  cpu.write(pmu::regs::pmuserenr_el0.en(1_c));
  check_sets(std::make_integer_sequence<unsigned, 63>{});
  return check::verdict();
}
