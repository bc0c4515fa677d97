#include <algorithm>
#include <cstdint>
#include <random>

#include <gic_pmu/gic_pmu.hpp>
#include <gic_pmu/host/model.hpp>
#include <pmu/total.hpp>

#include "support/recording.hpp"

namespace {

using namespace gic_pmu;
using namespace pmu::literals;
using host::domain;

/// Few values, so that filters often match.
struct Random {
  std::mt19937 engine{5};

  std::uint32_t below(std::uint32_t limit) { return static_cast<std::uint32_t>(engine() % limit); }

  id_range range() {
    const std::uint32_t size = 1U << below(5);
    const std::uint32_t first = 0x100 + (below(16) / size * size);
    return {first, first + size - 1};
  }

  std::uint32_t id() { return 0x100 + below(18); }
  domain any_domain() { return static_cast<domain>(below(4)); }
};

template <class Selection>
status attempt(const host::hardware& hardware, Selection what, const id_widths& widths = {}) {
  host::model chip{hardware};
  return unit{chip.mmio()}.configure(counter<3>, what, widths);
}

}  // namespace

TEST_CASE_FIXTURE(Random, "random ITS filters count exactly what they describe") {
  std::uint64_t matches[4] = {};
  for (int round = 0; round < 60; ++round) {
    host::model chip;
    const unit gic{chip.mmio()};
    const id_range devices = range();
    const id_range events = range();
    const std::uint32_t which = below(2);
    const auto from_devices = run_time::device_ids(devices.first, devices.last);
    gic.reset_all();
    REQUIRE(gic.configure(counter<0>, its_event<1> & run_time::its(which)) == status::ok);
    REQUIRE(gic.configure(counter<1>, its_event<1> & from_devices & ~realm) == status::ok);
    REQUIRE(gic.configure(counter<2>, its_event<1> & from_devices &
                                          run_time::event_ids(events.first, events.last)) ==
            status::ok);
    REQUIRE(gic.configure(counter<3>, its_impdef_event<0> & run_time::device_id(devices.first)) ==
            status::ok);
    gic.start(counter_set{0xF});

    std::uint64_t expected[4] = {};
    for (int n = 0; n < 500; ++n) {
      const host::its_traffic t{below(2), id(), id(), below(2), any_domain(), below(4) == 0};
      chip.deliver(t);
      const bool event = t.event == 1 && !t.impdef;
      const bool device = t.its == 0 && devices.contains(t.device_id);
      const bool described[] = {
          event && t.its == which, event && device && t.in != domain::realm,
          event && device && events.contains(t.event_id),
          t.event == 0 && t.impdef && t.its == 0 && t.device_id == devices.first};
      for (unsigned i = 0; i < 4; ++i) {
        expected[i] += described[i] ? 1U : 0U;
      }
    }
    for (unsigned i = 0; i < 4; ++i) {
      std::uint64_t total = 0;
      REQUIRE(gic.read(counter_at(i), total) == status::ok);
      REQUIRE(total == expected[i]);
      matches[i] += total;
    }
  }
  CHECK(*std::min_element(matches, matches + 4) > 50);
}

