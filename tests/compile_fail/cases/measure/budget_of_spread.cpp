// error: A budget holds one number, such as result[event] or all[event].median.
#include <pmu/compare.hpp>

using namespace pmu;

#ifdef MISUSE
status attempt(spread<event_count> all) { return at_most(5, all); }
#else
status attempt(spread<event_count> all) { return at_most(5, all.median); }
#endif
