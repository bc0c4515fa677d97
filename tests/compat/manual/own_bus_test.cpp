// The manual's own bus, which has only the members that release 1.0 asked for, at work.
#include <doctest/doctest.h>

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include <pmu/measure.hpp>

#include "../devices/generated/v1_chip.hpp"
#include "architecture.cpp"

namespace {

using namespace pmu::literals;
using writes = std::vector<std::pair<std::uint64_t, std::uint32_t>>;

std::map<std::uint64_t, std::uint32_t> memory;
writes written;

/// The same members, for system registers. The key is CRn, CRm and op2, as hexadecimal digits.
struct system_bus {
  static constexpr pmu::route path{false, 1};

  template <class Layout>
  static constexpr unsigned key =
      Layout::system.crn << 8 | Layout::system.crm << 4 | Layout::system.op2;

  template <class Layout>
  std::uint64_t load() const { return probe_read(key<Layout>); }
  template <class Layout>
  void store(std::uint64_t bits) const { probe_write(key<Layout>, static_cast<std::uint32_t>(bits)); }
  template <class Layout, std::uint64_t Bits>
  void store() const { store<Layout>(Bits); }
  void synchronize() const {}
};

}  // namespace

std::uint32_t probe_read(std::uint64_t address) { return memory[address]; }

void probe_write(std::uint64_t address, std::uint32_t bits) {
  memory[address] = bits;
  written.emplace_back(address, bits);
}

TEST_CASE("a user's memory-mapped bus serves a unit") {
  written.clear();
  CHECK(watch_core0(3) == pmu::status::ok);
  CHECK(watch_core0(6) == pmu::status::no_such_counter);
  CHECK(written == writes{{0x9003'040C, 0xF800'0008}});

  const pmu::unit target{pmu::cortex_a53, probe_bus{0x1000}};
  target.start(pmu::counter<1>);
  CHECK(memory[0x1C00] == 2);
  target.stop(pmu::counter<1>);
  CHECK(memory[0x1C20] == 2);
  target.preload(pmu::counter<1>, 77_c);
  CHECK(memory[0x1008] == 77);
  CHECK(target.read(pmu::counter<1>) == 77);
  memory[0x10F8] = 5;
  memory[0x10FC] = 1;
  CHECK(target.read(pmu::cycle_counter) == 0x1'0000'0005);
}

TEST_CASE("a user's memory-mapped bus serves a generated peripheral") {
  constexpr auto control = v1_chip::regs::timer::control;
  const auto timer = v1_chip::timer.on(probe_bus{0x8000});
  written.clear();
  timer.write(control.clock.slow, control.divider(2_c), control.edge.rising);
  timer.modify(control.divider(3_c));
  CHECK(written == writes{{0x8000, 0x2201}, {0x8000, 0x2301}});
  CHECK(timer.read(control.divider) == 3);
}

TEST_CASE("a user's system-register bus serves a unit, and a measurement compiles on it") {
  const pmu::unit cpu{pmu::cortex_a53, system_bus{}};
  written.clear();
  cpu.configure(pmu::counter<2>, pmu::event::l1d_cache_refill, pmu::non_secure & pmu::el0);
  CHECK(written == writes{{0xEC2, 0xD000'0003}});
  memory[0xE82] = 42;
  CHECK(cpu.read(pmu::counter<2>) == 42);

  // Plain memory does not count, so nothing is asked of the result.
  [[maybe_unused]] const auto compiles = [&] {
    return pmu::measure(cpu, pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::metric::ipc), [] {});
  };
}
