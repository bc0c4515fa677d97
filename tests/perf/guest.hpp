// What the guest's tests share.
#pragma once

#include <linux/perf_event.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cinttypes>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <initializer_list>
#include <string>
#include <type_traits>

#include <pmu/cores.hpp>
#include <pmu/perf.hpp>

namespace guest {

/// The 32-bit build runs on a Cortex-A15, under the Armv7 driver.
inline constexpr bool is_armv7 = sizeof(void*) == 4;

inline unsigned made = 0;
inline unsigned failed = 0;

inline void check(bool holds, std::uint64_t seen = 0, const char* file = __builtin_FILE(),
                  unsigned line = __builtin_LINE()) {
  ++made;
  if (!holds) {
    ++failed;
    std::printf("%s:%u fails, with %" PRIu64 "\n", file, line, seen);
  }
}

inline constexpr auto retired = pmu::event::inst_retired;
/// Not a Cortex-A53's, whose erratum would leave no count exact.
inline constexpr auto user = pmu::plan(pmu::pmuv3, pmu::el0, retired, pmu::event::cpu_cycles);
using user_results = decltype(user)::results;
using user_scope = pmu::scope<pmu::perf_events, std::remove_const_t<decltype(user)>>;

// In 32-bit code, `.rept` would mislead Clang about how far off its constants are.
#define TEN(text) text text text text text text text text text text

inline constexpr auto ten_nops = [] { asm volatile(TEN("nop\n")); };

/// Two instructions a round.
inline void spin(unsigned long rounds) {
  asm volatile("1: subs %0, %0, #1; bne 1b" : "+r"(rounds) : : "cc");
}

inline void run_on(std::initializer_list<unsigned> cpus) {
  cpu_set_t allowed{};
  for (const unsigned cpu : cpus) {
    CPU_SET(cpu, &allowed);
  }
  sched_setaffinity(0, sizeof(allowed), &allowed);
}

inline void write(const std::filesystem::path& file, const std::string& text) {
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file) << text << '\n';
}

/// Holds all six event counters of a core, as a watchdog holds one.
class pinned_events {
 public:
  explicit pinned_events(int cpu) {
    perf_event_attr request{};
    request.size = sizeof(request);
    request.type = PERF_TYPE_RAW;
    request.config = 0x04;
    request.pinned = 1;
    for (int& file : files_) {
      file = static_cast<int>(syscall(SYS_perf_event_open, &request, -1, cpu, -1, 0));
    }
  }
  pinned_events(const pinned_events&) = delete;
  pinned_events& operator=(const pinned_events&) = delete;
  ~pinned_events() { release(); }

  void release() {
    for (int& file : files_) {
      close(file);
      file = -1;
    }
  }

 private:
  int files_[6]{};
};

void test_evidence(const pmu::perf_events& perf, bool has_smt);
void test_rivals(const pmu::perf_events& perf);
void test_threads(const pmu::perf_events& perf);
void test_regions(const pmu::perf_events& perf, bool with_rivals);
void test_signals(const pmu::perf_events& perf);
void test_two_cores(const pmu::perf_events& perf);
void test_kinds_of_core();
void test_modules(const pmu::perf_events& perf, bool with_rivals);
void test_module_on_two_cores();

}  // namespace guest
