// The guest's init. A direct read that the kernel had not granted would kill it with SIGILL (P11).
#include <sched.h>
#include <sys/klog.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <cstdio>
#include <cstring>
#include <fstream>
#include <string>

#include <pmu/run_time_plan.hpp>

#include "guest.hpp"

namespace {

using namespace pmu;
using namespace guest;

void counts_are_exact(const perf_events& perf) {
  const auto nops = measure(perf, user, [] { asm volatile(TEN(TEN(TEN("nop\n")))); });
  check(nops.outcome() == status::ok);
  check(nops[retired].exact() && nops[retired].value() == 1000, nops[retired].value());
  check(nops[event::cpu_cycles].value() == 1000, nops[event::cpu_cycles].value());

  // Long enough for timer ticks, and with the thread switched out half-way.
  const auto loop = measure(perf, user, [] {
    spin(4'000'000);
    usleep(1000);
    spin(4'000'000);
  });
  check(loop[retired].value() - 16'000'000 < 200, loop[retired].value());
  check(!loop[retired].has(caveat::multiplexed));

  decltype(user)::results scoped;
  {
    const scope measuring{perf_events{}, user, scoped};
    asm volatile(TEN(TEN("nop\n")));
  }
  check(scoped[retired].value() - 98 <= 4, scoped[retired].value());
}

void a_plan_from_text_counts_the_same(const perf_events& perf) {
  const auto listed = measure(perf, parse_plan(pmuv3, el0, "instructions,cycles:u\n"), ten_nops);
  check(listed["instructions"].exact() && listed[retired].value() == 10, listed[0].value());
  check(listed["cycles"].value() == 10, listed[1].value());

  unsigned runs = 0;
  const auto refused = measure(perf, parse_plan(pmuv3, el0, "cylces"), [&] { ++runs; });
  check(refused.outcome() == status::unknown_name && runs == 1, runs);
}

void the_kernel_counts_only_if_asked(const perf_events& perf) {
  constexpr auto both = plan(cortex_a53, el0, retired, only_in(el1 | el3, retired));
  const auto call = measure(perf, both, [] { sched_yield(); });
  check(call[retired].value() < 30, call[retired].value());
  check(call[only_in(el1 | el3, retired)].value() > 100, call[only_in(el1 | el3, retired)].value());
  // Reading by system call runs kernel code inside the window.
  std::printf("reads: %s\n",
              call.overhead(only_in(el1 | el3, retired)) == 0 ? "direct" : "system calls");
}

void a_doubtful_zero_is_marked(const perf_events& perf) {
  // The Cortex-A53 has no LD_SPEC, and PMCEID does not reach its number.
  const auto absent = measure(perf, plan(pmuv3.with(feature::p8), el0, event::ld_spec), ten_nops);
  check(absent[event::ld_spec].has(caveat::unconfirmed) && !absent[event::ld_spec].exact());

  constexpr auto levels = plan(pmuv3, el2, retired, only_in(el0 | el2, event::cpu_cycles));
  const auto call = measure(perf, levels, [] { sched_yield(); });
  check(call[retired].value() == 0 && call[retired].has(caveat::unconfirmed));
  check(call[only_in(el0 | el2, event::cpu_cycles)].has(caveat::unconfirmed));
}

void a_core_vouches_for_its_own_events(const perf_events& perf) {
  const auto own = measure(perf, plan(cortex_a53, el0, event::exc_irq), ten_nops);
  check(own[event::exc_irq].exact());
  check(measure(perf, plan(cortex_a53, el0, metric::load_stall_share), [] {}).outcome() ==
        status::ok);
}

void refusals_name_their_cause(const perf_events& perf) {
  check(measure(perf_events{"absent"}, user, [] {}).outcome() == status::no_pmu);

  check(measure(perf, plan(cortex_a72, el0, event::exc_irq), [] {}).outcome() ==
        status::other_core);

  check(seteuid(1000) == 0);
  const auto refused = measure(perf, user, [] {});
  check(refused.outcome() == status::perf_not_permitted && !refused[retired].valid());
  check(std::strstr(message(refused.outcome()), "kernel.perf_event_paranoid to 2") != nullptr);
  check(seteuid(0) == 0);
  std::ofstream("/proc/sys/kernel/perf_event_paranoid") << 2;
  check(seteuid(1000) == 0 && measure(perf, user, [] {}).outcome() == status::ok);
  check(seteuid(0) == 0);
}

void only_a_granted_counter_is_readable() {
  using detail::page_copy;
  // A calibration may age a copy after the kernel has taken the counters away.
  for (const auto age : {page_copy::fresh, page_copy::unreadable, page_copy::stale}) {
    page_copy empty;
    empty.age(age);
    check(!empty.is_readable(), age);
  }

  perf_event_mmap_page page{};
  page.cap_user_rdpmc = 1;
  page.index = 1;
  page.pmc_width = 64;
  page_copy copy;
  check(!copy.load(page));
  page.pmc_width = 32;
  check(copy.load(page) && copy.is_readable() && !copy.is_stale());
  page.lock += 2;
  check(!copy.is_readable() && copy.is_stale());
}

void print_kernel_level() {
  constexpr int read_all = 3;
  std::string log(1U << 16, '\0');
  klogctl(read_all, log.data(), static_cast<int>(log.size()));
  const bool at_el2 = log.find("VHE mode initialized") != std::string::npos;
  std::printf("kernel at EL%d\n", at_el2 ? 2 : 1);
}

[[maybe_unused]] void run(const char* program) {
  std::puts(program);
  std::fflush(stdout);
  if (fork() == 0) {
    execl(program, program, nullptr);
    _exit(1);
  }
  int result = 1;
  check(wait(&result) > 0 && result == 0);
}

}  // namespace

