// What the kernel cannot count is marked or refused, with the true cause.
#include <sys/mount.h>
#include <sys/resource.h>

#include <vector>

#include <pmu/run_time_plan.hpp>

#include "guest.hpp"

namespace guest {
namespace {

using namespace pmu;
using namespace literals;

constexpr auto six_events_and_cycles =
    plan(pmuv3, el0, retired, event::cpu_cycles, event::l1d_cache, event::l1i_cache,
         event::l2d_cache, event::br_pred, event::mem_access);
static_assert(six_events_and_cycles.passes == 1);

/// Every core here has six event counters.
void a_group_fits_or_is_refused(const perf_events& perf, bool has_smt) {
  const auto full = measure(perf, six_events_and_cycles, ten_nops);
  // Under SMT, newer kernels keep the cycle counter from everybody.
  check((full[retired].exact() && full[retired].value() == 10 && full[event::cpu_cycles].exact() &&
         full[event::cpu_cycles].value() == 10) ||
        (has_smt && full.outcome() == status::too_few_counters));

  static constexpr auto seven =
      plan(pmuv3.with_counters(7_c), el0, retired, event::l1d_cache, event::l1i_cache,
           event::l2d_cache, event::br_pred, event::mem_access, event::bus_access);
  static_assert(seven.passes == 1);
  check(measure(perf, seven, ten_nops).outcome() == status::too_few_counters);
  profiler profile{perf, seven};
  check(profile.start() == status::too_few_counters);

  // A group that was refused holds no counter while the work runs.
  decltype(seven)::results refused;
  const scope measuring{perf, seven, refused};
  check(measure(perf, user, ten_nops)[retired].exact());
}

/// The inner group needs the cycle counter, since the two leave no event counter for cycles.
void nested_groups_fill_the_pmu(const perf_events& perf) {
  constexpr auto three = plan(pmuv3, el0, retired, event::cpu_cycles, event::br_pred);
  constexpr auto four =
      plan(pmuv3, el0, retired, event::cpu_cycles, event::br_pred, event::l1d_cache);
  decltype(four)::results inner;
  const auto outer = measure(perf, three, [&] { inner = measure(perf, four, ten_nops); });
  check(inner[event::cpu_cycles].exact() && inner[event::cpu_cycles].value() == 10);
  check(outer[event::cpu_cycles].exact() && outer[event::cpu_cycles].value() > 10);
}

void armv7_has_a_fixed_list_and_short_numbers(const perf_events& perf) {
  // The driver lists LD_RETIRED for every core, though the Cortex-A15 lacks it.
  const auto any_core = measure(perf, plan(pmuv3, el0, retired, event::ld_retired), ten_nops);
  check(any_core[retired].exact() && any_core[event::ld_retired].has(caveat::unconfirmed));

  const auto named = measure(perf, plan(cortex_a15, el0, event::l1d_cache_refill), ten_nops);
  check(named[event::l1d_cache_refill].exact() && named[event::l1d_cache_refill].value() == 0);
  const auto other = measure(perf, plan(cortex_a7, el0, event::ld_retired), ten_nops);
  check(other[event::ld_retired].has(caveat::unconfirmed));
  check(measure(perf, plan(cortex_a53, el0, event::ext_snoop), ten_nops).outcome() ==
        status::other_core);

  // The driver keeps eight bits, so the first two count cycles and instructions.
  const auto cut =
      measure(perf, parse_plan(pmuv3.with(feature::p1), el0, "r4011,r108,r0xff"), ten_nops);
  check(cut[0].has(caveat::not_implemented) && cut[1].has(caveat::not_implemented));
  check(cut[2].has(caveat::unconfirmed));
}

/// The kernel's software events stand in for a PMU. Their number 8 never counts.
void a_stopped_pmu_gives_no_exact_zero() {
  check(mount("tmpfs", "/sys", "tmpfs", 0, nullptr) == 0);
  const std::filesystem::path folder = "/sys/bus/event_source/devices/armv8_stopped";
  write(folder / "type", std::to_string(PERF_TYPE_SOFTWARE));
  write(folder / "events/inst_retired", "event=0x0008");
  const perf_events stopped;
  check(umount("/sys") == 0);

  static constexpr auto planned = plan(pmuv3, el0, retired);
  const auto once = measure(stopped, planned, ten_nops);
  check(once.outcome() == status::ok && once[retired].has(caveat::unconfirmed));
  region work{planned, "work"};
  profiler profile{stopped, planned};
  check(profile.start() == status::ok);
  {
    const auto visit = profile.enter(work);
    ten_nops();
  }
  check(work.total()[retired].has(caveat::unconfirmed));
}

/// Leaves the process only so many descriptors.
class few_descriptors {
 public:
  explicit few_descriptors(unsigned left) {
    getrlimit(RLIMIT_NOFILE, &before_);
    const rlimit few{32, before_.rlim_max};
    setrlimit(RLIMIT_NOFILE, &few);
    for (int file = 0; (file = dup(0)) >= 0;) {
      held_.push_back(file);
    }
    for (; left > 0; --left) {
      close(held_.back());
      held_.pop_back();
    }
  }
  few_descriptors(const few_descriptors&) = delete;
  few_descriptors& operator=(const few_descriptors&) = delete;
  ~few_descriptors() {
    for (const int file : held_) {
      close(file);
    }
    setrlimit(RLIMIT_NOFILE, &before_);
  }

 private:
  rlimit before_{};
  std::vector<int> held_;
};

void a_lack_of_descriptors_is_named(const perf_events& perf) {
  for (const unsigned left : {0U, 1U}) {
    const few_descriptors few{left};
    for (const perf_events& source : {perf, perf_events{}}) {
      user_results all;
      {
        const scope measuring{source, user, all};
        check((close(dup(0)) == 0) == (left == 1));  // The work keeps what there was.
      }
      check(all.outcome() == status::no_file_descriptor, static_cast<unsigned>(all.outcome()));
      profiler profile{source, user};
      check(profile.start() == status::no_file_descriptor);
    }
  }
  const few_descriptors just_enough{2};
  check(measure(perf_events{}, user, ten_nops)[retired].exact());
}

}  // namespace

void test_evidence(const perf_events& perf, bool has_smt) {
  a_group_fits_or_is_refused(perf, has_smt);
  if (!has_smt) {
    nested_groups_fill_the_pmu(perf);
  }
  if (is_armv7) {
    armv7_has_a_fixed_list_and_short_numbers(perf);
  }
  a_stopped_pmu_gives_no_exact_zero();
  a_lack_of_descriptors_is_named(perf);
}

}  // namespace guest
