#include "virt/generated/gic.hpp"
#include "virt/registers.hpp"
#include "virt/virt.hpp"

extern "C" [[noreturn]] void virt_unexpected_interrupt(std::uint64_t address);

namespace virt {
namespace {

constexpr unsigned pmu_interrupt = 23;
constexpr unsigned timer_interrupt = 27;

void (*current_handler)(std::uint64_t, std::uint64_t, std::uint64_t) = nullptr;
void (*address_handler)(std::uint64_t) = nullptr;
void (*timer_handler)() = nullptr;

void route_to_non_secure_el1(unsigned interrupt) {
  using gic::regs::distributor::ctlr;
  const auto own = gic::regs::redistributors::cpu_at(pmu::unchecked(core()));
  constexpr auto group = gic::regs::redistributors::cpu<0>.igroupr0;
  gic::distributor.write(ctlr.are_s(1_c), ctlr.are_ns(1_c), ctlr.enablegrp1ns(1_c));
  gic::redistributors.write(own.waker.processorsleep(0_c));
  gic::redistributors.write(own.igroupr0, pmu::value_of(group.group<pmu_interrupt>(1_c),
                                                        group.group<timer_interrupt>(1_c)));
  gic::redistributors.write(own.isenabler0.enable_at(pmu::unchecked(interrupt))(1_c));
  at_el3.write(icc_sre_el3.sre(1_c), icc_sre_el3.dfb(1_c), icc_sre_el3.dib(1_c),
               icc_sre_el3.enable(1_c));
  if (exists(non_secure_el2)) {
    at_el3.write(icc_sre_el2.sre(1_c), icc_sre_el2.dfb(1_c), icc_sre_el2.dib(1_c),
                 icc_sre_el2.enable(1_c));
  }
  at_el3.write(icc_pmr_el1.priority(0xFF_c));
}

void run_with(unsigned interrupt, void (*function)()) {
  route_to_non_secure_el1(interrupt);
  run_in(non_secure_el1, [function] {
    at_el1.write(icc_sre_el1.sre(1_c));
    at_el1.unsynchronized().write(icc_igrpen1_el1.enable(1_c));
    at_el1.execute(unmask_irq);
    function();
    at_el1.execute(mask_irq);
  });
}

/// The ERET that ends the handler serves as the ISB.
template <unsigned Interrupt>
void end() {
  at_el1.unsynchronized().write(icc_eoir1_el1.intid(pmu::constant<Interrupt>));
}

}  // namespace

void run_with_pmu_interrupt(void (*handler)(std::uint64_t), void (*function)()) {
  address_handler = handler;
  run_with_pmu_interrupt(
      [](std::uint64_t address, std::uint64_t, std::uint64_t) { address_handler(address); },
      function);
}

void run_with_pmu_interrupt(void (*handler)(std::uint64_t, std::uint64_t, std::uint64_t),
                            void (*function)()) {
  current_handler = handler;
  run_with(pmu_interrupt, function);
}

void run_with_timer_interrupt(void (*handler)(), void (*function)()) {
  timer_handler = handler;
  run_with(timer_interrupt, function);
}

extern "C" void virt_interrupt(std::uint64_t address, std::uint64_t link, std::uint64_t frame) {
  const std::uint64_t id = at_el1.read(icc_iar1_el1).bits();
  if (id == pmu_interrupt) {
    current_handler(address, link, frame);
    end<pmu_interrupt>();
  } else if (id == timer_interrupt) {
    end<timer_interrupt>();
    timer_handler();
  } else if (id != pmu::number_of(icc_iar1_el1.intid.spurious)) {
    virt_unexpected_interrupt(address);
  }
}

}  // namespace virt
