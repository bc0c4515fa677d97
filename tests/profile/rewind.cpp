// The visit that puts a counter back to its origin counts the same as any other.
#include <cstdint>

#include <pmu/profiler.hpp>

#include "check.hpp"

namespace {

using namespace pmu;

constexpr unit cpu{cortex_a53, sysreg(el1)};
constexpr auto retired = event::inst_retired;
constexpr auto basic = plan(cortex_a53, everywhere, retired, event::cpu_cycles);

profiler profile{cpu, basic};
region outer{basic, "outer"}, inner{basic, "inner"};

[[gnu::noinline]] void visit_inner() {
  const auto visit = profile.enter(inner);
  NOPS(30);
}

/// The counter passes its limit while `outer` is open.
[[gnu::noinline]] void visit_outer(std::uint64_t skipped) {
  const auto visit = profile.enter(outer);
  cpu.preload(counter<0>, truncated(cpu.read(counter<0>) + skipped));
  visit_inner();
}

}  // namespace

int virt::main() {
  run_in(non_secure_el1, [] {
    constexpr std::uint64_t skipped = 1U << 30;
    cpu.reset_all();
    check::that(profile.start() == status::ok);
    visit_outer(0);
    visit_outer(0);
    visit_outer(skipped);
    check::that(cpu.read(counter<0>) < skipped);
    check::that(inner.total()[retired].valid());
    const std::uint64_t least = inner.minimum()[retired].value();
    // At -O0 a few instructions of the caller's are in the count.
    const bool is_marked = inner.total()[retired].has(caveat::uncalibrated);
    check::that(is_marked ? least >= 30 && least < 50 : least == 30);
    check::equal(inner.maximum()[retired].value(), least);
    check::equal(outer.maximum()[retired].value(), outer.minimum()[retired].value() + skipped);
  });
  return check::verdict();
}
