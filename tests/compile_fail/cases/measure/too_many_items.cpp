// error: A plan can list at most 256 items.
#include <pmu/am62l.hpp>
#include <pmu/measure.hpp>
#include <utility>

template <std::size_t... Index>
constexpr auto repeating(std::index_sequence<Index...>) {
  return pmu::plan(pmu::cortex_a53, pmu::el0, (static_cast<void>(Index), pmu::event::sw_incr)...);
}

void attempt() {
#ifdef MISUSE
  repeating(std::make_index_sequence<257>{});
#else
  repeating(std::make_index_sequence<256>{});
#endif
}
