// QEMU's MPS2 board. TIMER0 plays the sensor, and TIMER1's interrupt the radio.
#include "rtos/board.h"

#include "mps2/mps2.h"

#define WORD_AT(address) (*(volatile uint32_t*)(address))
#define TIMER0_CTRL WORD_AT(0x40000000)
#define TIMER0_RELOAD WORD_AT(0x40000008)
#define TIMER0_INTCLEAR WORD_AT(0x4000000C)
#define NVIC_ISER WORD_AT(0xE000E100)
#define NVIC_ISPR WORD_AT(0xE000E200)
#define NVIC_PRIORITIES ((volatile uint8_t*)0xE000E400)

enum { sensor_interrupt = 8, radio_interrupt = 9 };

const uint32_t board_clock_rate = 25000000;

void board_start(void) {
  TIMER0_RELOAD = board_clock_rate / 10000 * 17 - 1;
  TIMER0_CTRL = 9;  // It counts, and interrupts.
}

void board_send(void) { NVIC_ISPR = 1U << radio_interrupt; }

void board_ask_sensor(void) { NVIC_ISPR = 1U << sensor_interrupt; }

void board_put(char c) { mps2_put(c); }

void board_exit(void) { mps2_exit(0); }

void timer0_handler(void) {
  TIMER0_INTCLEAR = 1;
  on_sensor_interrupt();
}

void timer1_handler(void) { on_radio_interrupt(); }

int run(void) {
  NVIC_PRIORITIES[sensor_interrupt] = 0x40;
  NVIC_PRIORITIES[radio_interrupt] = 0x80;
  NVIC_ISER = 1U << sensor_interrupt | 1U << radio_interrupt;
  start_application();
  return 1;
}
