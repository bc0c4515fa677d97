// The expected bits are worked out by hand from tests/generated_cpp/chip.xml.
#include <doctest/doctest.h>

#include <array>
#include <cstring>
#include <random>
#include <type_traits>

#include <pmu/host/recorder.hpp>

#include "../generated_cpp/generated/chip.hpp"

namespace {

using namespace pmu::literals;
using namespace chip::regs::transfer;
using chip::transfer_t;
using pmu::status;
using raw = std::array<std::uint64_t, 4>;

raw raw_of(const transfer_t& transfer) {
  raw words{};
  std::memcpy(words.data(), &transfer, sizeof words);
  return words;
}

static_assert(sizeof(transfer_t) == 32);
static_assert(alignof(transfer_t) == 32);
static_assert(std::is_trivially_copyable_v<transfer_t>);

constexpr transfer_t fixed{target.address(0x4000'2004_c), control.length(64_c), control.own(1_c),
                           source.address(0x1'0000'0001_c), result.code(9_c)};
static_assert(fixed[target.address] == 0x4000'2004 && fixed[control].matches(control.width.word));

unsigned char buffer[8];
constexpr transfer_t ring[2] = {{source.address(buffer), next.address(&ring[1]), next.chained(1_c)},
                                {source.address(&buffer[3]), next.address(&ring[0])}};

constexpr auto computed = [] {
  std::array<transfer_t, 3> all{};
  for (unsigned i = 0; i < 2; ++i) {
    all[i] = {target.address(pmu::checked(0x1000 * (i + 1))), control.length(pmu::checked(i + 5))};
  }
  all[2] = {next.address(&ring[1])};
  return all;
}();

TEST_CASE("a layout holds its words in their places, and zeros between them") {
  CHECK(raw_of({}) == raw{});
  CHECK(raw_of(fixed) == raw{0x1'0000'0001, 0, 0x4000'2004'8001'0040, 0x9000'0000});
  CHECK(raw_of({tag.value(7_c)}) == raw{0, 0, 0x1'0000, 0x7'0000});
  CHECK(raw_of(computed[1]) == raw{0, 0, 0x2000'0001'0006, 0});
}

TEST_CASE("a constant points at a buffer and at other constants") {
  CHECK(ring[0].read(source.address) == pmu::address_of(buffer));
  CHECK(ring[1].read(source.address) == pmu::address_of(buffer) + 3);
  CHECK(raw_of(ring[0])[1] == pmu::address_of(&ring[1]) + 1);
  CHECK(ring[0].read(next.address) == pmu::address_of(&ring[1]));
  CHECK(raw_of(ring[1])[1] == pmu::address_of(&ring[0]));
  CHECK(raw_of(computed[2])[1] == pmu::address_of(&ring[1]));
}

TEST_CASE("a store reaches one word, and a read sees what a device stored") {
  transfer_t transfer = fixed;
  transfer.modify(control.own(0_c));
  transfer.write(tag.value(5_c));
  CHECK(raw_of(transfer) == raw{0x1'0000'0001, 0, 0x4000'2004'0001'0040, 0x5'0000});
  transfer.write(control.own(1_c));
  CHECK(transfer[control].bits() == 0x8001'0000);
  CHECK(transfer.wait_until(control.own(0_c), 3U) == status::timed_out);

  const auto device = [&] {
    const raw done{0, 0, 0x4000'0011, 0};
    std::memcpy(static_cast<void*>(&transfer), done.data(), sizeof done);
    return false;
  };
  CHECK(transfer.wait_until(control.own(0_c), device) == status::ok);
  const auto [failed, length] = transfer.read(control.failed, control.length);
  CHECK(failed == 1);
  CHECK(length == 0x11);
}

TEST_CASE("a run-time address is stored only if it is aligned and in range") {
  std::mt19937_64 random{25};  // NOLINT(cert-msc32-c,cert-msc51-cpp): a test must repeat.
  for (int i = 0; i < 2000; ++i) {
    const std::uint64_t address = random() >> (28 + (i % 8));
    const bool is_good = address % 4 == 0 && address < 0x1'0000'0000;
    transfer_t transfer = fixed;
    REQUIRE(transfer.write(target.address(pmu::checked(address))) ==
            (is_good ? status::ok : status::value_does_not_fit));
    REQUIRE(transfer.read(target.address) == (is_good ? address : 0x4000'2004));
    transfer.write(target.address(pmu::truncated(address)));
    REQUIRE(transfer[target].bits() == address % 0x1'0000'0000 / 4 * 4);
  }
  transfer_t transfer;
  CHECK(transfer.write(next.address(pmu::checked(-32))) == status::value_does_not_fit);
}

TEST_CASE("a pointer is checked, and is a device's address while a recorder exists") {
  const pmu::host::recorder log;
  alignas(4) unsigned char data[8] = {};
  transfer_t transfer;
  CHECK(transfer.write(target.address(&data[1])) == status::value_does_not_fit);
  CHECK(transfer.write(target.address(&data[4])) == status::ok);
  CHECK(log.memory_at<unsigned char>(transfer.read(target.address)) == &data[4]);
  transfer = {source.address(&data[2])};
  CHECK(log.memory_at<unsigned char>(transfer.read(source.address)) == &data[2]);
}

}  // namespace
