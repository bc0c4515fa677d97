// One core's header is enough, and alone it has the short name of a contested event.
#include <acme/cores/glider.hpp>

[[maybe_unused]] constexpr pmu::unit external{acme::glider, pmu::mmio(pmu::constant<0x1000>)};
[[maybe_unused]] constexpr pmu::unit cpu{acme::glider, pmu::sysreg(pmu::el1)};
static_assert(pmu::detail::number_of_event<acme::event::fuel_stall> == 0xC1);
static_assert(pmu::detail::number_of_event<acme::event::inst_retired> == 0x08);
