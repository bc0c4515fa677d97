// error: A filter is a set, so use &, | and ~ in place of &&, || and !.
#include <gic_pmu/gic_pmu.hpp>

using namespace gic_pmu;

inline constexpr unit gic{pmu::mmio(pmu::constant<0x10000>)};

void attempt() {
#ifdef MISUSE
  static_cast<void>(gic.configure(counter<0>, its_event<5> & !secure));
#else
  static_cast<void>(gic.configure(counter<0>, its_event<5> & ~secure));
#endif
}
