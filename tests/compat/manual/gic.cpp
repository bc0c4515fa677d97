#include <gic_pmu/gic_pmu.hpp>

constexpr auto msi = gic_pmu::its_event<5> & gic_pmu::device_ids<0x8000, 0x8FFF> & gic_pmu::event_id<0x1234>;
static_assert(gic_pmu::encode(msi).pmevfiltr == 0x0000'1234'0000'87FF);
static_assert(gic_pmu::decode(gic_pmu::encode(msi)).device_ids.contains(0x8ABC));

void watch(std::uintptr_t base) {
  const gic_pmu::unit gic{pmu::mmio(base)};
  gic.configure(gic_pmu::counter<0>, msi);  // three str
}

#ifdef REFUSED
constexpr auto wrong = gic_pmu::encode(gic_pmu::its_event<5> & gic_pmu::event_id<7>);
// error: An EventID filter works only together with a DeviceID filter.
#endif

constexpr gic_pmu::split pieces(0x8000, 0x8BFF);
static_assert(pieces.size() == 2 && pieces[1] == gic_pmu::id_range{0x8800, 0x8BFF});

pmu::status watch_guest(std::uintptr_t base, unsigned guest) {
  const gic_pmu::unit gic{pmu::mmio(base)};
  const auto result = gic_pmu::configure_checked(gic, gic_pmu::counter<1>,
                                                 gic_pmu::irs_event<1> & gic_pmu::run_time::vm(guest));
  if (result == pmu::status::ok) {
    gic.start(gic_pmu::counter<1>);
  }
  return result;
}
