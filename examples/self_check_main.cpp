// Runs the self-check under QEMU, at Non-secure EL1.
#include "self_check.h"
#include "virt/virt.hpp"

int virt::main() {
  int failed = 0;
  run_in(non_secure_el1, [&] { failed = pmu_self_check(put_character); });
  return failed;
}
