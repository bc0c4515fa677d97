// error: The linker can add only constant bits below the address of a layout or a table, so give
// this pointer to write.
#include "../../../generated_cpp/generated/chip.hpp"

using namespace pmu::literals;
using namespace chip::regs::transfer;

extern chip::transfer_t other;

#ifdef MISUSE
chip::transfer_t attempt(bool more) { return {next.address(&other), next.chained(more)}; }
#else
chip::transfer_t attempt() { return {next.address(&other), next.chained(1_c)}; }
#endif
