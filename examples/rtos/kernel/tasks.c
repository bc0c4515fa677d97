#include <stdbool.h>

#include "port.h"

enum { most_tasks = 8 };

typedef struct tskTaskControlBlock {
  StackType_t* pxTopOfStack;  // The ports expect it first.
  StackType_t* pxStack;
  StackType_t* pxEndOfStack;  // The last word, and not the one after it.
  char pcTaskName[configMAX_TASK_NAME_LEN];
  UBaseType_t uxPriority;
  TickType_t delay;
  bool exists;
} TCB_t;

TCB_t* volatile pxCurrentTCB;

static TCB_t tasks[most_tasks];
static StackType_t stacks[most_tasks][configMINIMAL_STACK_SIZE] __attribute__((aligned(16)));
static TickType_t tick_count;
static bool has_started;

static bool is_ready(const TCB_t* task) { return task->exists && task->delay == 0; }

// The search begins after the current task, so that equals take turns.
static TCB_t* next_task(void) {
  TCB_t* best = NULL;
  TCB_t* task = pxCurrentTCB;
  for (int i = 0; i < most_tasks; ++i) {
    task = task == &tasks[most_tasks - 1] ? tasks : task + 1;
    if (is_ready(task) && (best == NULL || task->uxPriority > best->uxPriority)) {
      best = task;
    }
  }
  return best;
}

static TCB_t* take_free_task(void) {
  for (TCB_t* task = tasks; task != tasks + most_tasks; ++task) {
    if (!task->exists) {
      task->exists = true;
      task->delay = portMAX_DELAY;
      return task;
    }
  }
  return NULL;
}

// It is a function of its own so that an execution trace can show each task's name.
__attribute__((noinline)) void name_task(TCB_t* task, const char* name) {
  for (size_t i = 0; i < configMAX_TASK_NAME_LEN; ++i) {
    task->pcTaskName[i] = i + 1 < configMAX_TASK_NAME_LEN && *name != '\0' ? *name++ : '\0';
  }
}

BaseType_t xTaskCreate(TaskFunction_t code, const char* name, size_t stack_words, void* argument,
                       UBaseType_t priority, TaskHandle_t* created) {
  port_mask_interrupts();
  TCB_t* const task = stack_words <= configMINIMAL_STACK_SIZE ? take_free_task() : NULL;
  port_unmask_interrupts();
  if (task == NULL) {
    return pdFALSE;
  }
  name_task(task, name);
  task->uxPriority = priority;
  task->pxStack = stacks[task - tasks];
  task->pxEndOfStack = task->pxStack + stack_words - 1;
  task->pxTopOfStack = port_prepare_stack(task->pxEndOfStack + 1, code, argument);
  if (created != NULL) {
    *created = task;
  }

  port_mask_interrupts();
  traceTASK_CREATE(task);
  task->delay = 0;
  port_unmask_interrupts();
  if (pxCurrentTCB == NULL || priority > pxCurrentTCB->uxPriority) {
    if (has_started) {
      port_yield();
    } else {
      pxCurrentTCB = task;
    }
  }
  return pdTRUE;
}

void vTaskDelete(TaskHandle_t task) {
  task = task != NULL ? task : pxCurrentTCB;
  port_mask_interrupts();
  task->exists = false;
  traceTASK_DELETE(task);
  port_unmask_interrupts();
  if (task == pxCurrentTCB) {
    port_yield();
  }
}

void vTaskDelay(TickType_t ticks) {
  pxCurrentTCB->delay = ticks;
  port_yield();
}

BaseType_t xTaskIncrementTick(void) {
  traceENTER_xTaskIncrementTick();
  traceTASK_INCREMENT_TICK(tick_count);
  ++tick_count;
  for (TCB_t* task = tasks; task != tasks + most_tasks; ++task) {
    if (task->delay != 0 && task->delay != portMAX_DELAY) {
      --task->delay;
    }
  }
  const BaseType_t must_switch = next_task() != pxCurrentTCB;
  traceRETURN_xTaskIncrementTick(must_switch);
  return must_switch;
}

void vTaskSwitchContext(void) {
  pxCurrentTCB = next_task();
  traceTASK_SWITCHED_IN();
}

static void idle(void* unused) {
  (void)unused;
  for (;;) {
  }
}

// There are no timers to serve.
static void serve_timers(void* unused) {
  (void)unused;
  vTaskDelay(portMAX_DELAY);
}

void vTaskStartScheduler(void) {
  xTaskCreate(idle, "IDLE", configMINIMAL_STACK_SIZE, NULL, 0, NULL);
  xTaskCreate(serve_timers, "Tmr Svc", configMINIMAL_STACK_SIZE, NULL, configMAX_PRIORITIES - 1,
              NULL);
  port_mask_interrupts();
  has_started = true;
  traceTASK_SWITCHED_IN();
  port_start();
}