TEST_CASE_FIXTURE(Random, "random IRS filters count exactly what they describe") {
  std::uint64_t matches[5] = {};
  for (int round = 0; round < 60; ++round) {
    host::model chip;
    const unit gic{chip.mmio()};
    const id_range ids = range();
    const std::uint32_t guest = below(3);
    constexpr auto irs = irs_event<7>;
    gic.reset_all();
    REQUIRE(gic.configure(counter<0>, irs & run_time::spis(ids.first, ids.last) & physical) ==
            status::ok);
    REQUIRE(gic.configure(counter<1>, irs & run_time::lpis(ids.first, ids.last) &
                                          run_time::vm(guest)) == status::ok);
    REQUIRE(gic.configure(counter<2>, irs & writes & run_time::from_processor(guest) &
                                          (secure | el3)) == status::ok);
    REQUIRE(gic.configure(counter<3>, irs & any_lpi & reads & non_secure) == status::ok);
    REQUIRE(gic.configure(counter<4>, irs & virtual_) == status::ok);
    gic.start(counter_set{0x1F});

    std::uint64_t expected[5] = {};
    for (int n = 0; n < 500; ++n) {
      const bool is_spi = below(2) == 0;
      const host::irs_traffic t{
          7,        is_spi ? host::interrupt_type::spi : host::interrupt_type::lpi,
          id(),     below(2) == 0,
          below(3), below(2) == 0,
          below(3), any_domain()};
      chip.deliver(t);
      const bool described[] = {
          is_spi && ids.contains(t.id) && !t.is_virtual,
          !is_spi && ids.contains(t.id) && t.is_virtual && t.vm == guest,
          t.is_write && t.processor == guest && (t.in == domain::secure || t.in == domain::el3),
          !is_spi && !t.is_write && t.in == domain::non_secure, t.is_virtual};
      for (unsigned i = 0; i < 5; ++i) {
        expected[i] += described[i] ? 1U : 0U;
      }
    }
    for (unsigned i = 0; i < 5; ++i) {
      std::uint64_t total = 0;
      REQUIRE(gic.read(counter_at(i), total) == status::ok);
      REQUIRE(total == expected[i]);
      matches[i] += total;
    }
  }
  CHECK(*std::min_element(matches, matches + 5) > 50);
}

TEST_CASE("configure names each missing capability") {
  const auto with = [](auto member, auto value) {
    host::hardware hardware;
    hardware.*member = value;
    return hardware;
  };
  using hardware = host::hardware;
  CHECK(attempt(with(&hardware::locked_out, true), its_event<1>) == status::locked_out);
  CHECK(attempt(with(&hardware::its, false), its_event<1>) == status::no_its_events);
  CHECK(attempt(with(&hardware::irs, false), irs_event<1>) == status::no_irs_events);
  CHECK(attempt(with(&hardware::counters, 3U), irs_event<1>) == status::no_such_counter);
  CHECK(attempt(with(&hardware::counters, 4U), irs_event<1>) == status::ok);
  CHECK(attempt(with(&hardware::domain_filter, false), irs_event<1> & secure) ==
        status::no_domain_filter);
  CHECK(attempt(with(&hardware::realm, false), irs_event<1> & realm) == status::counts_nowhere);
  CHECK(attempt(with(&hardware::realm, false), irs_event<1> & non_secure) == status::ok);
  CHECK(attempt(with(&hardware::interrupt_bits, 16U), irs_event<1> & any_spi) ==
        status::filter_not_kept);

  hardware some;
  some.events = {
      {1, host::support::absent}, {2, host::support::unfiltered}, {3, host::support::exact}};
  CHECK(attempt(some, its_event<1>) == status::event_not_implemented);
  CHECK(attempt(some, its_event<2> & its<1>) == status::ok);
  CHECK(attempt(some, its_event<2> & device_id<1>) == status::event_not_filterable);
  CHECK(attempt(some, its_event<3> & device_id<1>) == status::ok);
  CHECK(attempt(some, its_event<3> & device_ids<0, 1>) == status::no_range_filter);
  CHECK(attempt(some, irs_event<3> & any_lpi) == status::no_range_filter);
}

