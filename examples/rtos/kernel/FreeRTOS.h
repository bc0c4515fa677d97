// A stand-in for FreeRTOS, with just enough of its names and habits to run its trace hooks.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "../FreeRTOSConfig.h"

// <pmu/freertos.h> defines the tick's hooks only for a Cortex-M.
#ifndef traceTASK_INCREMENT_TICK
#define traceTASK_INCREMENT_TICK(count)
#define traceENTER_xTaskIncrementTick()
#define traceRETURN_xTaskIncrementTick(must_switch)
#endif

// NOLINTBEGIN(modernize-use-using): this is C.
typedef long BaseType_t;
typedef unsigned long UBaseType_t;
typedef uint32_t TickType_t;
typedef uintptr_t StackType_t;
// NOLINTEND(modernize-use-using)

#define pdFALSE 0
#define pdTRUE 1
#define portMAX_DELAY UINT32_MAX
