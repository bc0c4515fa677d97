int pmu_self_check(void (*put)(char));  // examples/self_check.h
void uart_put(char c);

int check_board(void) { return pmu_self_check(uart_put); }
