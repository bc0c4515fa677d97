// The other images rely on really being where the runtime says that they are.
#include "check.hpp"

namespace {

constexpr unsigned class_undefined = 0x00;
constexpr unsigned class_system_register = 0x18;
constexpr unsigned class_data_abort_from_below = 0x24;
constexpr unsigned class_data_abort = 0x25;
constexpr std::uint64_t mdcr_trap_pmu = 1U << 6;  // TPM

std::uint64_t current_level() {
  std::uint64_t value = 0;
  asm volatile("mrs %0, currentel" : "=r"(value));
  return value >> 2;
}

void read_pmcr() { asm volatile("mrs x0, pmcr_el0" : : : "x0"); }

// The virt machine shows this RAM to Secure accesses only.
void read_secure_ram() { asm volatile("ldr w0, [%0]" : : "r"(0x0E00'0000UL) : "x0"); }

void check_level(const virt::context& where) {
  std::uint64_t level = 0;
  const virt::outcome result = virt::try_in(where, [&] { level = current_level(); });
  check::equal(level, where.level);
  check::equal(result.trapped(), where.level == 0);  // EL0 cannot ask.
}

void check_security_state(const virt::context& where) {
  const virt::outcome result = virt::try_in(where, read_secure_ram);
  if (check::equal(result.trapped(), !where.secure) && result.trapped()) {
    check::equal(result.exception_class(),
                 where.level == 0 ? class_data_abort_from_below : class_data_abort);
  }
}

void check_trap(const virt::context& where, void (*function)(), unsigned exception_class) {
  const virt::outcome result = virt::try_in(where, function);
  check::that(result.trapped());
  check::equal(result.exception_class(), exception_class);
}

}  // namespace

int virt::main() {
  for (const context& where : contexts) {
    check_level(where);
    check_security_state(where);
    check_trap(where, [] { asm volatile("udf #0"); }, class_undefined);
  }

  check_trap(non_secure_el0, read_pmcr, class_system_register);  // Taken to EL1.
  check::that(!try_in(non_secure_el1, read_pmcr).trapped());
  asm volatile("msr mdcr_el3, %0" : : "r"(mdcr_trap_pmu));
  check_trap(non_secure_el1, read_pmcr, class_system_register);  // Taken to EL3.
  asm volatile("msr mdcr_el2, %0" : : "r"(mdcr_trap_pmu));
  check_trap(non_secure_el1, read_pmcr, class_system_register);  // Taken to EL2.

  return check::verdict();
}
