// error: The layout is const, so nothing can be stored in it.
#include "../../../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;

#ifdef MISUSE
void attempt(const chip::transfer_t& step) { step.write(control.own(1_c)); }
#else
void attempt(chip::transfer_t& step) { step.write(control.own(1_c)); }
#endif
