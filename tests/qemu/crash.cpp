// An image that faults must say so and fail, not hang or pass.
#include "virt/virt.hpp"

int virt::main() {
  asm volatile("udf #0");
  return 0;
}
