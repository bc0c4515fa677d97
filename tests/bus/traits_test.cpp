// A bus that states its traits, with arrays behind a selector.
#include <doctest/doctest.h>

#include <cstdint>

#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/host/recorder.hpp>
#include <pmu/measure.hpp>

namespace {

using namespace pmu;

struct selecting_bus {
  struct traits : system_bus_traits<1> {
    static constexpr array_access arrays = array_access::by_selector;
  };

  host::bus<false, 1> inner;
  int* holds;

  template <class Layout>
  [[nodiscard]] std::uint64_t load() const {
    static_assert(Layout::element < 0);
    return inner.load<Layout>();
  }
  template <class Layout, std::uint64_t Bits = 0>
  void store(std::uint64_t bits = Bits) const {
    static_assert(Layout::element < 0);
    inner.store<Layout>(bits);
  }
  void synchronize() const { inner.synchronize(); }
  [[nodiscard]] static std::uint64_t mask_interrupts() { return 7; }
  void restore_interrupts(std::uint64_t old) const { *holds += old == 7 ? 1 : 0; }
};

static_assert(bus_traits<mmio_bus>::arrays == array_access::by_address);
static_assert(bus_traits<sysreg_bus<2>>::level == 2 && bus_traits<sysreg_bus<2>>::widths == 64);

}  // namespace

TEST_CASE("a selector is written, and takes effect, before each access to an array") {
  host::recorder log;
  int holds = 0;
  const unit cpu{cortex_a53, selecting_bus{log.sysreg(el1), &holds}};
  cpu.configure(counter<2>, event::inst_retired, everywhere);
  std::uint64_t count = 0;
  CHECK(cpu.read(counter_at(5), count) == status::ok);
  CHECK(cpu.read(counter_at(6), count) == status::no_such_counter);
  CHECK(log.take() == host::recorder::trace{"msr PMSELR_EL0 0x2", "barrier",
                                            "msr PMXEVTYPER_EL0 0x8000008", "msr PMSELR_EL0 0x5",
                                            "barrier", "mrs PMXEVCNTR_EL0"});
  CHECK(holds == 2);
}

TEST_CASE("measuring needs no change for such a bus") {
  host::model hardware{cortex_a53};
  int holds = 0;
  const unit cpu{cortex_a53, selecting_bus{hardware.sysreg(el1), &holds}};
  constexpr auto wanted = plan(cortex_a53, everywhere, event::br_pred, event::l1d_cache);
  const auto result = measure(cpu, wanted, [&] { hardware.inject(event::l1d_cache, 12); });
  CHECK(result[event::l1d_cache].value() == 12);
  CHECK(result[event::br_pred].exact());
}
