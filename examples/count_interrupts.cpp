// Counts three devices' interrupts on a GICv5, and compares virtual with physical ones. No emulator
// has this PMU, so it runs on the host model; on hardware the bus would be pmu::mmio(base).
#include <cinttypes>
#include <cstdint>
#include <cstdio>

#include <gic_pmu/gic_pmu.hpp>
#include <gic_pmu/host/model.hpp>

namespace {

using namespace gic_pmu;

// Placeholders: the architected numbers are not public, so take them from your GIC's manual.
constexpr unsigned translated = 5;
constexpr unsigned delivered = 1;

template <class Unit>
status watch(const Unit& gic, std::uint32_t enumerated_nvme) {
  gic.reset_all();
  for (const status result : {
           gic.configure(counter<0>, its_event<translated> & device_id<0x10>),
           gic.configure(counter<1>, its_event<translated> & device_ids<0x8000, 0x80FF>),
           gic.configure(counter<2>, its_event<translated> & run_time::device_id(enumerated_nvme)),
           gic.configure(counter<3>, irs_event<delivered> & physical),
           gic.configure(counter<4>, irs_event<delivered> & virtual_),
       }) {
    if (result != status::ok) {
      return result;
    }
  }
  gic.start(counter<0> | counter<1> | counter<2> | counter<3> | counter<4>);
  return status::ok;
}

void send(host::model& chip, std::uint32_t device, bool to_guest, int interrupts) {
  for (int i = 0; i < interrupts; ++i) {
    chip.deliver(host::its_traffic{translated, device});
    chip.deliver(host::irs_traffic{delivered, host::interrupt_type::lpi, device, to_guest});
  }
}

void report(const char* name, std::uint64_t count) {
  std::printf("%-9s %4" PRIu64 "\n", name, count);
}

}  // namespace

int main() {
  host::model chip;
  const unit gic{chip.mmio()};
  if (const status result = watch(gic, 0x300); result != status::ok) {
    std::puts(pmu::message(result));
    return 1;
  }

  send(chip, 0x10, false, 12);
  send(chip, 0x8000, false, 100);
  send(chip, 0x8042, true, 250);
  send(chip, 0x300, true, 40);
  send(chip, 0x301, false, 7);

  std::puts("Interrupts, on the host model:");
  report("USB", gic.read(counter<0>));
  report("network", gic.read(counter<1>));
  report("NVMe", gic.read(counter<2>));
  report("physical", gic.read(counter<3>));
  report("virtual", gic.read(counter<4>));
}
