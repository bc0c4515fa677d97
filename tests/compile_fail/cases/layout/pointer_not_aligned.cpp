// error: The pointer's type is not aligned as its field requires, so align the type or give the
// pointer to write.
#include "../../../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;

extern int number;
extern chip::transfer_t other;

#ifdef MISUSE
constexpr chip::transfer_t step{next.address(&number)};
#else
constexpr chip::transfer_t step{next.address(&other)};
#endif
