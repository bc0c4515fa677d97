// error: pointing_at takes a field, as in pmu::pointing_at<table>(reg.field).
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;
constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));
extern const pmu::aarch64::vector_table vectors;

#ifdef MISUSE
void use() { static_cast<void>(pmu::pointing_at<vectors>(vbar_el1)); }
#else
void use() { core.write(pmu::pointing_at<vectors>(vbar_el1.address)); }
#endif
