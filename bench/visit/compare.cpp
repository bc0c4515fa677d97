// The instructions that a visit to an empty region retires, with the library and by hand.
#include <cstdint>

#include <pmu/am62l.hpp>
#include <pmu/profiler.hpp>

#include "by_hand.hpp"
#include "virt/virt.hpp"

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto retired = pmu::event::inst_retired;
constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, retired, pmu::event::cpu_cycles);

pmu::profiler profile{cpu, plan};
pmu::region empty{plan, "empty"}, caller{plan, "caller"};
pmu::task first{plan, "first"}, second{plan, "second"};
by_hand::region empty_by_hand;

namespace {

constexpr unsigned rounds = 1000;
constexpr std::uint64_t most_for_a_visit = 85;
constexpr std::uint64_t most_from_another_caller = 115;
constexpr std::uint64_t most_for_a_switch = 80;

/// By counter 5, which neither profiler uses.
template <class Work>
[[gnu::noinline]] std::uint64_t instructions(Work work) {
  work();  // A first visit is not typical.
  const std::uint64_t before = READ_SYSREG(pmevcntr5_el0);
#pragma GCC unroll 1
  for (unsigned round = 0; round < rounds; ++round) {
    work();
    __asm__ volatile("" ::: "memory");
  }
  const std::uint64_t after = READ_SYSREG(pmevcntr5_el0);
  constexpr unsigned loop = 2;
  return ((after - before) / rounds) - loop;
}

}  // namespace

int virt::main() {
  cpu.configure(pmu::counter<5>, retired, pmu::everywhere);
  cpu.start(pmu::counter<5>);

  if (profile.start() != pmu::status::ok) {
    return 1;
  }
  const std::uint64_t library = instructions([] { const auto visit = profile.enter(empty); });
  const bool library_counted = empty.calls() == rounds + 1 && empty.total()[retired].valid();
  // Of these three visits, two find that `empty` has another caller than last time.
  const std::uint64_t three_visits = instructions([] {
    {
      const auto visit = profile.enter(empty);
    }
    const auto outer = profile.enter(caller);
    const auto visit = profile.enter(empty);
  });
  const std::uint64_t two_switches = instructions([] {
    profile.switch_to(first);
    profile.switch_to(second);
  });
  profile.stop();

  by_hand::start();
  const std::uint64_t twin = instructions([] { const by_hand::visit visit{empty_by_hand}; });

  const std::uint64_t other_caller = (three_visits - library) / 2;
  print("visit ", library, " ", twin, "\nother caller ", other_caller, "\nswitch ",
        two_switches / 2, "\n");
  const bool both_counted = library_counted && empty_by_hand.calls == rounds + 1 &&
                            empty_by_hand.instructions.minimum > 0;
  return both_counted && library <= most_for_a_visit && other_caller <= most_from_another_caller &&
                 two_switches / 2 <= most_for_a_switch
             ? 0
             : 1;
}
