// Runs `job` on a stack that is filled with a pattern, and prints how much of it was overwritten.
#include <cstdint>

#include "virt/virt.hpp"

extern "C" bool job();

namespace {

constexpr std::uint64_t pattern = 0xA5C3'5A3C'A5C3'5A3C;

volatile char last_character;
std::uintptr_t top;
bool succeeded;

}  // namespace

// Neither uses the stack.
extern "C" void work() { __asm__ volatile("nop"); }
extern "C" void put(char c) { last_character = c; }

int virt::main() {
  auto* word = reinterpret_cast<volatile std::uint64_t*>(virt_stack_begin);
  for (auto* one = word; one != reinterpret_cast<std::uint64_t*>(virt_stack_end); ++one) {
    *one = pattern;
  }
  run_in(non_secure_el1, [] {
    __asm__ volatile("mov %0, sp" : "=r"(top)::"memory", "x30");  // After the frame is made.
    succeeded = job();
  });
  while (*word == pattern) {
    ++word;
  }
  print(top - reinterpret_cast<std::uintptr_t>(word), "\n");
  return succeeded ? 0 : 1;
}
