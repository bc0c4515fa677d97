// A count is exact only if its counter could count, and a true 0 stays exact.
#include <doctest/doctest.h>

#include <pmu/access.hpp>
#include <pmu/compare.hpp>
#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/profiler.hpp>

using namespace pmu;

TEST_CASE("a core's own event is not counted on another core, though a common one is") {
  constexpr auto own = event::ld_dep_stall;
  constexpr auto both = plan(cortex_a53, everywhere, own, event::l1d_cache);
  host::model other{cortex_a57};
  const unit cpu{cortex_a53, other.sysreg(el1)};
  const auto work = [&] { other.inject(event::l1d_cache, 8); };
  const auto result = measure(cpu, both, work);
  CHECK(result.outcome() == status::other_core);
  CHECK(result[own].has(caveat::not_measured));
  CHECK((result[event::l1d_cache].exact() && result[event::l1d_cache].value() == 8));

  profiler profile{cpu, both};
  CHECK(profile.start() == status::other_core);
  CHECK(cpu.enabled().empty());

  grant(cpu, el0_may::do_everything);
  other.enter(non_secure & el0);
  CHECK(!measure(cpu.on(other.sysreg(el0)), both, work)[own].exact());
}

TEST_CASE("a 0 is exact for an event that the core is known to have") {
  constexpr auto unlisted = raw_event(0x2F0_c);
  constexpr auto three =
      plan(cortex_a53, everywhere, event::ld_dep_stall, event::l1d_cache_refill, unlisted);
  host::model chip{cortex_a53};
  const auto result = measure(unit{cortex_a53, chip.sysreg(el1)}, three, [] {});
  CHECK(result[event::ld_dep_stall].exact());
  CHECK(result[event::l1d_cache_refill].exact());
  CHECK(result[unlisted].has(caveat::unconfirmed));
}

TEST_CASE("a 0 of an event on which the sources disagree is unconfirmed") {
  constexpr auto disputed = raw_event(0x8108_c);
  constexpr auto one = plan(neoverse_v3, everywhere, disputed);
  host::model chip{neoverse_v3};
  const unit cpu{neoverse_v3, chip.sysreg(el1)};
  CHECK(measure(cpu, one, [] {})[disputed].has(caveat::unconfirmed));
  CHECK(measure(cpu, one, [&] { chip.inject(0x8108, 3); })[disputed].exact());
}

TEST_CASE("a filter on security states is not counted on a core without EL3") {
  host::model chip{cortex_a53.without(feature::el3)};
  const unit cpu{cortex_a53, chip.sysreg(el1)};
  constexpr auto anywhere = only_in(everywhere, event::l1d_cache);
  const auto result = measure(cpu, plan(cortex_a53, secure, event::br_pred, anywhere), [&] {
    chip.inject(event::br_pred, 5);
    chip.inject(event::l1d_cache, 6);
  });
  CHECK(result.outcome() == status::feature_missing);
  CHECK(!result[event::br_pred].valid());
  CHECK((result[anywhere].exact() && result[anywhere].value() == 6));
}

TEST_CASE("a 0 under a filter is exact only if the work is seen to run where it counts") {
  constexpr auto refills = event::l1d_cache_refill;
  constexpr auto user = plan(cortex_a53, non_secure & el0, refills, event::cpu_cycles);
  host::model chip{cortex_a53};
  const unit cpu{cortex_a53, chip.sysreg(el1)};
  const auto in_kernel = [&] { chip.inject(event::cpu_cycles, 900); };
  const auto in_user_code = [&] {
    chip.enter(non_secure & el0);
    chip.inject(event::cpu_cycles, 900);
    chip.enter(non_secure & el1);
  };

  const auto missed = measure(cpu, user, in_kernel);
  CHECK(at_most(10, missed[event::cpu_cycles]) == status::count_not_valid);
  CHECK(at_most(10, missed[refills]) == status::count_not_valid);
  CHECK(at_most(0, measure(cpu, user, in_user_code)[refills]) == status::ok);
  CHECK(!measure(cpu, plan(cortex_a53, secure, refills), in_kernel)[refills].exact());
  CHECK(measure(cpu, plan(cortex_a53, non_secure, refills), in_kernel)[refills].exact());

  profiler profile{cpu, user};
  region kernel{user, "kernel"};
  region application{user, "application"};
  REQUIRE(profile.start() == status::ok);
  (static_cast<void>(profile.enter(kernel)), in_kernel());
  {
    const auto visit = profile.enter(application);
    in_user_code();
  }
  CHECK(kernel.total()[refills].has(caveat::unconfirmed));
  CHECK(application.total()[refills].exact());
  CHECK(application.minimum()[refills].exact());
}

TEST_CASE("at EL0, a core's own event is unconfirmed if the PMU does not name its core") {
  constexpr auto own = plan(cortex_a53, el0, event::ext_mem_req);
  constexpr unsigned number = 0xC0;
  host::model other{neoverse_n2};
  other.set_implemented(number, true);
  grant(unit{neoverse_n2, other.sysreg(el1)}, el0_may::do_everything);
  other.enter(non_secure & el0);
  const auto result =
      measure(unit{cortex_a53, other.sysreg(el0)}, own, [&] { other.inject(number, 50); });
  CHECK(result[event::ext_mem_req].has(caveat::unconfirmed));
}
