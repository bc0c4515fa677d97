// error: The field is not in this layout.
#include "../../../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;

#ifdef MISUSE
auto attempt(const chip::transfer_t& step) { return step[chip::regs::gpioa::mode.led]; }
#else
auto attempt(const chip::transfer_t& step) { return step[control.own]; }
#endif
