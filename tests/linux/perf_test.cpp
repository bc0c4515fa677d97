// The guest's init. A direct read that the kernel had not granted would kill it with SIGILL (P11).
#include <sched.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <cstdio>
#include <cstring>
#include <fstream>

#include <pmu/cores.hpp>
#include <pmu/perf.hpp>

namespace {

using namespace pmu;

unsigned made = 0;
unsigned failed = 0;

void check(bool holds, std::uint64_t seen = 0, unsigned line = __builtin_LINE()) {
  ++made;
  if (!holds) {
    ++failed;
    std::printf("line %u fails, with %lu\n", line, seen);
  }
}

constexpr auto retired = event::inst_retired;
constexpr auto user = plan(cortex_a53, el0, retired, event::cpu_cycles);

void spin(std::uint64_t rounds) {
  asm volatile("1: subs %0, %0, #1; b.ne 1b" : "+r"(rounds) : : "cc");
}

void counts_are_exact(const perf_events& perf) {
  const auto nops = measure(perf, user, [] { asm volatile(".rept 1000; nop; .endr"); });
  check(nops.outcome() == status::ok);
  check(nops[retired].valid() && nops[retired].value() == 1000, nops[retired].value());
  check(nops[event::cpu_cycles].value() == 1000, nops[event::cpu_cycles].value());

  // Long enough for timer ticks, and with the thread switched out half-way.
  const auto loop = measure(perf, user, [] {
    spin(8'000'000);
    usleep(1000);
    spin(8'000'000);
  });
  check(loop[retired].value() - 32'000'000 < 200, loop[retired].value());
  check(!loop[retired].has(caveat::multiplexed));

  decltype(user)::results scoped;
  {
    const scope measuring{perf_events{}, user, scoped};
    asm volatile(".rept 500; nop; .endr");
  }
  check(scoped[retired].value() - 498 <= 4, scoped[retired].value());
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

void a_shared_counter_is_marked(const perf_events& perf) {
  constexpr auto greedy =
      plan(cortex_a53, el0, event::l1d_cache, event::l1i_cache, event::l2d_cache, event::br_pred,
           event::mem_access, event::bus_access);
  decltype(greedy)::results rival;
  const scope occupying{perf, greedy, rival};
  const auto shared = measure(perf, user, [] { spin(100'000'000); });
  check(shared[retired].has(caveat::multiplexed) && shared[retired].valid() &&
        !shared[retired].exact());
  check(shared[retired].value() - 190'000'000 < 20'000'000, shared[retired].value());
}

void refusals_name_their_cause(const perf_events& perf) {
  check(measure(perf_events{"absent"}, user, [] {}).outcome() == status::no_pmu);

  check(measure(perf, plan(cortex_a53, el0, metric::load_stall_share), [] {}).outcome() ==
        status::ok);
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

}  // namespace

int main() {
  check(mkdir("/sys", 0755) == 0 && mount("sysfs", "/sys", "sysfs", 0, nullptr) == 0);
  check(mkdir("/proc", 0755) == 0 && mount("proc", "/proc", "proc", 0, nullptr) == 0);
  const perf_events perf;
  counts_are_exact(perf);
  the_kernel_counts_only_if_asked(perf);
  a_shared_counter_is_marked(perf);
  refusals_name_their_cause(perf);

  std::fflush(stdout);
  if (fork() == 0) {
    execl("/example", "example", nullptr);
    _exit(1);
  }
  int result = 1;
  check(wait(&result) > 0 && result == 0);
  std::printf("%u checks, %u failed\n", made, failed);
  std::fflush(stdout);
  usleep(100'000);  // For the serial port to drain.
  reboot(RB_POWER_OFF);
}
