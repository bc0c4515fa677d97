// Between the kernel and the code for one kind of core.
#pragma once

#include "task.h"

/// Lays out the registers that a task begins with, below `end`, and returns its stack pointer.
StackType_t* port_prepare_stack(StackType_t* end, TaskFunction_t code, void* argument);

/// Starts the tick and runs `pxCurrentTCB`. It is called with interrupts masked.
void port_start(void);

/// Has `vTaskSwitchContext` called, as soon as no handler is running.
void port_yield(void);

void port_mask_interrupts(void);
void port_unmask_interrupts(void);

/// The port calls these with interrupts masked. The first says whether to yield.
BaseType_t xTaskIncrementTick(void);
void vTaskSwitchContext(void);
