// error: A limit is a whole number or, for a metric or a count per item, pmu::millionths(number).
#include <pmu/compare.hpp>

using namespace pmu;

#ifdef MISUSE
status attempt(event_count count) { return at_most(millionths(5), count); }
#else
status attempt(metric_value count) { return at_most(millionths(5), count); }
#endif
