// No profiler or measurement masks interrupts for long. The bus notes the longest time.
#include <cstdint>

#include <pmu/profiler.hpp>

#include "check.hpp"

namespace {

using namespace pmu;

std::uint64_t masked_at = 0;
std::uint64_t longest = 0;

std::uint64_t instructions() {
  std::uint64_t count = 0;
  __asm__ volatile("mrs %0, pmevcntr5_el0" : "=r"(count));
  return count;
}

struct watching_bus : sysreg_bus<1> {
  static constexpr std::uint64_t irq = 1U << 7;

  static std::uint64_t mask_interrupts() {
    const std::uint64_t old = sysreg_bus<1>::mask_interrupts();
    masked_at = (old & irq) == 0 ? instructions() : masked_at;
    return old;
  }

  static void restore_interrupts(std::uint64_t old) {
    const std::uint64_t time = (old & irq) == 0 ? instructions() - masked_at : 0;
    longest = time > longest ? time : longest;
    sysreg_bus<1>::restore_interrupts(old);
  }
};

constexpr unit cpu{cortex_a53, watching_bus{}};
constexpr auto retired = event::inst_retired;
constexpr auto six = plan(cortex_a53, everywhere, leaving(counter<5>), event::cpu_cycles, retired,
                          only_in(el0, retired), only_in(el1, retired), only_in(el2, retired),
                          only_in(el3, retired));

profiler profile{cpu, six, 100_c, timeline<64>.with_counts()};
profiler collected{cpu, six, 120_c};
region<decltype(six)> regions[4]{{six, "a"}, {six, "b"}, {six, "c"}, {six, "d"}};
region handler{six, "handler"};
task_pool pool{six, 4_c};
task<decltype(six)> tasks[2]{{six, "first"}, {six, "second"}};

/// Every order of the regions, recursions too, so that the tree has many paths.
void visit_all(unsigned depth) {
  for (auto& one : regions) {
    const auto visit = profile.enter(one);
    if (depth > 1) {
      visit_all(depth - 1);
    }
  }
}

template <class Call>
void expect_brief(const char* what, Call call) {
  longest = 0;
  call();
  virt::print(what, " masks for ", longest, "\n");
  check::that(longest > 0 && longest <= 1000);
}

}  // namespace

int virt::main() {
  run_in(non_secure_el1, [] {
    cpu.configure(counter<5>, retired, everywhere);
    cpu.start(counter<5>);
    __asm__ volatile("msr daifclr, #2");
    expect_brief("start", [] { check::that(profile.start() == status::ok); });
    for (auto& one : tasks) {
      expect_brief("a switch", [&] { profile.switch_to(one); });
      expect_brief("a visit", [] { visit_all(3); });
    }
    expect_brief("an interrupt", [] {
      const auto outer = profile.enter(regions[0]);
      const auto inner = profile.enter(regions[1]);
      const auto visit = profile.enter_interrupt(handler);
    });
    expect_brief("a task's life", [] {
      auto* const made = profile.begin_task(pool, "a task with a name that is too long to keep");
      profile.switch_to(made);
      profile.switch_to(tasks[1]);
      profile.end_task(*made);
    });
    expect_brief("a limit", [] { profile.freeze_when(regions[0], above(1'000'000)); });
    expect_brief("a rewind", [] {
      for (unsigned i = 0; i < 5; ++i) {
        check::that(cpu.preload(counter_at(i), 0x4000'0000_c) == status::ok);
      }
      visit_all(1);
    });
    expect_brief("a reading", [] { check::that(regions[0].total()[retired].valid()); });
    expect_brief("merge", [] { check::that(collected.merge(profile) == status::ok); });
    expect_brief("reset", [] { profile.reset(); });
    expect_brief("a restart", [] { check::that(profile.start() == status::ok); });
    expect_brief("stop", [] { profile.stop(); });
    expect_brief("measure", [] { check::that(measure(cpu, six, [] {}).outcome() == status::ok); });
  });
  return check::verdict();
}
