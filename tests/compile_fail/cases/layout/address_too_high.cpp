// error: The address is too high for its field.
#include "../../../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;

#ifdef MISUSE
constexpr chip::transfer_t step{target.address(0x1'0000'0000_c)};
#else
constexpr chip::transfer_t step{target.address(0xFFFF'FFFC_c)};
#endif
