// The expected bits are those of Linux's pgtable-hwdef.h, and for APTable and NSTable of EDK II.
#include <doctest/doctest.h>

#include <pmu/aarch64.hpp>

namespace translation {

using namespace pmu::aarch64::regs;
using level3::page;
using pmu::aarch64::level0_t, pmu::aarch64::level1_t, pmu::aarch64::level2_t,
    pmu::aarch64::level3_t;
using pmu::aarch64::translation_table;

constexpr std::uint64_t bit(unsigned number) { return std::uint64_t{1} << number; }

template <class Part>
constexpr std::uint64_t changed_by(Part part) {
  using word = typename Part::target;
  return pmu::value_of(part).bits() ^ pmu::value_of(pmu::reset_value_of(word{})).bits();
}

static_assert(sizeof(level1_t) == 8 && sizeof(translation_table<level1_t>) == 4096);
static_assert(alignof(translation_table<level1_t>) == 4096);

static_assert(level0_t{level0::table.address(0xFFFF'FFFF'F000_c)}[level0::table].bits() ==
              0xFFFF'FFFF'F003);
static_assert(level1_t{level1::block.address(0xFFFF'C000'0000_c)}[level1::block].bits() ==
              0xFFFF'C000'0701);
static_assert(level2_t{level2::block.address(0x20'0000_c)}[level2::block].bits() == 0x20'0701);
static_assert(level3_t{page.address(0x1000_c)}[page].bits() == 0x1703);
static_assert(pmu::mask_of(level1::block.address) == bit(48) - bit(30));
static_assert(pmu::mask_of(level2::block.address) == bit(48) - bit(21));

static_assert(changed_by(page.attrindx(7_c)) == 7 << 2 && changed_by(page.ns(1_c)) == bit(5));
static_assert(changed_by(page.ap.all_read_write) == bit(6) &&
              changed_by(page.ap.el1_read_only) == bit(7));
static_assert(changed_by(page.sh.outer_shareable) == bit(8) && changed_by(page.af(0_c)) == bit(10));
static_assert(changed_by(page.ng(1_c)) == bit(11) && changed_by(page.contiguous(1_c)) == bit(52));
static_assert(changed_by(page.pxn(1_c)) == bit(53) && changed_by(page.uxn(1_c)) == bit(54));
static_assert(changed_by(page.software(15_c)) == bit(59) - bit(55));
static_assert(changed_by(level2::table.pxntable(1_c)) == bit(59));
static_assert(changed_by(level2::table.uxntable(1_c)) == bit(60));
static_assert(changed_by(level2::table.aptable.no_el0) == bit(61));
static_assert(changed_by(level2::table.aptable.no_writes) == bit(62));
static_assert(changed_by(level2::table.nstable(1_c)) == bit(63));

translation_table<level3_t> pages;
constexpr translation_table<level2_t> upper{
    {{}, {level2::table.address(&pages)}, {pmu::pointing_at<pages>(level2::table.address)}}};
constexpr level3_t view_of_table{page.address(&pages)};

TEST_CASE("a constant table leads to one that changes") {
  CHECK(upper[0].read(level2::table).bits() == 0);
  CHECK(upper[1].read(level2::table).bits() == pmu::address_of(&pages) + 3);
  CHECK(upper[2].read(level2::table).bits() == pmu::address_of(&pages) + 3);
  CHECK(view_of_table.read(page).bits() == pmu::address_of(&pages) + 0x703);
  CHECK(upper[511].read(level2::table.valid) == 0);

  CHECK(pages[7].write(page.address(pmu::checked(0x5800))) == pmu::status::value_does_not_fit);
  CHECK(pages[7].read(page).bits() == 0);
  CHECK(pages[7].write(page.address(pmu::checked(0x5000))) == pmu::status::ok);
  pages[7].modify(page.valid(0_c));
  CHECK(pages[7].read(page).bits() == 0x5702);
}

}  // namespace translation
