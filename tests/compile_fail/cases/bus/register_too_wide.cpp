// error: The bus cannot make an access of this register's width.
#include <pmu/cores.hpp>

using namespace pmu;

struct special_bus : sysreg_bus<1> {
  struct traits : system_bus_traits<1> {
    static constexpr unsigned widths = 32;
    template <class Layout>
    static constexpr unsigned width_of = Layout::system.crm == 13 ? 64 : 32;
  };
};

void attempt(const unit<decltype(pmuv3.with(feature::p5)), special_bus>& cpu) {
#ifdef MISUSE
  static_cast<void>(cpu.read(regs::pmccntr_el0));
#else
  static_cast<void>(cpu.read(regs::pmcr_el0));
#endif
}
