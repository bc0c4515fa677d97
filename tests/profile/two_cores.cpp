// Preempted tasks on two emulated cores. QEMU leaks one core's instructions into the other's count,
// so the work is software increments, of which the test knows the number.
#include <cstdint>

#include <pmu/clock.hpp>
#include <pmu/profiler.hpp>

#include "check.hpp"

namespace {

using namespace pmu;

constexpr unit cpu{cortex_a53, sysreg(el1)};
constexpr auto steps = plan(cortex_a53, everywhere, event::sw_incr);

constexpr std::uint64_t rounds = 200;
constexpr std::uint64_t in_tick = 3;

// Each core and task has its own amounts, so that a count in the wrong place shows.
constexpr std::uint64_t in_task(unsigned core, unsigned task) { return 1 + core + (2 * task); }
constexpr std::uint64_t in_outer(unsigned core, unsigned task) { return 5 + core + (2 * task); }
constexpr std::uint64_t in_inner(unsigned core, unsigned task) { return 11 + core + (2 * task); }

unsigned count_calls() {
  static unsigned calls = 0;
  return ++calls;
}
constexpr auto timer = clock<32>(count_calls);

struct per_core {
  profiler<decltype(timer), decltype(plan(pmu::ticks)), 1, timeline_t<4>> timed{timer,
                                                                                plan(pmu::ticks)};
  profiler<decltype(cpu), decltype(steps)> profile{cpu, steps};
  task<decltype(steps)> tasks[2]{{steps, "first"}, {steps, "second"}};
  region<decltype(steps)> outer[2]{{steps, "outer 1"}, {steps, "outer 2"}};
  region<decltype(steps)> inner{steps, "inner"};  // Both tasks have it open at once.
  region<decltype(steps)> tick{steps, "tick"};

  status started = status::not_measured;
  unsigned running = 0;
  volatile bool is_within[2]{};
  std::uint64_t ticks[2]{};
  std::uint64_t turns[2]{};
  std::uint64_t switches_with_both_open = 0;
  std::uint64_t ticks_beside_the_other_core = 0;
} cores[2];

void work(std::uint64_t amount) {
  for (; amount > 0; --amount) {
    cpu.increment(counter<0>);
    NOPS(23);
  }
}

template <unsigned Task>
void run_task() {
  const unsigned core = virt::core();
  per_core& own = cores[core];
  for (unsigned round = 0; round < rounds; ++round) {
    work(in_task(core, Task));
    const auto outer = own.profile.enter(own.outer[Task]);
    work(in_outer(core, Task));
    const auto inner = own.profile.enter(own.inner);
    own.is_within[Task] = true;
    work(in_inner(core, Task));
    __asm__ volatile("yield");  // QEMU then runs the other core.
    own.is_within[Task] = false;
  }
}

void on_tick() {
  per_core& own = cores[virt::core()];
  const auto visit = own.profile.enter(own.tick);
  work(in_tick);
  ++own.ticks[own.running];
  const per_core& other = cores[1 - virt::core()];
  own.ticks_beside_the_other_core += other.is_within[0] || other.is_within[1] ? 1U : 0U;
}

void on_switch(unsigned next) {
  per_core& own = cores[virt::core()];
  own.profile.switch_to(own.tasks[next]);
  own.running = next;
  ++own.turns[next];
  own.switches_with_both_open += own.is_within[0] && own.is_within[1] ? 1U : 0U;
}

void run_core() {
  per_core& own = cores[virt::core()];
  own.started = own.profile.start();
  virt::run_tasks({{run_task<0>, run_task<1>}, on_tick, on_switch, 151 + (46 * virt::core())});
  own.profile.stop();
  static_cast<void>(own.timed.start());
  own.timed.stop();
}

void expect(const decltype(steps)::results& found, std::uint64_t count,
            unsigned line = __builtin_LINE()) {
  check::that(found[event::sw_incr].exact(), __FILE__, line);
  check::equal(found[event::sw_incr].value(), count, __FILE__, line);
}

std::uint64_t task_total(unsigned core, unsigned task) {
  return (rounds * (in_task(core, task) + in_outer(core, task) + in_inner(core, task))) +
         (in_tick * cores[core].ticks[task]);
}

void check_core(unsigned core) {
  const per_core& own = cores[core];
  check::that(own.started == status::ok);
  check::that(own.switches_with_both_open >= 10);
  check::that(own.ticks_beside_the_other_core >= 10);
  for (unsigned task = 0; task < 2; ++task) {
    check::equal(own.tasks[task].calls(), own.turns[task]);
    expect(own.tasks[task].total(), task_total(core, task));
    expect(own.tasks[task].self(), rounds * in_task(core, task));
    check::equal(own.outer[task].calls(), rounds);
    expect(own.outer[task].self(), rounds * in_outer(core, task));
  }
  expect(own.inner.self(), rounds * (in_inner(core, 0) + in_inner(core, 1)));
  expect(own.tick.total(), in_tick * (own.ticks[0] + own.ticks[1]));
  expect(own.tick.minimum(), in_tick);
  expect(own.tick.maximum(), in_tick);
}

profiler both{cpu, steps, constant<32>};

void check_merged() {
  std::uint64_t ticks = 0;
  std::uint64_t inner = 0;
  for (unsigned core = 0; core < 2; ++core) {
    check::that(both.merge(cores[core].profile) == status::ok);
    ticks += cores[core].ticks[0] + cores[core].ticks[1];
    inner += rounds * (in_inner(core, 0) + in_inner(core, 1));
  }
  check::that(both.outcome() == status::ok);
  expect(both["first"].total(), task_total(0, 0) + task_total(1, 0));
  expect(both["second"].total(), task_total(0, 1) + task_total(1, 1));
  expect(both["outer 2"].self(), rounds * (in_outer(0, 1) + in_outer(1, 1)));
  check::equal(both["inner"].calls(), 4 * rounds);
  expect(both["inner"].self(), inner);
  check::equal(both["tick"].calls(), ticks);
  expect(both["tick"].total(), in_tick * ticks);
  expect(both.total(), task_total(0, 0) + task_total(0, 1) + task_total(1, 0) + task_total(1, 1));
  expect(both.own_cost(), 0);
}

}  // namespace

int virt::main() {
  run_on_both_cores(run_core);
  check_core(0);
  check_core(1);
  check_merged();
  report(both, put_character);
  report_trace(put_character, cores[1].timed, cores[0].timed);
  return check::verdict();
}
