// error: The linker can fill only a word as wide as a pointer, so give this pointer to write.
#include "../../../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;

extern int number;

#ifdef MISUSE
constexpr chip::transfer_t step{target.address(&number)};
#else
constexpr chip::transfer_t step{source.address(&number)};
#endif
