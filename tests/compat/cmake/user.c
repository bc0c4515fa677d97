#include <pmu/am62l.h>

#include "soc.h"

int from_c(void) { return SOC_DEBUG0_BASE == 0x730010000 && AM62L_EVENT_INST_RETIRED == 8; }
