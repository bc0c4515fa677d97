// error: Join counters with |, not with a comma.
#include <pmu/access.hpp>
#include <pmu/cores.hpp>

using namespace pmu;

inline constexpr unit cpu{pmuv3.with(feature::p9), sysreg(el1)};

void attempt() {
#ifdef MISUSE
  grant(cpu, el0_may::read(counter<0>, counter<1>));
#else
  grant(cpu, el0_may::read(counter<0> | counter<1>));
#endif
}