/// Its argument is "el2" on a Cortex-A76, "smt" where the two cores are threads of one, or none.
int main(int count, char** words) {
  const std::string machine = count > 1 ? words[1] : "";
  check(mkdir("/sys", 0755) == 0 && mount("sysfs", "/sys", "sysfs", 0, nullptr) == 0);
  check(mkdir("/proc", 0755) == 0 && mount("proc", "/proc", "proc", 0, nullptr) == 0);
  print_kernel_level();
  run_on({0});
  const perf_events perf;
  counts_are_exact(perf);
  a_plan_from_text_counts_the_same(perf);
  the_kernel_counts_only_if_asked(perf);
  a_doubtful_zero_is_marked(perf);
  only_a_granted_counter_is_readable();
  test_evidence(perf, machine == "smt");
  test_threads(perf);
  test_signals(perf);
  const bool with_rivals = machine != "el2";
  test_regions(perf, with_rivals);
  if (with_rivals) {
    test_rivals(perf);
    refusals_name_their_cause(perf);
  }
  const bool is_cortex_a53 = with_rivals && !is_armv7;
  if (is_cortex_a53) {
    a_core_vouches_for_its_own_events(perf);
  }
  const bool has_modules = access("/count_loop.ko", R_OK) == 0;
  if constexpr (!is_armv7) {
    if (has_modules) {
      test_modules(perf, is_cortex_a53);
    }
    for (const char* program : {"/example", "/threads", "/aarch32", "/visit-gcc", "/visit-clang"}) {
      run(program);
    }
  }

  // Last, since QEMU adds what a second core executes to the first one's counts.
  std::ofstream("/sys/devices/system/cpu/cpu1/online") << 1;
  usleep(100'000);
  std::string siblings;
  std::ifstream("/sys/devices/system/cpu/cpu0/topology/thread_siblings_list") >> siblings;
  check(siblings == (machine == "smt" ? "0-1" : "0"));
  test_two_cores(perf);
  if constexpr (!is_armv7) {
    if (has_modules) {
      test_module_on_two_cores();
    }
    if (is_cortex_a53) {
      test_kinds_of_core();
    }
  }
  std::printf("%u checks, %u failed\n", made, failed);
  std::fflush(stdout);
  usleep(100'000);  // For the serial port to drain.
  reboot(RB_POWER_OFF);
}
