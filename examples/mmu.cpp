// Turns the MMU on from constant tables, takes a timer interrupt, and decodes data aborts.
#include <pmu/aarch64.hpp>
#include <pmu/setup.hpp>

#include "virt/virt.hpp"

namespace {

using namespace pmu::aarch64::regs;
using pmu::aarch64::translation_table;
namespace step = pmu::step;

constexpr auto el1 = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));
constexpr auto el3 = pmu::aarch64::core.on(pmu::sysreg(pmu::el3));

constexpr auto device = 0_c;  // The bytes of MAIR_EL1.
constexpr auto memory = 1_c;

constexpr std::uintptr_t ram = 0x4000'0000;
constexpr std::uintptr_t block_bytes = 2 << 20;
constexpr unsigned blocks = 8;
constexpr std::uintptr_t note = ram + block_bytes;               // A page above the image,
constexpr std::uintptr_t window = ram + (blocks * block_bytes);  // and a read-only view of it.
constexpr std::uintptr_t unmapped = 0x8000'0000;

constexpr translation_table<pmu::aarch64::level3_t> pages{{
    {level3::page.address(pmu::constant<note>), level3::page.attrindx(memory),
     level3::page.ap.el1_read_only, level3::page.pxn(1_c), level3::page.uxn(1_c)},
}};

constexpr auto megabytes = [] {
  translation_table<pmu::aarch64::level2_t> table{};
  for (unsigned i = 0; i < blocks; ++i) {
    table[i] = {level2::block.address(pmu::checked(ram + (i * block_bytes))),
                level2::block.attrindx(memory), level2::block.uxn(1_c)};
  }
  table[blocks] = {level2::table.address(&pages)};
  return table;
}();

constexpr translation_table<pmu::aarch64::level1_t> gigabytes{{
    {level1::block.address(0_c), level1::block.attrindx(device), level1::block.pxn(1_c),
     level1::block.uxn(1_c)},
    {level1::table.address(&megabytes)},
}};

constexpr translation_table<pmu::aarch64::level0_t> root{{{level0::table.address(&gigabytes)}}};

// The caches stay off, since EL3 shares this memory and has no MMU on.
constexpr auto mmu_on =
    pmu::setup(step::execute(el1, pmu::aarch64::tlbi_vmalle1),
               step::write(el1, mair_el1.attr<device.value>.device_ngnrne,
                           mair_el1.attr<memory.value>.normal_write_back),
               step::write(el1, tcr_el1.t0sz(16_c), tcr_el1.tg0.granule_4kb, tcr_el1.epd1(1_c),
                           tcr_el1.tg1.granule_4kb, tcr_el1.ips.bits_32),
               step::write(el1, pmu::pointing_at<root>(ttbr0_el1.baddr)),
               step::execute(el1, pmu::aarch64::dsb_ish), step::write(el1, sctlr_el1.m(1_c)));
static_assert(pmu::leaves(mmu_on, el1, sctlr_el1.m(1_c), sctlr_el1.c(0_c)));

volatile std::uint32_t& word_at(std::uintptr_t address) {
  return *reinterpret_cast<volatile std::uint32_t*>(address);
}

volatile bool has_ticked = false;

void on_timer() {
  el1.write(cntv_ctl_el0.enable(0_c));
  has_ticked = true;
}

void wait_for_timer() {
  el1.write(cntv_tval_el0.timervalue(100_c));
  el1.write(cntv_ctl_el0.enable(1_c));
  while (!has_ticked) {
  }
  virt::print("The timer interrupted.\n");
}

/// The runtime comes back to EL3 after an exception, and ESR_EL1 and FAR_EL1 still describe it.
template <class Access>
void report_abort(Access access) {
  const bool trapped = virt::try_in(virt::non_secure_el1, access).trapped();
  constexpr auto abort = esr_el1_data_abort;
  const auto syndrome = el3.read(abort);
  if (!trapped || !syndrome.matches(abort.ec.data_abort_same)) {
    virt::print("There was no data abort.\n");
    virt::exit(1);
  }
  const char* fault = "another fault";
  if (syndrome.matches(abort.dfsc.translation_level1)) {
    fault = "a translation fault at level 1";
  } else if (syndrome.matches(abort.dfsc.permission_level3)) {
    fault = "a permission fault at level 3";
  }
  virt::print(syndrome[abort.wnr] != 0 ? "Writing " : "Reading ",
              virt::hex{el3.read(far_el1).bits()}, " caused ", fault,
              ": ESR_EL1 = ", virt::hex{syndrome.bits()}, "\n");
}

}  // namespace

int virt::main() {
  run_in(non_secure_el1, [] {
    pmu::apply(mmu_on);
    word_at(note) = 42;
    print("The MMU is on, and the window shows ", std::uint64_t{word_at(window)}, ".\n");
  });
  run_with_timer_interrupt(on_timer, wait_for_timer);
  report_abort([] { word_at(window) = 0; });
  report_abort([] { word_at(unmapped) = 0; });
  report_abort([] { word_at(note) = word_at(unmapped); });
  return 0;
}
