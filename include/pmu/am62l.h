// The PMU of the TI AM62L's Cortex-A53 cores, for C99 and assembly. It includes no system header.
#include <pmu/soc/am62l.h>
