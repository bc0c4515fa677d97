#include <gic_pmu/gic_pmu.hpp>

#include "chip.hpp"
#include "chip/timer.hpp"

static_assert(gic_pmu::encode(gic_pmu::its_event<5>).pmevtyper == 0x2005);
static_assert(board::chip::irq::dma_done == 7);

extern "C" int from_c();

int main() { return from_c() ? 0 : 1; }
