// One core's header is enough.
#include <acme/cores/glider.hpp>

[[maybe_unused]] constexpr pmu::unit external{acme::glider, pmu::mmio(pmu::constant<0x1000>)};
[[maybe_unused]] constexpr pmu::unit cpu{acme::glider, pmu::sysreg(pmu::el1)};
static_assert((pmu::encode(acme::glider, acme::event::fuel_stall, pmu::el0) & 0xFFFF) == 0xC1);
static_assert(pmu::detail::number_of_event<acme::event::inst_retired> == 0x08);
