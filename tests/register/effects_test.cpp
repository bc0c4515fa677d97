// What an access changes, on a recorder. Expected values are worked out from effects.svd.
#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

#include <effects.hpp>
#include <pmu/setup.hpp>

#include "support/recording.hpp"

namespace {

using namespace pmu::literals;
using namespace effects::regs::unit;

struct rig {
  pmu::host::recorder log;
  decltype(log.attach(effects::unit)) port = log.attach(effects::unit);

  std::uint32_t held() { return log.peek(port, flags).bits(); }
};

[[gnu::noinline]] pmu::value<flags_t> running(pmu::value<flags_t> before) {
  return before.with(flags.run(1_c));
}

template <class Unit>
pmu::status copy(const Unit& engine, const void* from, void* to, unsigned bytes) {
  if (engine.write(source.value(pmu::checked(pmu::address_of(from)))) != pmu::status::ok ||
      engine.write(target.value(pmu::checked(pmu::address_of(to)))) != pmu::status::ok) {
    return pmu::status::value_does_not_fit;
  }
  return engine.write(count.value(pmu::checked(bytes)));
}

}  // namespace

TEST_CASE_FIXTURE(rig, "each written bit acts as the description says") {
  // By what was held, and then by what is written.
  const std::array<std::array<std::uint32_t, 2>, 2> expected{
      {{0b11'0000, 0b00'0110}, {0b01'0111, 0b11'1010}}};
  for (const unsigned before : {0U, 1U}) {
    for (const unsigned written : {0U, 1U}) {
      log.preset(port, pmu::value{flags, before * 0x3F});
      port.write(pmu::value{flags, written * 0x3F});
      CHECK(held() == expected.at(before).at(written));
    }
  }
}

TEST_CASE_FIXTURE(rig, "no way to change one field changes a flag or gives a command") {
  log.on_write(port, flags, [](auto written) { CHECK(written[flags.go] == 0); });
  for (std::uint32_t before = 0; before < 0x80; ++before) {
    const auto check = [&](auto change) {
      log.preset(port, pmu::value{flags, before});
      change();
      REQUIRE(held() == (before | 0x80));
    };
    check([&] { port.write(flags.run(1_c)); });
    check([&] { port.modify(flags.run(1_c)); });
    check([&] { port.toggle(flags.run); });
    check([&] { port.write(pmu::value_of(flags.run(1_c))); });
    check([&] { port.write(port.read(flags).with(flags.run(1_c))); });
    check([&] { port.write(running(port.read(flags))); });
    check([&] { pmu::apply(pmu::setup(pmu::step::modify(effects::unit, flags.run(1_c))), log); });
  }
}

TEST_CASE_FIXTURE(rig,
                  "a value that was read keeps its flags to look at, and acts on those named") {
  log.preset(port, pmu::value{flags, 0x7F});
  const auto seen = running(port.read(flags));
  CHECK(seen.bits() == 0xFF);
  port.write(seen.with(flags.one_clears(1_c)).with(flags.zero_toggles(0_c)));
  CHECK(held() == 0b1101'1110);
  log.take();
  port.write(seen.with(flags.go(1_c)));
  CHECK(log.take() == trace{"str32 FLAGS 0xF8"});
}

TEST_CASE_FIXTURE(rig, "acknowledging what was seen leaves a flag that rose since") {
  log.preset(port, flags.zero_clears(1_c));
  const auto seen = port.read(flags);
  log.preset(port, flags.one_clears(1_c));
  port.write(seen.with_raised_flags());
  CHECK(held() == 1);

  log.preset(port, pending.value(5_c));
  const auto raised = port.read(pending);
  log.preset(port, pending.value(7_c));
  port.write(raised.with_raised_flags());
  CHECK(port.read(pending.value) == 2);
}

TEST_CASE_FIXTURE(rig, "any write may act, only the first may count, and a read may act") {
  log.preset(port, others.cleared(1_c));
  port.write(others.cleared(1_c), others.set(0_c), others.once(5_c));
  port.write(port.read(others).with(others.cleared(1_c), others.set(0_c)).with(others.once(9_c)));
  CHECK(port.read(others).bits() == 0x52);

  log.preset(port, pmu::value{reads, 0b01'01'01'01});
  CHECK(port.read(reads).bits() == 0b01'01'01'01);
  CHECK(port.read(reads).bits() == 0b01'01'11'00);
}

TEST_CASE_FIXTURE(rig, "a field whose every number has a name takes any, and a label is traced") {
  port.write(gateout.open(pmu::truncated(3)));
  port.toggle(gatein.open);
  CHECK(log.take() == trace{"str32 GATEOUT 0x1", "ldr32 GATEIN", "str32 GATEIN 0x1"});
}

TEST_CASE_FIXTURE(rig, "a hook plays a DMA engine with addresses of 32 bits") {
  log.on_write(port, count, [&](auto written) {
    std::memcpy(log.memory_at(log.peek(port, target).bits()),
                log.memory_at(log.peek(port, source).bits()), written.bits());
  });
  static constexpr std::array<char, 6> constant{"hello"};
  alignas(64) std::array<char, 6> local{};
  std::vector<char> heap(6);
  CHECK(copy(port, constant.data(), local.data(), 6) == pmu::status::ok);
  {
    const pmu::host::recorder another;
    CHECK(copy(port, &local[1], heap.data(), 5) == pmu::status::ok);
  }
  CHECK(std::string{heap.data()} == "ello");
  CHECK(pmu::address_of(&local[4]) == pmu::address_of(local.data()) + 4);
  CHECK(pmu::address_of(local.data()) % 64 == 0);
  CHECK(log.memory_at<char>(pmu::address_of(heap.data()) + 2) == &heap[2]);
  if constexpr (sizeof(void*) > 4) {
    CHECK_THROWS_AS(static_cast<void>(log.memory_at(0)), pmu::host::bus_error);
  }
}

TEST_CASE("without a recorder, a buffer's address is its own") {
  const int buffer = 0;
  static_cast<void>(pmu::host::recorder{});
  CHECK(pmu::address_of(&buffer) == reinterpret_cast<std::uintptr_t>(&buffer));
}

TEST_CASE_FIXTURE(rig, "a recorder invents no reset value for elements that differ in it") {
  CHECK_THROWS_WITH(static_cast<void>(port.read(slew<1>)),
                    "SLEW1 has no single reset value, so preset it before it is read.");
  log.preset(port, slew<1>.value(0x21_c));
  CHECK(port.read(slew<1>.value) == 0x21);
  port.write(slew<0>.value(7_c));
  CHECK(port.read(slew<0>.value) == 7);
}
