// error: This core runs only 32-bit code, and is reached only through its own system registers.
#include <pmu/cores/cortex_a53.hpp>
#include <pmu/cores/cortex_r5.hpp>

using namespace pmu;

#ifdef MISUSE
constexpr auto model = cortex_r5;
#else
constexpr auto model = cortex_a53;
#endif

void attempt() { unit{model, sysreg(el1)}.enable(counter<0>); }
