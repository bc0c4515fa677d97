// error: The address is not aligned as its field requires.
#include "../../../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;

#ifdef MISUSE
constexpr chip::transfer_t step{target.address(0x1002_c)};
#else
constexpr chip::transfer_t step{target.address(0x1004_c)};
#endif
