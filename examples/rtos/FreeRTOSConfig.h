#pragma once

#define configTICK_RATE_HZ 500
#define configMAX_PRIORITIES 6
#define configMAX_TASK_NAME_LEN 16
#define configMINIMAL_STACK_SIZE 512

#include <pmu/freertos.h>
