// Expected values are the register descriptions' offsets and defined bits.
#include <cstdint>

#include <gic_pmu/gic_pmu.hpp>

namespace {

using namespace gic_pmu;

template <class Register>
constexpr bool is_at(std::uint64_t offset, std::uint64_t defined, unsigned bits = 64) {
  using layout = typename Register::Layout;
  return layout::memory.offset == offset && layout::memory.bits == bits &&
         pmu::detail::masks<layout>.readable == defined;
}

constexpr std::uint64_t whole = ~0ULL;
static_assert(is_at<regs::gic_pmevtyper_t<63>>(0x5F8, 0xFE00'FFFF) &&
              is_at<regs::pmevcntr_t<63>>(0x1F8, whole));
static_assert(is_at<regs::gic_pmevfilt2r_its_t<63>>(0x9F8, 0x1E00'0000'0000'FFFF));
static_assert(is_at<regs::gic_pmevfilt2r_irs_t<63>>(0x9F8, 0xFF00'0000'0000'FFFF));
static_assert(is_at<regs::gic_pmevfiltr_its_t<63>>(0xBF8, 0x0000'FFFF'FFFF'FFFF));
static_assert(is_at<regs::gic_pmevfiltr_irs_t<63>>(0xBF8, 0x0000'FFFF'E0FF'FFFF));
static_assert(is_at<regs::gic_pmidr0_t>(0xD80, 0x7F, 32) && is_at<regs::pmcr_t>(0xE10, 0xF39));
static_assert(is_at<regs::pmcntenset_t>(0xC00, whole) && is_at<regs::pmcntenclr_t>(0xC20, whole));
static_assert(is_at<regs::pmintenset_t>(0xC40, whole) && is_at<regs::pmintenclr_t>(0xC60, whole));
static_assert(is_at<regs::pmovsclr_t>(0xC80, whole) && is_at<regs::pmcfgr_t>(0xE00, 0xF1FB'FFFF));

}  // namespace
