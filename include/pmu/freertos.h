// Include it at the end of FreeRTOSConfig.h, and <pmu/profiler.h> gives every task a row.
#include <pmu/c/freertos.h>
