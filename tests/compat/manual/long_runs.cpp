#include <pmu/am62l.hpp>
#include <pmu/chain.hpp>
using namespace pmu::literals;

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};

void start_pair() {
  pmu::configure_pair(cpu, pmu::counter<0>, pmu::event::l1d_cache, pmu::non_secure);
  cpu.reset(pmu::pair_at(pmu::counter<0>));
  cpu.start(pmu::pair_at(pmu::counter<0>));
}

std::uint64_t accesses() { return pmu::read_pair(cpu, pmu::counter<0>); }

#include <pmu/total.hpp>

pmu::total branches{pmu::counter<2>};

void start_total() {
  cpu.configure(pmu::counter<2>, pmu::event::br_pred, pmu::non_secure);
  branches.start(cpu);
}

std::uint64_t branches_so_far() { return branches.read(cpu); }

#include <pmu/sampler.hpp>

pmu::sampler profile{pmu::cycle_counter, 256_c};

pmu::status start_sampling() {
  cpu.configure(pmu::cycle_counter, pmu::non_secure);
  return profile.start(cpu, 1'000'000);
}

void on_pmu_interrupt(std::uint64_t interrupted_address) {
  branches.handle_interrupt(cpu);
  profile.handle_interrupt(cpu, interrupted_address);
}

#include <pmu/save.hpp>

using task_counters = decltype(pmu::save(cpu, pmu::counter<2>));

void switch_tasks(task_counters& from, const task_counters& to) {
  from = pmu::save(cpu, pmu::counter<2> | pmu::counter<3>);
  pmu::restore(cpu, to);
}
