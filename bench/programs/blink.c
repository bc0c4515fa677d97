// Blinks the LEDs of an MPS2 board from a timer, and reports on its UARTs.
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  volatile uint8_t DATA;
  uint8_t reserved[3];
  volatile uint32_t STATE;
  volatile uint32_t CTRL;
  volatile uint32_t INTCLEAR;
  volatile uint32_t BAUDDIV;
} uart_registers;

typedef struct {
  volatile uint32_t CTRL;
  volatile uint32_t VALUE;
  volatile uint32_t RELOAD;
  volatile uint32_t INTCLEAR;
} timer_registers;

typedef struct {
  volatile uint32_t LED;
} fpgaio_registers;

typedef struct {
  volatile uint32_t ISER;
} nvic_registers;

#define TIMER0 ((timer_registers*)0x40000000)
#define UART0 ((uart_registers*)0x40004000)
#define UART1 ((uart_registers*)0x40005000)
#define FPGAIO ((fpgaio_registers*)0x40028000)
#define NVIC ((nvic_registers*)0xE000E100)

#define CLOCK_HZ 25000000u
#define UART_STATE_TXBF (1u << 0)
#define UART_CTRL_TXEN (1u << 0)
#define TIMER_CTRL_ENABLE (1u << 0)
#define TIMER_CTRL_INTEN (1u << 3)
#define TIMER0_IRQ 8
#define LED_COUNT 2

static volatile uint32_t ticks;

static bool uart_open(uart_registers* uart, uint32_t baud) {
  const uint32_t divider = CLOCK_HZ / baud;
  if (divider < 16 || divider > 1048575) {
    return false;
  }
  uart->BAUDDIV = divider;
  uart->CTRL = UART_CTRL_TXEN;
  return true;
}

static bool uart_print(uart_registers* uart, const char* text) {
  for (char byte; (byte = *text++) != '\0';) {
    uint32_t tries = 100000;
    while (uart->STATE & UART_STATE_TXBF) {
      if (--tries == 0) {
        return false;
      }
    }
    uart->DATA = (uint8_t)byte;
  }
  return true;
}

static const char* led_toggle(unsigned led) {
  if (led >= LED_COUNT) {
    return "no such LED\n";
  }
  const uint32_t bit = 1u << led;
  FPGAIO->LED ^= bit;
  return FPGAIO->LED & bit ? "on\n" : "off\n";
}

void timer0_handler(void) {
  TIMER0->INTCLEAR = 1;
  ++ticks;
}

int run(void) {
  if (!uart_open(UART0, 115200) || !uart_open(UART1, 9600)) {
    return 1;
  }
  TIMER0->RELOAD = 250000;
  TIMER0->CTRL = TIMER_CTRL_ENABLE | TIMER_CTRL_INTEN;
  NVIC->ISER = 1u << TIMER0_IRQ;
  for (unsigned step = 0; step < 6; ++step) {
    while (ticks <= step) {
      __asm__ volatile("wfi");
    }
    if (!uart_print(UART0, led_toggle(step % 3))) {
      return 2;
    }
  }
  return uart_print(UART1, "done\n") ? 0 : 2;
}
