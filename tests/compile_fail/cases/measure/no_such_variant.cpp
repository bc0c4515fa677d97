// error: The comparison has no variant with this number: they count from 0.
#include <pmu/compare.hpp>

using namespace pmu;

inline constexpr auto wanted = plan(cortex_a53, el0, event::inst_retired);

#ifdef MISUSE
difference attempt(const comparison<std::remove_const_t<decltype(wanted)>, 2, 6>& all) {
  return all.change<2>(event::inst_retired);
}
#else
difference attempt(const comparison<std::remove_const_t<decltype(wanted)>, 2, 6>& all) {
  return all.change<1>(event::inst_retired);
}
#endif
