// error: A formula can have at most 64 operands, with at most 14 different events.
#include <pmu/cores/neoverse_v2.hpp>
#include <pmu/measure.hpp>

using namespace pmu;

constexpr auto four = event::op_spec - event::op_retired + event::cpu_cycles - 1_c;
constexpr auto sixteen = four + four + four + four;
constexpr auto all = sixteen + sixteen + sixteen + sixteen;

void attempt() {
#ifdef MISUSE
  static_cast<void>(plan(neoverse_v2, el0, formula("long", all + 1_c)));
#else
  static_cast<void>(plan(neoverse_v2, el0, formula("long", all)));
#endif
}
