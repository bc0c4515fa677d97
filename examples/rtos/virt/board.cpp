// QEMU's virt board. The physical timer plays the sensor, and a software interrupt the radio.
#include <cstdint>

#include "virt/virt.hpp"

extern "C" {
#include "a53.h"
#include "rtos/board.h"
#include "rtos/kernel/FreeRTOS.h"
}

namespace {

enum interrupt : unsigned { radio = 1, overflow = 23, tick = 27, sensor = 30 };

constexpr std::uintptr_t gicd_ctlr = 0x0800'0000;
constexpr std::uintptr_t gicr_waker = 0x080A'0014;
constexpr std::uintptr_t gicr_igroupr0 = 0x080B'0080;
constexpr std::uintptr_t gicr_isenabler0 = 0x080B'0100;
constexpr std::uintptr_t gicr_ispendr0 = 0x080B'0200;
constexpr std::uintptr_t gicr_ipriorityr = 0x080B'0400;

constexpr std::uint64_t sensor_period = std::uint64_t{timer_rate} / 10'000 * 17;

template <class Word>
void store(std::uintptr_t address, Word value) {
  *reinterpret_cast<volatile Word*>(address) = value;
}

void enable(interrupt id, std::uint8_t priority) {
  store(gicr_ipriorityr + id, priority);
  store(gicr_isenabler0, 1U << id);
}

PMU_REGION(sampling, "sampler");

void take_sample(const saved_registers& from) {
  pmu_visit visit;
  pmu_enter_interrupt(&visit, &sampling);
  const bool was_in_handler = (from.spsr & 1) != 0;
  const pmu_stack handlers{port_handler_stack, port_handler_stack + sizeof port_handler_stack};
  pmu_sampler_handle_interrupt(from.elr, from.x[30], from.x[29],
                               was_in_handler ? handlers : pmu_freertos_stack());
  pmu_leave(&visit);
}

}  // namespace

const std::uint32_t board_clock_rate = 1'000'000'000;

void board_start() {
  WRITE_REGISTER(cntp_tval_el0, sensor_period);
  WRITE_REGISTER(cntp_ctl_el0, 1);
  pmu_sampler_start(900'001);
}

void board_send() { store(gicr_ispendr0, 1U << radio); }

void board_ask_sensor() { store(gicr_ispendr0, 1U << sensor); }

void board_put(char c) { virt::put_character(c); }

void board_exit() {
  pmu_sampler_stop();
  pmu_sampler_print(board_put);
  virt::exit(0);
}

void board_interrupt(std::uint64_t id, const saved_registers* interrupted) {
  switch (id) {
    case overflow: return take_sample(*interrupted);
    case tick: return port_tick();
    case radio: return on_radio_interrupt();
    case sensor: WRITE_REGISTER(cntp_tval_el0, sensor_period); return on_sensor_interrupt();
    default: virt::exit(1);
  }
}

int virt::main() {
  store(gicd_ctlr, 0x32U);  // Affinity routing in both states, and Non-secure group 1.
  store(gicr_waker, 0U);
  store(gicr_igroupr0, ~0U);
  enable(overflow, 0x90);
  enable(sensor, 0xA0);
  enable(radio, 0xC0);
  enable(tick, 0xE0);
  WRITE_REGISTER(icc_sre_el3, 0xF);
  WRITE_REGISTER(icc_sre_el2, 0xF);
  WRITE_REGISTER(icc_pmr_el1, 0xFF);
  run_in(non_secure_el1, [] {
    WRITE_REGISTER(icc_sre_el1, 1);
    WRITE_REGISTER(icc_igrpen1_el1, 1);
    start_application();
  });
  return 1;
}
