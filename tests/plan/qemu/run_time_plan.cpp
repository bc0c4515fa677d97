// Plans from text, on an emulated core whose instruction count is exact.
#include <pmu/run_time_plan.hpp>

#include "check.hpp"

namespace {

using namespace pmu;

constexpr unit cpu{cortex_a53, sysreg(el3)};

[[gnu::noinline]] auto parsed(const char* text) {
  return parse_plan(cortex_a53, everywhere, pin(text));
}

/// The bytes of stack that parsing writes to, found by filling it first.
[[gnu::noinline]] std::uint64_t stack_of_parsing() {
  constexpr std::uint64_t filling = 0x5A5A'A5A5'5A5A'A5A5;
  constexpr unsigned words = 1536;
  volatile std::uint64_t* top = nullptr;
  __asm__ volatile("mov %0, sp" : "=r"(top));
  volatile std::uint64_t* deepest = top - words;
  for (unsigned i = 0; i < words; ++i) {
    deepest[i] = filling;
  }
  const status outcome = parsed("ipc,branches:k,frontend_stall_share").outcome();
  while (*deepest == filling) {
    ++deepest;
  }
  check::that(outcome == status::ok);
  return static_cast<std::uint64_t>(top - deepest) * sizeof(filling);
}

}  // namespace

int virt::main() {
  const auto two_passes = parsed("r1,r2,r3,r4,r5,r6,instructions,instructions:u,cycles\r\n");
  check::equal(two_passes.passes(), 2);
  const auto result = measure(cpu, two_passes, [] { NOPS(37); });
  check::equal(result["instructions"].value(), 37);
  check::equal(result[event::cpu_cycles].value(), 37);
  check::that(result[7].valid() && result[7].value() == 0);
  check::equal(measure(cpu, two_passes, [] { NOPS(1000); })[6].value(), 1000);

  decltype(two_passes)::results scoped;
  {
    const scope measuring{cpu, parsed("ipc"), scoped};
    NOPS(123);
  }
  check::equal(scoped["instructions"].value(), 123);

  const std::uint64_t stack = stack_of_parsing();
  print("stack ", stack, ", plan ", sizeof(two_passes), ", results ", sizeof(result), "\n");
  check::that(stack <= 5000);
  return check::verdict();
}
