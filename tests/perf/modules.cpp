// The example module counts in the kernel while this program counts beside it.
#include <fcntl.h>
#include <sys/klog.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <string>
#include <thread>

#include "guest.hpp"

namespace guest {
namespace {

using namespace pmu;

constexpr std::uint64_t runs = 5;  // The module's.

/// Loads a module as `insmod` does, in a few instructions of this program.
class module_file {
 public:
  explicit module_file(const char* path) : file_{open(path, O_RDONLY)} {}
  module_file(const module_file&) = delete;
  module_file& operator=(const module_file&) = delete;
  ~module_file() { close(file_); }

  [[nodiscard]] int load(const char* arguments) const {
    return syscall(SYS_finit_module, file_, arguments, 0) == 0 ? 0 : errno;
  }

 private:
  int file_;
};

/// Removes the example, and returns the count that it logged, or 0.
std::uint64_t logged_count() {
  syscall(SYS_delete_module, "count_loop", 0);
  constexpr int read_and_clear = 4;
  std::string log(1U << 16, '\0');
  log.resize(static_cast<std::size_t>(klogctl(read_and_clear, log.data(), 1 << 16)));
  check(log.find("Call trace") == std::string::npos);
  const std::string line = log.substr(std::min(log.rfind("count_loop: "), log.size()));
  std::fputs(line.c_str(), stdout);
  const std::size_t took = line.find("took ");
  return took == std::string::npos ? 0 : std::stoull(line.substr(took + 5));
}

void alone(const module_file& example) {
  check(example.load("") == 0);
  const std::uint64_t count = logged_count();
  check(count == 2000, count);
}

void both_counts_are_right(const perf_events& perf, const module_file& example) {
  constexpr auto in_kernel = only_in(el1 | el3, retired);
  constexpr auto both = plan(pmuv3, el0, retired, in_kernel);
  const auto around = [&](const char* arguments, std::uint64_t rounds) {
    int error = -1;
    const auto result = measure(perf, both, [&] {
      spin(rounds);
      error = example.load(arguments);
      spin(rounds);
    });
    const std::uint64_t count = logged_count();
    check(error == 0 && count == 2 * rounds, count);
    check(result[retired].exact() && result[retired].value() - 4 * rounds < 50,
          result[retired].value());
    return result;
  };
  const auto shorter = around("rounds=100000", 100'000);
  const auto longer = around("rounds=600000", 600'000);
  const std::uint64_t more = longer[retired].value() - shorter[retired].value();
  check(more == 2'000'000, more);

  // This program sees the module's loops too, beside the loader's work and the timer's.
  const std::uint64_t loops = runs * 2 * 500'000;
  const std::uint64_t seen = longer[in_kernel].value() - shorter[in_kernel].value();
  check(seen > loops * 95 / 100 && seen < loops * 105 / 100, seen);
}

void without_a_counter(const module_file& example) {
  const pinned_events watchdog{0};
  const int error = example.load("");
  check(logged_count() == 0 && error == EBUSY);
}

/// The program came first, so it keeps the counters.
void beside_a_full_group(const perf_events& perf, const module_file& example) {
  constexpr auto greedy = plan(pmuv3, el0, retired, event::l1i_cache, event::l2d_cache,
                               event::br_pred, event::mem_access, event::bus_access);
  int error = 0;
  const auto rival = measure(perf, greedy, [&] {
    spin(100'000);
    error = example.load("");
  });
  check(logged_count() == 0 && error == EBUSY);
  check(rival[retired].has(caveat::multiplexed) || rival[retired].value() - 200'000 < 50,
        rival[retired].value());
}

/// Calls `disturb` from another thread while the module's loops run, which take 50 ms.
template <class Disturb>
int load_disturbed(const module_file& example, Disturb disturb) {
  const auto state = [] {
    std::string word;
    std::ifstream("/sys/module/count_loop/initstate") >> word;
    return word;
  };
  bool in_time = false;
  std::thread other{[&] {
    usleep(15'000);
    in_time = state() == "coming";
    disturb();
  }};
  const int error = example.load("rounds=5000000");
  other.join();
  check(in_time);
  return error;
}

void losing_the_counter_for_a_while(const module_file& example) {
  const int error = load_disturbed(example, [] {
    const pinned_events watchdog{0};
    usleep(1000);
  });
  check(logged_count() == 0 && error == EBUSY);
}

/// The reason for the manual's rule.
void a_module_that_takes_a_counter_spoils_the_count(const perf_events& perf) {
  const module_file rival{"/rival.ko"};
  int error = -1;
  const auto spoilt = measure(perf, user, [&] {
    spin(1'000'000);
    error = rival.load("");
    spin(1'000'000);
  });
  check(error == 0 && spoilt[retired].value() > 2'000'000'000, spoilt[retired].value());
}

}  // namespace

void test_modules(const perf_events& perf, bool with_rivals) {
  const module_file example{"/count_loop.ko"};
  alone(example);
  both_counts_are_right(perf, example);
  if (with_rivals) {
    without_a_counter(example);
    beside_a_full_group(perf, example);
    losing_the_counter_for_a_while(example);
    a_module_that_takes_a_counter_spoils_the_count(perf);
    alone(example);
  }
}

void test_module_on_two_cores() {
  const module_file example{"/count_loop.ko"};
  const int error = load_disturbed(example, [loader = gettid()] {
    cpu_set_t second{};
    CPU_SET(1, &second);
    sched_setaffinity(loader, sizeof(second), &second);
  });
  check(error == 0 && sched_getcpu() == 1);
  run_on({0});
  // Timer ticks add to so long a count, and under QEMU so does the other core.
  const std::uint64_t count = logged_count();
  check(count - 10'000'000 < 100'000, count);
}

}  // namespace guest
