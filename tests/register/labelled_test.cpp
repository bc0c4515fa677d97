// Arrays that are numbered downwards or by letter, and named values that fields share.
#include <doctest/doctest.h>

#include <pmu/host/recorder.hpp>

#include "memory.hpp"

using namespace pmu::literals;
using namespace chip::regs;
using pmu::status;

namespace {

using pull = pmu::enum_of<mux::pads_t::rx>;
static_assert(std::is_same_v<pull, pmu::enum_of<mux::pads_t::tx>>);
static_assert(std::is_same_v<pull, pmu::enum_of<mux::pads_t::pinb>>);
static_assert(std::is_same_v<pull, pmu::enum_of<pad::config_t::pull>>);
// It could hold a number that does not fit the others.
static_assert(!std::is_same_v<pull, pmu::enum_of<mux::pads_t::wide>>);

}  // namespace

TEST_CASE("an array that runs downwards is indexed by its own numbers") {
  memory real;
  const auto unit = real.as(chip::mux);
  for (int level = -2; level < 7; ++level) {
    real.at(0) = 0;
    const bool exists = level >= 1 && level <= 4;
    const status expected = exists ? status::ok : status::no_such_element;
    CHECK(unit.write(mux::prio.l_at(level)(0xA5_c)) == expected);
    CHECK(unit.modify(mux::prio.l_at(std::int64_t{level})(0xA6_c)) == expected);
    CHECK(real.at(0) == (exists ? 0xA600'0000U >> (8 * (level - 1)) : 0));
  }
  unit.write(mux::prio.l_at(1_c)(1_c), mux::prio.l3(3_c));
  CHECK(real.at(0) == 0x0100'0300);
  CHECK(pmu::mask_of(mux::prio.l_at(pmu::unchecked(2))) == 0x00FF'0000);

  CHECK(unit.write(mux::order.n_at(0)(7_c)) == status::ok);
  CHECK(unit.write(mux::sel_at(0).value(8_c)) == status::ok);
  unit.write(mux::sel1.value(9_c));
  CHECK((real.at(0x1C) == 0x70 && real.at(0x18) == 8 && real.at(0x14) == 9));
}

TEST_CASE("letters count from 0, and each element keeps its name") {
  pmu::host::recorder log;
  const auto unit = log.attach(chip::mux);
  CHECK(unit.write(mux::cmp_at(2).level(1_c)) == status::ok);
  CHECK(unit.write(mux::cmp_at(3).level(1_c)) == status::no_such_element);
  CHECK(unit.read(mux::cmpc.level) == 1);
  CHECK(unit.write(mux::pads.pin_at(1).down) == status::ok);
  CHECK(unit.write(mux::sel_at(0).value(1_c)) == status::ok);
  CHECK(log.attach(chip::dma).write(dma::bank_at(1).level.value(2_c)) == status::ok);
  CHECK(log.take() == pmu::host::recorder::trace{"str32 CMPC 0x701", "ldr32 CMPC",
                                                 "str32 PADS 0x800", "str32 SEL0 0x1",
                                                 "str16 BANK[B].LEVEL 0x2"});
}

TEST_CASE("a value goes from one field to another that derives its names") {
  memory real;
  real.at(4) = 2;
  const auto unit = real.as(chip::mux);
  const pull found = unit.read(pmu::as_enum(mux::pads.rx));
  unit.modify(mux::pads.tx(found), mux::pads.pina(mux::pads.rx.up));
  real.as(chip::pad).modify(pad::config.pull(found));
  CHECK((real.at(4) == 0x10A && real.at(0) == 0x200));
}
