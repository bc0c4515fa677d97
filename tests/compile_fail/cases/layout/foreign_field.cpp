// error: The field is not in this layout.
#include "../../../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;

#ifdef MISUSE
constexpr chip::transfer_t step{chip::regs::gpioa::mode.led(1_c)};
#else
constexpr chip::transfer_t step{control.own(1_c)};
#endif
