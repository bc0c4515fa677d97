// Runs the random programs on the model, and prints each step with what came of it.
// usage: on_model cortex-a53|max on|off [fault]       The second argument is for EL2.
#include <iostream>
#include <string>
#include <vector>

#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>

#include "program.hpp"

namespace {

namespace regs = pmu::regs;
using pmu::host::model;
using program::place;

void enter(model& cpu, place where) {
  switch (where) {
    case place::secure_el0: return cpu.enter(pmu::secure & pmu::el0);
    case place::secure_el1: return cpu.enter(pmu::secure & pmu::el1);
    case place::non_secure_el0: return cpu.enter(pmu::non_secure & pmu::el0);
    case place::non_secure_el1: return cpu.enter(pmu::non_secure & pmu::el1);
    case place::non_secure_el2: return cpu.enter(pmu::non_secure & pmu::el2);
    case place::el3: return cpu.enter(pmu::el3);
  }
}

std::uint64_t perform(model& cpu, const program::step& one) {
  using cycles = regs::pmccntr_el0_t::Layout;
  const auto bus = cpu.sysreg(pmu::el3);
  if (one.does == program::action::spin) {
    const std::uint64_t before = bus.load<cycles>();
    cpu.inject(pmu::event::cpu_cycles, program::spin_cycles);
    return bus.load<cycles>() - before;
  }
  if (one.does == program::action::wrap) {
    bus.store<cycles>(one.value);
    cpu.inject(pmu::event::cpu_cycles, program::spin_cycles);
    bus.store<cycles>(0);
    return 0;
  }
  return program::access(bus, one);
}

std::string outcome_of(model& cpu, const program::step& one) {
  enter(cpu, one.where);
  try {
    return std::to_string(perform(cpu, one));
  } catch (const pmu::host::trap& refused) {
    return (refused.undefined ? "undefined" : "trap") + std::to_string(refused.level);
  }
}

void describe(unsigned seed, const program::step& one) {
  const char* const places[] = {"S-EL0", "S-EL1", "NS-EL0", "NS-EL1", "NS-EL2", "EL3"};
  const char* const actions[] = {"read", "write", "spin", "wrap"};
  const char* name = "PMCCNTR_EL0";
  if (one.does <= program::action::write) {
    program::with_register(one, [&](auto which) { name = decltype(which)::Layout::name; });
  }
  std::cout << "seed " << seed << ", " << places[static_cast<unsigned>(one.where)] << ": "
            << actions[static_cast<unsigned>(one.does)] << ' ' << name << " n=" << one.index
            << " 0x" << std::hex << one.value << std::dec;
}

// Makes the model act as one that overlooked a bit would, for the comparison to catch.
program::step with_fault(program::step one, const std::string& fault) {
  using pmu::detail::row;
  using program::target;
  const auto drop = [&](const char* name, target from, std::uint64_t mask) {
    if (fault == name && one.does == program::action::write && one.what == from) {
      one.value &= ~mask;
    }
  };
  drop("SPME", target::mdcr_el3, row<regs::mdcr_el3_t::spme>::mask);
  drop("SCCD", target::mdcr_el3, row<regs::mdcr_el3_t::sccd>::mask);
  drop("TPM", target::mdcr_el2, row<regs::mdcr_el2_t::tpm>::mask);
  drop("HPME", target::mdcr_el2, row<regs::mdcr_el2_t::hpme>::mask);
  drop("HPMD", target::mdcr_el2, row<regs::mdcr_el2_t::hpmd>::mask);
  drop("HCCD", target::mdcr_el2, row<regs::mdcr_el2_t::hccd>::mask);
  drop("HLP", target::mdcr_el2, row<regs::mdcr_el2_t::hlp>::mask);
  return one;
}

template <class Core>
void run_programs(Core core, const std::string& fault) {
  const program::machine on{Core::has(pmu::feature::el2), Core::has(pmu::feature::p5)};
  for (unsigned seed = 0; seed < program::seeds; ++seed) {
    model cpu{core, seed};
    const auto run = [&](const program::step& one) {
      describe(seed, one);
      std::cout << '\t' << outcome_of(cpu, with_fault(one, fault)) << '\n';
    };
    program::writer{on, seed, run}.write_all();
  }
}

}  // namespace

int main(int count, char** words) {
  std::vector<std::string> arguments{words + 1, words + count};
  arguments.resize(3);
  const auto run = [&](auto core) {
    arguments[1] == "on" ? run_programs(core, arguments[2])
                         : run_programs(core.without(pmu::feature::el2), arguments[2]);
  };
  arguments[0] == "max" ? run(pmu::pmuv3.with(pmu::feature::p5)) : run(pmu::cortex_a53);
}
