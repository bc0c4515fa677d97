// Runs both halves of every pair under QEMU, on the same inputs and from the same state. The
// library must leave the same state, and retire no more instructions by the PMU's own count.
#include <cstdint>

#include "pairs/by_hand.hpp"
#include "pairs/pair.hpp"
#include "virt/virt.hpp"

extern "C" const pair __start_pairs[], __stop_pairs[];

namespace {

// Index 5 is left out, since that counter does the measuring.
constexpr std::uint64_t inputs[] = {0, 1, 2, 3, 4, 6, 0x1E, 0x411, 0xC0000000, 0xD0000000};

std::uint64_t memory[512];

// clang-format off
#define EACH_REGISTER(DO)                                                                        \
  DO(pmevtyper0_el0) DO(pmevtyper1_el0) DO(pmevtyper2_el0) DO(pmevtyper3_el0) DO(pmevtyper4_el0) \
  DO(pmevcntr0_el0) DO(pmevcntr1_el0) DO(pmevcntr2_el0) DO(pmevcntr3_el0) DO(pmevcntr4_el0)      \
  DO(pmccfiltr_el0) DO(pmselr_el0) DO(pmovsset_el0)
// clang-format on

// Between them the inputs find a total running, stopped and resumed, with and without a pending
// wrap.
void prepare(std::uint64_t input) {
  WRITE_SYSREG(pmcr_el0, 0x44UL);
  WRITE_SYSREG(pmcntenclr_el0, 0x8000001FUL);
  WRITE_SYSREG(pmovsclr_el0, 0x8000003FUL);
  std::uint64_t filler = 1;
#define FILL(name) WRITE_SYSREG(name, filler++);
  EACH_REGISTER(FILL)
  WRITE_SYSREG(pmintenclr_el1, 0x8000003FUL);
  WRITE_SYSREG(pmintenset_el1, (input & 3) == 1 ? 0UL : 4UL);
  WRITE_SYSREG(pmovsclr_el0, input & 4);
  for (std::uint64_t& word : memory) {
    word = 0x5A5A'5A00'A5A5'A5A5 | (input & 1) << 32;  // A bool at offset 4 must be 0 or 1.
  }
  ISB();
}

std::uint64_t fingerprint(std::uint64_t result) {
  std::uint64_t hash = result;
  const auto mix = [&hash](std::uint64_t word) { hash = (hash * 0x100'0000'01B3) + word; };
#define MIX(name) mix(READ_SYSREG(name));
  EACH_REGISTER(MIX)
  MIX(pmcr_el0)
  MIX(pmintenset_el1)
  MIX(pmcntenset_el0)
  for (const std::uint64_t word : memory) {
    mix(word);
  }
  return hash;
}

struct outcome {
  std::uint64_t instructions;
  std::uint64_t state;
  bool refused;
};

[[gnu::noinline]] outcome run(const pair& entry, void (*function)(), std::uint64_t input) {
  prepare(input);
  const auto address = reinterpret_cast<std::uintptr_t>(memory);
  register std::uint64_t x0 asm("x0") =
      entry.given == arguments::memory_and_number ? address : input;
  register std::uint64_t x1 asm("x1") =
      entry.given == arguments::number_and_memory ? address : input;
  register std::uint64_t x2 asm("x2") = input | 3;
  register std::uint64_t x3 asm("x3") = 7 * input;
  std::uint64_t before = 0;
  std::uint64_t after = 0;
  asm volatile("mrs %0, pmevcntr5_el0; blr %[function]; mrs %1, pmevcntr5_el0"
               : "=&r"(before), "=r"(after), "+r"(x0), "+r"(x1), "+r"(x2), "+r"(x3)
               : [function] "r"(function)
               : "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15",
                 "x16", "x17", "x18", "x30", "cc", "memory");
  const std::uint64_t result =
      entry.result_bytes == 8 ? x0 : x0 % (1ULL << (8 * entry.result_bytes));
  constexpr unsigned read_and_call = 2;
  return {after - before - read_and_call, fingerprint(result), entry.can_refuse && result != 0};
}

bool compare(const pair& entry) {
  std::uint64_t library_most = 0;
  std::uint64_t by_hand_most = 0;
  bool slower = false;
  bool different = false;
  for (const std::uint64_t input : inputs) {
    const outcome library = run(entry, entry.library, input);
    const outcome by_hand = run(entry, entry.by_hand, input);
    // Where the library is shorter, it does a little of the work before it finds the input wrong.
    const unsigned allowance = entry.excess + (by_hand.refused ? 2 : 0);
    slower |=
        library.instructions > by_hand.instructions + allowance || by_hand.instructions > 1000;
    different |= library.state != by_hand.state;
    library_most = library.instructions > library_most ? library.instructions : library_most;
    by_hand_most = by_hand.instructions > by_hand_most ? by_hand.instructions : by_hand_most;
  }
  virt::print(entry.name, " ", library_most, " ", by_hand_most, slower ? " slower" : "",
              different ? " different" : "", "\n");
  return !slower && !different;
}

}  // namespace

int virt::main() {
  // Counter 5 is reserved for EL2 (HPMN = 5, HPME = 1), so a pair cannot stop it through
  // PMCR_EL0.E.
  WRITE_SYSREG(mdcr_el2, 0x85UL);
  WRITE_SYSREG(pmevtyper5_el0, 0x08000008UL);
  WRITE_SYSREG(pmcntenset_el0, 0x20UL);

  unsigned failed = 0;
  for (const pair* entry = __start_pairs; entry != __stop_pairs; ++entry) {
    failed += entry->given == arguments::not_runnable || compare(*entry) ? 0U : 1U;
  }
  return failed == 0 ? 0 : 1;
}
