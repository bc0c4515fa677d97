// The task of the highest priority runs, and those of equal priority take turns at each tick.
#pragma once

#include "FreeRTOS.h"

typedef struct tskTaskControlBlock* TaskHandle_t;
typedef void (*TaskFunction_t)(void*);

/// The new task runs at once if it has a higher priority. It must not return.
BaseType_t xTaskCreate(TaskFunction_t code, const char* name, size_t stack_words, void* argument,
                       UBaseType_t priority, TaskHandle_t* created);

/// With null, the caller itself.
void vTaskDelete(TaskHandle_t task);

void vTaskDelay(TickType_t ticks);

/// Adds the idle and timer tasks, and never returns.
void vTaskStartScheduler(void);
