// error: The field is read-only.
#include "../../../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;

#ifdef MISUSE
constexpr chip::transfer_t step{control.failed(1_c)};
#else
constexpr chip::transfer_t step{control.own(1_c)};
#endif
