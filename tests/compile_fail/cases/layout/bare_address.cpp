// error: Give a constant such as 5_c, or a run-time number as pmu::checked(x) or pmu::truncated(x).
#include "../../../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;

#ifdef MISUSE
auto attempt(std::uint16_t address) { return target.address(address); }
#else
auto attempt(std::uint16_t address) { return target.address(pmu::checked(address)); }
#endif
