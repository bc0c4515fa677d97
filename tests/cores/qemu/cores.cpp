// Prints the profiles that the emulated core matches, and tries 64-bit counters where it has them.
#include <pmu/cores.hpp>
#include <pmu/probe.hpp>

#include "check.hpp"

namespace {

using namespace pmu;

template <class Core>
bool matches(const char* name, Core core) {
  const bool same = probe(unit{core, sysreg(el3)}).verdict == status::ok;
  virt::print(same ? name : "");
  return same;
}

}  // namespace

int virt::main() {
  constexpr auto wide = pmuv3.with(feature::p5, feature::sel2);
  check::that(matches("a35", cortex_a35) || matches("a53", cortex_a53) ||
              matches("a57", cortex_a57) || matches("a72", cortex_a72) ||
              matches("a76", cortex_a76) || matches("n1", neoverse_n1) || matches("p5", wide));
  print(" ");
  print(identify(sysreg(pmu::el3)).title);
  print("\n");
  constexpr unit cpu{wide, sysreg(pmu::el3)};
  if (probe(cpu).verdict == status::ok) {
    cpu.reset_all();
    cpu.configure(counter<0>, event::sw_incr, everywhere);
    cpu.preload(counter<0>, 0xFFFF'FFFF_c);
    cpu.start(counter<0>);
    cpu.increment(counter<0>);
    check::equal(cpu.read(counter<0>), 0x1'0000'0000);
    check::that(cpu.overflows().empty());
  }
  return check::verdict();
}
