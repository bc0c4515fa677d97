// big.LITTLE, on a made-up /sys in which core 1 is a Cortex-A72 with a PMU of its own.
#include <sys/mount.h>

#include <filesystem>
#include <fstream>
#include <string>

#include <pmu/run_time_plan.hpp>

#include "guest.hpp"

namespace guest {
namespace {

using namespace pmu;
namespace fs = std::filesystem;

/// Both kinds are the one real PMU. Only the first lists L1D_CACHE, which tells them apart.
void make_up_sysfs() {
  const fs::path devices = "/sys/bus/event_source/devices";
  std::string type;
  for (const auto& entry : fs::directory_iterator(devices)) {
    if (entry.path().filename().string().rfind("armv", 0) == 0) {
      std::ifstream(entry.path() / "type") >> type;
    }
  }
  check(mount("tmpfs", "/sys", "tmpfs", 0, nullptr) == 0);
  for (const char* name : {"armv8_cortex_a53", "armv8_cortex_a72"}) {
    write(devices / name / "type", type);
    write(devices / name / "events/inst_retired", "event=0x0008");
  }
  write(devices / "armv8_cortex_a53/events/l1d_cache", "event=0x0004");
  write(devices / "armv8_cortex_a53/cpus", "0,4-5");
  write(devices / "armv8_cortex_a72/cpus", "6,1-3");
  write("/sys/devices/system/cpu/cpu0/regs/identification/midr_el1", "0x00000000410fd034");
  write("/sys/devices/system/cpu/cpu1/regs/identification/midr_el1", "0x00000000410fd083");
}

void each_kind_counts_for_itself(const perf_events& perf) {
  for (const unsigned cpu : {0U, 1U}) {
    run_on({cpu});
    const auto all = measure(perf, plan(pmuv3, el0, retired, event::l1d_cache), ten_nops);
    check(all[retired].exact() && all[retired].value() == 10, all[retired].value());
    check(all[event::l1d_cache].has(caveat::not_implemented) == (cpu == 1));
    check(measure(perf, plan(cortex_a72, el0, event::ld_spec), ten_nops).outcome() ==
          (cpu == 1 ? status::ok : status::other_core));
  }
}

/// The guest counts no slots, so only the marks show which revision was read.
void the_revision_comes_from_the_kernel(const perf_events& perf) {
  constexpr auto stalls = formula("stalls", corrected(event::stall_slot));
  constexpr auto less = formula("less", retired - 3_c * event::cpu_cycles);
  constexpr auto planned = plan(neoverse_n2, el0, stalls, less);
  const auto on_core = [&](const char* midr) {
    write("/sys/devices/system/cpu/cpu0/regs/identification/midr_el1", midr);
    return measure(perf, planned, ten_nops);
  };
  run_on({0});
  const auto early = on_core("0x00000000410fd492");
  check(early[less].exact() && early[less].millionths() == -20'000'000);
  check(early[event::stall_slot].has(caveat::erratum) && !early[stalls].has(caveat::erratum));
  check(early[stalls].millionths() == -10'000'000);
  const auto fixed = on_core("0x00000000410fd493");
  check(!fixed[event::stall_slot].has(caveat::erratum) && fixed[stalls].millionths() == 0);
  check(!fixed[stalls].has(caveat::unknown_revision));
  check(on_core("0x000000006d0fd490")[stalls].has(caveat::unknown_revision));
  check(on_core("")[stalls].has(caveat::unknown_revision));
  check(on_core("0x00000000410fd034").outcome() == status::other_core);
}

/// QEMU counts neither event, and PMCEID reaches neither.
void a_doubted_event_gives_no_exact_zero(const perf_events& perf) {
  write("/sys/devices/system/cpu/cpu0/regs/identification/midr_el1", "0x00000000410fd840");
  const auto all = measure(perf, parse_plan(neoverse_v3, el0, "r70,r8108"), ten_nops);
  check(all[0].exact() && all[1].has(caveat::unconfirmed));
  write("/sys/devices/system/cpu/cpu0/regs/identification/midr_el1", "0x00000000410fd034");
}

/// Pinned events keep the group off core 1, as being of another kind would.
void leaving_the_kind_is_marked(const perf_events& perf) {
  const pinned_events elsewhere{1};
  run_on({0});
  const auto left = measure(perf, user, [] {
    spin(100'000);
    run_on({1});
    spin(100'000);
  });
  check(left.outcome() == status::other_kind_of_core && !left[retired].valid());
  check(measure(perf_events{"armv8_cortex_a53"}, user, ten_nops).outcome() ==
        status::other_kind_of_core);

  // A thread that could leave, and does not, is counted. A direct read would be unsafe there.
  run_on({0});
  run_on({0, 1});
  constexpr auto in_kernel = only_in(el1 | el3, retired);
  const auto stayed = measure(perf, plan(pmuv3, el0, retired, in_kernel), ten_nops);
  check(stayed[retired].exact() && stayed[retired].value() == 10, stayed[retired].value());
  check(stayed.overhead(in_kernel) > 0);
}

}  // namespace

void test_kinds_of_core() {
  make_up_sysfs();
  const perf_events perf;
  each_kind_counts_for_itself(perf);
  the_revision_comes_from_the_kernel(perf);
  a_doubted_event_gives_no_exact_zero(perf);
  leaving_the_kind_is_marked(perf);
  run_on({0});
  check(umount("/sys") == 0);
}

}  // namespace guest
