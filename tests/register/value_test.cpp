// The register core, on a made-up peripheral that has every kind of field.
#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <random>
#include <string>

#include <pmu/bus/mmio.hpp>
#include <pmu/register/enumerator.hpp>
#include <pmu/register/peripheral.hpp>
#include <pmu/register/walk.hpp>

#include "support/recording.hpp"

namespace {

using namespace pmu::literals;
using pmu::describe::field;

struct Block : pmu::describe::block<Block> {};

using trait = pmu::describe::field_traits;

/// A row and a memory view as pmu-gen packs them. `name` is where the field's name begins.
constexpr std::uint64_t row(std::uint64_t name, std::uint64_t lsb, std::uint64_t width,
                            std::uint64_t traits) {
  namespace in_row = pmu::describe::in_row;
  return lsb | width << in_row::width | traits << in_row::traits | name << in_row::name;
}
constexpr std::uint64_t in_memory(std::uint64_t bits) {
  return bits | bits << pmu::describe::in_views::memory_bits;
}

struct control_t {
  struct Layout : pmu::describe::layout<Block, Layout, 8> {
    // Bit 31 is reserved and resets to 1. The reset value of `speed` is unknown.
    static constexpr Packed packed{
        "CONTROL\0on\0speed\0done\0error\0alive\0busy\0kick\0level",
        in_memory(32),
        4,
        0x8001'0F51,
        0xFFFF'FF0F,
        {
            row(8, 0, 1, trait::read_write),                       // on
            row(11, 4, 4, trait::read_write),                      // speed
            row(17, 8, 1, trait::read_write | trait::one_acts),    // done
            row(22, 9, 1, trait::read_write | trait::one_acts),    // error
            row(28, 10, 1, trait::read_write | trait::zero_acts),  // alive
            row(34, 11, 1, trait::read_only),                      // busy
            row(39, 12, 1, trait::write_only),                     // kick
            row(44, 16, 8, trait::read_write),                     // level
        }};
  };
  static constexpr field<control_t, 0> on{};
  struct speed_t : field<control_t, 1> {
    static constexpr pmu::describe::enumerator<control_t, 1, 9> fast{};
  };
  static constexpr speed_t speed{};
  static constexpr field<control_t, 2> done{};
  static constexpr field<control_t, 4> alive{};
  static constexpr field<control_t, 5> busy{};
  static constexpr field<control_t, 7> level{};
};
constexpr control_t control{};

template <unsigned Bits, std::uint64_t Offset>
struct plain_t {
  struct Layout : pmu::describe::layout<Block, Layout, 1> {
    static constexpr typename Layout::Packed packed{
        "PLAIN\0all", in_memory(Bits), Offset, 0, 0, {row(6, 0, Bits, trait::read_write)}};
  };
  static constexpr field<plain_t, 0> all{};
};

using device = pmu::peripheral<Block, pmu::mmio_bus>;

static_assert(decltype(0_c)::value == 0);
static_assert(decltype(1'000_c)::value == 1000);
static_assert(decltype(0xaB_c)::value == 171);
static_assert(decltype(0B101_c)::value == 5);
static_assert(decltype(017_c)::value == 15);
static_assert(decltype(18446744073709551615_c)::value == UINT64_MAX);

constexpr auto setup = control.speed.fast | control.level(0x7F_c);
constexpr auto stored = pmu::value_of(setup);
static_assert(std::is_empty_v<decltype(setup)>);
static_assert(stored.bits() == 0x807F'0491);
static_assert(stored[control.level] == 0x7F);
static_assert(stored.matches(control.speed.fast, control.busy(0_c)));
static_assert(!stored.matches(control.speed(8_c)));
static_assert(stored.with(control.on(0_c)) == pmu::value{control, 0x807F'0490});
static_assert(stored.with(control.on(0_c)) != stored);

}  // namespace

TEST_CASE("write never reads, and gives each unnamed field its harmless value") {
  pmu::host::recorder log;
  device::on(log.mmio()).write(control.level(2_c));
  CHECK(log.take() == trace{"str32 CONTROL 0x80020401"});
}

TEST_CASE("modify keeps ordinary fields and leaves pending flags pending") {
  pmu::host::recorder log;
  log.preset("CONTROL", 0x00AB'1351);
  device::on(log.mmio()).modify(control.on(0_c));
  CHECK(log.take() == trace{"ldr32 CONTROL", "str32 CONTROL 0xAB0450"});

  log.preset("CONTROL", 0x0000'0300);
  device::on(log.mmio()).modify(control.done(1_c), control.alive(0_c));
  CHECK(log.take() == trace{"ldr32 CONTROL", "str32 CONTROL 0x100"});
}

TEST_CASE("a value is written whole, but for its read-only fields") {
  pmu::host::recorder log;
  device::on(log.mmio()).write(pmu::value{control, 0xFFFF'FFFF});
  CHECK(log.take() == trace{"str32 CONTROL 0xFFFFF7FF"});
}

TEST_CASE("a checked value that does not fit makes no access") {
  pmu::host::recorder log;
  const auto chip = device::on(log.mmio());
  CHECK(chip.write(control.speed(pmu::checked(16))) == pmu::status::value_does_not_fit);
  CHECK(chip.write(control.speed(pmu::checked(-1))) == pmu::status::value_does_not_fit);
  CHECK(chip.modify(control.on(pmu::checked(true)), control.level(pmu::checked(1ULL << 48))) ==
        pmu::status::value_does_not_fit);
  CHECK(device{pmu::mmio(8U)}.write(plain_t<64, 0>::all(pmu::checked(-1))) ==
        pmu::status::value_does_not_fit);
  CHECK(log.take().empty());
  CHECK(chip.modify(control.speed(pmu::checked(15)), control.on(1_c)) == pmu::status::ok);
  CHECK(log.take() == trace{"ldr32 CONTROL", "str32 CONTROL 0x4F1"});
}

TEST_CASE("a run-time value never reaches another field") {
  std::mt19937_64 random{1};
  std::array<std::uint32_t, 2> memory{};
  const device chip{pmu::mmio(memory.data())};
  for (int round = 0; round < 1000; ++round) {
    const auto before = static_cast<std::uint32_t>(random());
    const std::uint64_t number = random() >> (random() % 64);
    memory[1] = before;
    chip.modify(control.speed(pmu::truncated(number)));
    REQUIRE((memory[1] & 0xFFFF'E00F) == (before & 0xFFFF'E00F));
    REQUIRE(chip.read(control.speed) == number % 16);
    REQUIRE((chip.write(control.level(pmu::checked(number))) == pmu::status::ok) == (number < 256));
  }
}

TEST_CASE("an access has the register's width, whatever the field's") {
  std::array<std::uint64_t, 3> memory{~0ULL, 0, ~0ULL};
  const device chip{pmu::mmio(memory.data())};
  chip.write(plain_t<8, 1>::all(0_c));
  chip.write(plain_t<16, 2>::all(0x1234_c));
  chip.write(control.level(0x55_c));
  chip.write(plain_t<64, 8>::all(0xFFFF'FFFF'FFFF'FFFE_c));
  CHECK(memory[0] == 0x8055'0401'1234'00FF);
  CHECK(memory[1] == 0xFFFF'FFFF'FFFF'FFFE);
  CHECK(memory[2] == ~0ULL);
  CHECK(chip.read(plain_t<16, 2>::all) == 0x1234);
}

TEST_CASE("any value can be printed and compared field by field") {
  std::string text;
  pmu::for_each_field(stored, [&](const char* name, std::uint64_t number) {
    text += name + ("=" + std::to_string(number)) + " ";
  });
  CHECK(text == "on=1 speed=9 done=0 error=0 alive=1 busy=0 kick=0 level=127 ");

  text.clear();
  pmu::for_each_difference(stored, stored.with(control.speed(2_c)),
                           [&](const char* name, std::uint64_t a, std::uint64_t b) {
                             text += name + (" " + std::to_string(a)) + " " + std::to_string(b);
                           });
  CHECK(text == "speed 9 2");
}
