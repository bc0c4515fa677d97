// The library's own registers, events, features and cores, beside those of release 1.0.
#include <doctest/doctest.h>

#include <type_traits>

#include <gic_pmu/gic_pmu.hpp>
#include <pmu/am62l.hpp>
#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>

#include "../devices/generated/v1_gic.hpp"
#include "../devices/generated/v1_pmuv3.hpp"
#include "../same.hpp"

namespace {

template <unsigned Number, unsigned Cores>
constexpr unsigned number(v1_pmuv3::event_id<Number, Cores>) {
  return Number;
}

}  // namespace

#define REGISTER(r) static_assert(same_place(before::r, now::r));
#define TYPE(r, t) static_assert(std::is_same_v<decltype(now::r), const now::t>);
#define FIELD(r, f) static_assert(same_bits(before::r, before::r.f, now::r, now::r.f));
#define VALUE(v) static_assert(pmu::number_of(before::v) == pmu::number_of(now::v));
#define FEATURE(f) static_assert(pmu::pmuv3.with(pmu::feature::f).has(pmu::feature::f));
#define CORE(c) static_assert(pmu::c.counters == v1_pmuv3::core::c.counters);
#define EVENT(e) {#e, pmu::host::any_event{pmu::event::e}.number(), number(v1_pmuv3::event::e)},

namespace of_the_gic {
namespace before = v1_gic::regs::frame;
namespace now = gic_pmu::regs;
#include "gic_pmu.inc"
}  // namespace of_the_gic

namespace of_the_cpu {
namespace before = v1_pmuv3::regs::pmu0;
namespace now = pmu::regs;
#include "pmu.inc"
}  // namespace of_the_cpu

static_assert(pmu::am62l::core0_pmu.value == 0x7'3003'0000 &&
              pmu::am62l::core1_pmu.value == 0x7'3013'0000);
static_assert(pmu::am62l::core0_debug.value == 0x7'3001'0000 &&
              pmu::am62l::core1_debug.value == 0x7'3011'0000);
static_assert(pmu::am62l::overflow_interrupt == v1_pmuv3::irq::pmu_overflow);

TEST_CASE("each event of 1.0 keeps its number") {
  const struct {
    const char* name;
    unsigned now;
    unsigned before;
  } events[] = {
#include "events.inc"
  };
  for (const auto& event : events) {
    CHECK_MESSAGE(event.now == event.before, doctest::String{event.name});
  }
}
