// Does the same work in each of the Cortex-A53's six contexts, under several filters, and prints
// what the cycle counter saw of it.
#include <pmu/am62l.hpp>

#include "virt/virt.hpp"

using namespace pmu::literals;

// Each unit names the level that its code runs at, and reaches only what that level may.
constexpr pmu::unit monitor{pmu::cortex_a53, pmu::sysreg(pmu::el3)};
constexpr pmu::unit anyone{pmu::cortex_a53, pmu::sysreg(pmu::el0)};

// Out of line only so that it can be found in the disassembly.
[[gnu::noinline]] void count_user_only() {
  monitor.configure(pmu::cycle_counter, pmu::non_secure & pmu::el0);
}

namespace {

std::uint64_t cycles_of_work() {
  const std::uint64_t before = anyone.read(pmu::cycle_counter);
  asm volatile(".rept 999\n nop\n .endr");
  return anyone.read(pmu::cycle_counter) - before;
}

void print_heading() {
  virt::print_left("filter", 20);
  virt::print_left("PMCCFILTR", 10);
  for (const virt::context& where : virt::contexts) {
    virt::print_right(where.name, 8);
  }
  virt::print("\n");
}

void work_everywhere(const char* filter) {
  virt::print_left(filter, 20);
  virt::print(virt::hex{monitor.read(pmu::regs::pmccfiltr_el0).bits(), 8});

  monitor.start(pmu::cycle_counter);
  for (const virt::context& where : virt::contexts) {
    std::uint64_t cycles = 0;
    virt::run_in(where, [&] { cycles = cycles_of_work(); });
    virt::print_right(cycles, 8);
  }
  monitor.stop(pmu::cycle_counter);
  virt::print("\n");
}

}  // namespace

int virt::main() {
  monitor.reset_all();
  monitor.write(pmu::regs::pmuserenr_el0.cr(1_c));  // EL0 may read the cycle counter.
  print_heading();

  count_user_only();
  work_everywhere("non_secure & el0");

  monitor.configure(pmu::cycle_counter, pmu::secure);
  work_everywhere("secure");

  monitor.configure(pmu::cycle_counter, pmu::el1 | pmu::el2);
  work_everywhere("el1 | el2");

  monitor.configure(pmu::cycle_counter, ~pmu::el3);
  work_everywhere("~el3");

  monitor.configure(pmu::cycle_counter, pmu::everywhere);
  work_everywhere("everywhere");
  return 0;
}
