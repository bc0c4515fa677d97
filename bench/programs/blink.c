// Blinks the LEDs of an MPS2 board from a timer, and reports on its UARTs.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Like the kernel's accessors: no write-back addressing, and no ordinary access moves across them.
#define OFFSET(block, name) offsetof(__typeof__(*(block)), name)
#define READ32(block, name)                                 \
  __extension__({                                           \
    uint32_t read_;                                         \
    __asm__ volatile("ldr %0, [%1, %2]"                     \
                     : "=l"(read_)                          \
                     : "l"(block), "n"(OFFSET(block, name)) \
                     : "memory");                           \
    read_;                                                  \
  })
#define STORE(op, block, name, value) \
  __asm__ volatile(op " %0, [%1, %2]" ::"l"(value), "l"(block), "n"(OFFSET(block, name)) : "memory")
#define WRITE8(block, name, value) STORE("strb", block, name, value)
#define WRITE32(block, name, value) STORE("str", block, name, value)

typedef struct {
  uint8_t DATA;
  uint8_t reserved[3];
  uint32_t STATE;
  uint32_t CTRL;
  uint32_t INTCLEAR;
  uint32_t BAUDDIV;
} uart_registers;

typedef struct {
  uint32_t CTRL;
  uint32_t VALUE;
  uint32_t RELOAD;
  uint32_t INTCLEAR;
} timer_registers;

typedef struct {
  uint32_t LED;
} fpgaio_registers;

typedef struct {
  uint32_t ISER;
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
  WRITE32(uart, BAUDDIV, divider);
  WRITE32(uart, CTRL, UART_CTRL_TXEN);
  return true;
}

static bool uart_print(uart_registers* uart, const char* text) {
  for (char byte; (byte = *text++) != '\0';) {
    uint32_t tries = 100000;
    while (READ32(uart, STATE) & UART_STATE_TXBF) {
      if (--tries == 0) {
        return false;
      }
    }
    WRITE8(uart, DATA, (uint8_t)byte);
  }
  return true;
}

static const char* led_toggle(unsigned led) {
  if (led >= LED_COUNT) {
    return "no such LED\n";
  }
  const uint32_t bit = 1u << led;
  WRITE32(FPGAIO, LED, READ32(FPGAIO, LED) ^ bit);
  return READ32(FPGAIO, LED) & bit ? "on\n" : "off\n";
}

void timer0_handler(void) {
  WRITE32(TIMER0, INTCLEAR, 1);
  ++ticks;
}

int run(void) {
  if (!uart_open(UART0, 115200) || !uart_open(UART1, 9600)) {
    return 1;
  }
  WRITE32(TIMER0, RELOAD, 250000);
  WRITE32(TIMER0, CTRL, TIMER_CTRL_ENABLE | TIMER_CTRL_INTEN);
  WRITE32(NVIC, ISER, 1u << TIMER0_IRQ);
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
