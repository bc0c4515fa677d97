// error: The field is not in this layout.
#include <pmu/aarch64.hpp>

using namespace pmu::aarch64::regs;

#ifdef MISUSE
void attempt(pmu::aarch64::level1_t& entry) { entry.write(level2::block.address(0x20'0000_c)); }
#else
void attempt(pmu::aarch64::level2_t& entry) { entry.write(level2::block.address(0x20'0000_c)); }
#endif
