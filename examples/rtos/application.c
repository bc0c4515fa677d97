// A motor controller. One step of its control loop is too slow: which, and what came before it?
#include <pmu/profiler.h>

#include "board.h"
#include "kernel/FreeRTOS.h"
#include "kernel/task.h"

PMU_REGION(filtering, "filter");
PMU_REGION(steering, "steer");
PMU_REGION(logging, "log");
PMU_REGION(packing, "pack");
PMU_REGION(checking, "check");
PMU_REGION(connecting, "connect");
PMU_REGION(sensor, "sensor");
PMU_REGION(radio, "radio");

__attribute__((noinline)) static void work(unsigned amount) {
  while (amount-- > 0) {
    __asm__ volatile("nop");
  }
}

void on_sensor_interrupt(void) {
  struct pmu_visit visit;
  pmu_enter_interrupt(&visit, &sensor);
  work(30);
  pmu_leave(&visit);
}

void on_radio_interrupt(void) {
  struct pmu_visit visit;
  pmu_enter_interrupt(&visit, &radio);
  work(200);
  board_ask_sensor();  // Its interrupt comes within this one.
  work(200);
  pmu_leave(&visit);
}

static void filter(unsigned step) {
  struct pmu_visit visit;
  pmu_enter(&visit, &filtering);
  work(step == 9 ? 2000 : 400);  // Here is the fault that we are looking for.
  pmu_leave(&visit);
}

static void steer(void) {
  struct pmu_visit visit;
  pmu_enter(&visit, &steering);
  work(100);
  pmu_leave(&visit);
}

static void control(void* unused) {
  (void)unused;
  for (unsigned step = 0;; ++step) {
    filter(step);
    steer();
    vTaskDelay(1);
  }
}

static void pack(unsigned size) {
  struct pmu_visit visit;
  pmu_enter(&visit, &packing);
  work(size);
  pmu_leave(&visit);
}

static void logger(void* unused) {
  (void)unused;
  for (unsigned message = 1; message <= 4; ++message) {
    struct pmu_visit visit;
    pmu_enter(&visit, &logging);
    pack(message * 1200);
    board_send();
    pmu_leave(&visit);
    vTaskDelay(1);
  }
  vTaskDelay(portMAX_DELAY);
}

static void self_test(void* unused) {
  (void)unused;
  struct pmu_visit visit;
  pmu_enter(&visit, &checking);
  work(500);
  pmu_leave(&visit);
  vTaskDelete(NULL);
}

static void updater(void* unused) {
  (void)unused;
  struct pmu_visit visit;
  pmu_enter(&visit, &connecting);
  work(300);
  vTaskDelay(portMAX_DELAY);  // The server never answers.
  pmu_leave(&visit);
}

static void print(const char* text) {
  while (*text != '\0') {
    board_put(*text++);
  }
}

static void check_deadline(void) {
  const struct pmu_reading longest = pmu_read(&logging, PMU_ELAPSED, 0);
  if (!longest.exact || longest.value > board_clock_rate / 1000 * 3) {
    print("A message took more than 3 ms to log.\n");
  }
}

static void supervisor(void* unused) {
  (void)unused;
  board_start();
  TaskHandle_t update = NULL;
  xTaskCreate(self_test, "self-test", configMINIMAL_STACK_SIZE, NULL, 4, NULL);  // It runs at once.
  xTaskCreate(control, "control", configMINIMAL_STACK_SIZE, NULL, 2, NULL);
  xTaskCreate(logger, "logger", configMINIMAL_STACK_SIZE, NULL, 1, NULL);
  xTaskCreate(updater, "updater", configMINIMAL_STACK_SIZE, NULL, 1, &update);
  vTaskDelay(5);
  vTaskDelete(update);
  vTaskDelay(8);

  pmu_stop();
  pmu_report(board_put, PMU_TABLE);
  pmu_report(board_put, PMU_TRACE);
  pmu_report(board_put, PMU_JSON);
  check_deadline();
  board_exit();
}

void start_application(void) {
  pmu_set_clock_rate(board_clock_rate);
  pmu_freeze_when(&filtering, board_clock_rate / 2000);  // 500 microseconds
  pmu_start();
  xTaskCreate(supervisor, "supervisor", configMINIMAL_STACK_SIZE, NULL, 3, NULL);
  vTaskStartScheduler();
}
