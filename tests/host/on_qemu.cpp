// Runs the random programs, and prints a line for each step: a value, or how it trapped.
#include <pmu/bus/sysreg.hpp>

#include "program.hpp"
#include "virt/virt.hpp"

namespace {

namespace regs = pmu::regs;

constexpr auto bus = pmu::sysreg(pmu::el3);

// With -icount, two reads around n instructions differ by n + 1.
std::uint64_t spin() {
  std::uint64_t cycles = 0;
  asm volatile("mrs x1, pmccntr_el0\n.rept %c1\nnop\n.endr\nmrs %0, pmccntr_el0\nsub %0, %0, x1"
               : "=r"(cycles)
               : "n"(program::spin_cycles - 1)
               : "x1");
  return cycles;
}

std::uint64_t perform(const program::step& one) {
  using cycles = regs::pmccntr_el0_t::Layout;
  if (one.does == program::action::spin) {
    return spin();
  }
  if (one.does == program::action::wrap) {
    bus.store<cycles>(one.value);
    spin();
    bus.store<cycles>(0);
    return 0;
  }
  return program::access(bus, one);
}

// On a machine with EL2, QEMU stops the event counters while SCR_EL3.NS is clear, and zeroes those
// that setting it restarts. So after a Secure visit it is set again, with the counters off.
void leave_secure_state_again() {
  using enables = regs::pmcntenset_el0_t::Layout;
  std::uint64_t non_secure = 0;
  asm volatile("mrs %0, scr_el3" : "=r"(non_secure));
  asm volatile("msr scr_el3, %0; isb" : : "r"(non_secure & ~std::uint64_t{1}));
  const std::uint64_t saved = bus.load<enables>();
  bus.store<regs::pmcntenclr_el0_t::Layout>(saved);
  asm volatile("msr scr_el3, %0; isb" : : "r"(non_secure));
  bus.store<enables>(saved);
}

// The level that took a trap is the one whose syndrome register was written.
unsigned take_trap_level(bool has_el2) {
  std::uint64_t at_el1 = 0;
  std::uint64_t at_el2 = 0;
  asm volatile("mrs %0, esr_el1; msr esr_el1, xzr" : "=r"(at_el1));
  if (has_el2) {
    asm volatile("mrs %0, esr_el2; msr esr_el2, xzr" : "=r"(at_el2));
  }
  if (at_el1 != 0) {
    return 1;
  }
  return at_el2 != 0 ? 2 : 3;
}

}  // namespace

int virt::main() {
  using version = pmu::detail::row<regs::id_aa64dfr0_el1_t::pmuver>;
  const program::machine on{exists(non_secure_el2),
                            version::from(bus.load<regs::id_aa64dfr0_el1_t::Layout>()) >=
                                pmu::number_of(regs::id_aa64dfr0_el1.pmuver.p5)};
  const auto run = [&](const program::step& one) {
    std::uint64_t result = 0;
    const outcome end =
        try_in(contexts[static_cast<unsigned>(one.where)], [&] { result = perform(one); });
    if (on.has_el2 && one.where <= program::place::secure_el1) {
      leave_secure_state_again();
    }
    const unsigned level = take_trap_level(on.has_el2);
    if (end.trapped()) {
      print(end.exception_class() == 0 ? "undefined" : "trap", level, "\n");
    } else {
      print(result, "\n");
    }
  };
  for (unsigned seed = 0; seed < program::seeds; ++seed) {
    program::writer{on, seed, run}.write_all();
  }
  return 0;
}
