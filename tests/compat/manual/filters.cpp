#include <pmu/am62l.hpp>

constexpr auto user = pmu::non_secure & pmu::el0;
static_assert(pmu::encode(pmu::cortex_a53, user) == 0xD0000000);
static_assert(pmu::encode(pmu::cortex_a53, pmu::event::l1d_cache_refill, user) == 0xD0000003);

constexpr auto published = pmu::decode(pmu::cortex_a53, 0xA0000003);
static_assert(published.event == 3);
static_assert(published.contexts == (pmu::el0 | (pmu::non_secure & pmu::el1)));
