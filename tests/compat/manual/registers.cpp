#include <pmu/am62l.hpp>
using namespace pmu::literals;
using pmu::regs::pmcr_el0;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

unsigned accesses() {
  cpu.write(pmcr_el0.e(1_c), pmcr_el0.lc(1_c));             // one msr
  cpu.write(pmu::regs::pmevtyper_el0<2>.evtcount(0x11_c));  // one msr
  cpu.modify(pmcr_el0.e(0_c));                              // one mrs, one msr
  return cpu.read(pmcr_el0.n);                              // one mrs
}

constexpr auto running = pmcr_el0.e(1_c) | pmcr_el0.lc(1_c);
constexpr auto stored = pmu::value_of(running);
static_assert(stored.bits() == 0x41 && stored[pmcr_el0.lc] == 1);
static_assert(stored.matches(pmcr_el0.e(1_c)));
static_assert(stored.with(pmcr_el0.e(0_c)) == pmu::value{pmcr_el0, 0x40});

#include <pmu/register/walk.hpp>

void print(const char* name, std::uint64_t number);
void dump() { pmu::for_each_field(cpu.read(pmcr_el0), print); }
