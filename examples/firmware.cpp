// Firmware with two tasks and a timer interrupt. Where do its cycles go?
#include <pmu/am62l.hpp>
#include <pmu/profiler.hpp>

#include "virt/virt.hpp"

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::event::cpu_cycles);

pmu::profiler profile{cpu, plan};
pmu::task network{plan, "network"}, control{plan, "control"};
pmu::region packet{plan, "packet"}, summing{plan, "checksum"};
pmu::region filtering{plan, "filter"}, ticking{plan, "tick"};

void work(unsigned steps) {
  while (steps > 0) {
    steps = pmu::pin(steps - 1);
  }
}

void checksum() {
  const auto visit = profile.enter(summing);  // until the end of the block
  work(40'000);
}

void receive_packets() {
  for (unsigned size = 1; size <= 10; ++size) {
    const auto visit = profile.enter(packet);
    work(size * 1000);
    checksum();
  }
}

void steer_motor() {
  for (int step = 0; step < 20; ++step) {
    const auto visit = profile.enter(filtering);
    work(5000);
  }
}

void on_tick() {
  const auto visit = profile.enter_interrupt(ticking);
  work(100);
}

void on_switch(unsigned next) { profile.switch_to(next == 0 ? network : control); }

int virt::main() {
  if (profile.start() == pmu::status::ok) {
    run_tasks({{receive_packets, steer_motor}, on_tick, on_switch});
    profile.stop();
  }
  pmu::report(profile, put_character);
  return 0;
}
