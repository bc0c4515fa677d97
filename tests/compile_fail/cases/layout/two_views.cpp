// error: These fields belong to different registers, and one access reaches only one.
#include "../../../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;

#ifdef MISUSE
constexpr chip::transfer_t step{tag.value(1_c), result.code(1_c)};
#else
constexpr chip::transfer_t step{control.own(1_c), result.code(1_c)};
#endif
