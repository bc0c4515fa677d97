// error: The field lies beyond the bits of the register that this bus reaches.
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
  static_cast<void>(cpu.read(regs::pmevcntr_el0<0>.evcnt_hi));
#else
  static_cast<void>(cpu.read(regs::pmevcntr_el0<0>.evcnt));
#endif
}
