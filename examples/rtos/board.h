// Between the application and a board.
#pragma once

#include <stdint.h>

/// The application defines these. The sensor's interrupt has a higher priority than the radio's.
void start_application(void);
void on_sensor_interrupt(void);
void on_radio_interrupt(void);

/// The profiler's ticks or cycles in a second.
extern const uint32_t board_clock_rate;

/// Starts the sensor, which interrupts every 1.7 ms, and the sampler if there is one.
void board_start(void);

/// The radio and the sensor answer these at once, with their interrupts.
void board_send(void);
void board_ask_sensor(void);

void board_put(char c);

/// Prints the samples if there are any, and ends the emulator.
void board_exit(void);