TEST_CASE("known widths narrow any_spi, and refuse an id that cannot exist") {
  id_widths widths;
  widths.interrupt = 16;
  host::hardware hardware;
  hardware.interrupt_bits = 16;
  host::model chip{hardware};
  const unit gic{chip.mmio()};
  CHECK(gic.configure(counter<0>, irs_event<1> & any_spi, widths) == status::ok);
  CHECK(gic.read(regs::gic_pmevfiltr_irs<0>).bits() == 0x6000'7FFF);
  CHECK(attempt(hardware, irs_event<1> & spi<0x10000>, widths) == status::id_too_wide);
  widths.device_id = 1;
  CHECK(attempt(hardware, its_event<1> & device_ids<0, 0xFF>, widths) == status::no_range_filter);
}

TEST_CASE("unchecked, an event that cannot be filtered counts too much") {
  host::hardware hardware;
  hardware.events[2] = host::support::unfiltered;
  host::model chip{hardware};
  const unit gic{chip.mmio()};
  gic.reset_all();
  gic.configure_unchecked(counter<0>, its_event<2> & device_id<1>);
  gic.start(counter<0>);
  chip.deliver(host::its_traffic{2, 99});
  CHECK(gic.read(counter<0>) == 1);
}

TEST_CASE("overflow, the interrupt, stopping and resetting") {
  host::hardware hardware;
  hardware.counter_bits = 40;
  host::model chip{hardware};
  const unit gic{chip.mmio()};
  gic.reset_all();
  REQUIRE(gic.configure(counter<63>, irs_event<0>) == status::ok);
  gic.preload(counter<63>, overflow_after(2_c));
  gic.enable_interrupts(counter<63>);
  gic.start(counter<63>);
  REQUIRE(gic.configure(counter<1>, irs_event<0>) == status::ok);
  CHECK((gic.enabled() == counter<63> && gic.enabled_interrupts() == counter<63>));

  chip.deliver(host::irs_traffic{});
  CHECK(gic.read(counter<63>) == 0xFF'FFFF'FFFF);
  CHECK_FALSE(chip.interrupt());
  chip.deliver(host::irs_traffic{});
  chip.deliver(host::irs_traffic{});
  CHECK(chip.interrupt());
  CHECK(gic.overflows().contains(counter_at(63)));
  gic.clear_overflows(gic.overflows());
  CHECK_FALSE(chip.interrupt());

  gic.stop(counter<63>);
  chip.deliver(host::irs_traffic{});
  CHECK(gic.read(counter<63>) == 1);
  gic.reset(counter<1> | counter<63>);
  CHECK(gic.read(counter<63>) == 0);
}

namespace {

/// An interrupt arrives before each store.
class busy_model : public host::model {
 public:
  using model::model;
  std::uint64_t delivered = 0;

  void store(const pmu::host::location& to, std::uint64_t bits) override {
    deliver(host::irs_traffic{1});
    ++delivered;
    model::store(to, bits);
  }
};

}  // namespace

TEST_CASE("configure and a total take no running counter, and pause none") {
  for (const bool read_only : {false, true}) {
    host::hardware hardware;
    hardware.read_only_while_running = read_only;
    hardware.events[2] = host::support::unfiltered;
    busy_model chip{hardware};
    const unit gic{chip.mmio()};
    gic.reset_all();
    REQUIRE(gic.configure(counter<0>, irs_event<1>) == status::ok);
    REQUIRE(gic.configure(counter<1>, irs_event<3> & virtual_) == status::ok);
    gic.start(counter<0>);
    chip.delivered = 0;

    CHECK(gic.configure(counter<0>, irs_event<3>) == status::counter_in_use);
    CHECK(pmu::total{counter<0>}.start(gic, irs_event<3>) == status::counter_in_use);
    CHECK(gic.configure(counter<1>, irs_event<3>) ==
          (read_only ? status::counter_in_use : status::ok));
    CHECK(pmu::total{counter<2>}.start(gic, irs_event<2> & physical) ==
          (read_only ? status::counter_in_use : status::event_not_filterable));
    CHECK((chip.delivered > 0 && gic.read(counter<0>) == chip.delivered));

    gic.stop(counter<0>);
    CHECK(gic.configure(counter<1>, irs_event<3>) == status::ok);
    CHECK(gic.read(regs::pmcr.e) == 1);
  }
}

TEST_CASE("a counter that runs with no valid event is free") {
  host::model chip;
  const unit gic{chip.mmio()};
  gic.start(all_counters());
  pmu::total sum{counter<7>};
  REQUIRE(sum.start(gic, irs_event<1>) == status::ok);
  chip.deliver(host::irs_traffic{1});
  CHECK(sum.read(gic) == 1);
}
