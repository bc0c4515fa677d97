// When samples are taken, and what they stand for.
#include <cmath>
#include <cstdint>
#include <random>

#include "rig.hpp"

namespace {

using namespace pmu;

// An interval is even from 0.5 to 1.5 periods, so its deviation is a period over the root of 12.
double five_deviations(double intervals) { return 5 * std::sqrt(intervals / 12); }

TEST_CASE_FIXTURE(Rig, "the periods add up to the events, however late the handler is") {
  std::mt19937 random{1};
  for (const std::uint64_t period : {1ULL, 2ULL, 3ULL, 1000ULL, 1ULL << 29}) {
    sampler profile{counter<0>, constant<1>};
    start(profile, period);
    double events = 0;
    double periods = 0;
    for (unsigned i = 0; i < 1000; ++i) {
      const std::uint64_t step = until_overflow() + (i % 4 == 0 ? random() % (3 * period) : 0);
      events += static_cast<double>(step);
      interrupt(profile, step, i);
      sample one;
      REQUIRE((profile.take(one) && one.period == period));
      periods += one.periods;
    }
    CHECK(std::abs((events / static_cast<double>(period)) - periods) < five_deviations(1000));
    profile.stop(cpu);
  }
}

TEST_CASE_FIXTURE(Rig, "the longest period fits the counter with its jitter") {
  sampler profile{counter<0>, constant<1>};
  CHECK(profile.start(cpu, 1ULL << 32) == status::value_does_not_fit);
  start(profile, 0xFFFF'FFFFU);
  for (unsigned i = 0; i < 50; ++i) {
    interrupt(profile, until_overflow(), i);
    CHECK(until_overflow() >= 0xFFFF'FFFE);
  }
}

TEST_CASE_FIXTURE(Rig, "no loop falls into step with the period, and no short run does") {
  constexpr unsigned samples = 600;
  for (const bool restarts : {false, true}) {
    for (const std::uint64_t loop : {4U, 100U, 1000U}) {
      sampler profile{counter<0>, constant<1>};
      start(profile, 1000U);
      unsigned quarters[4]{};
      std::uint64_t now = 0;
      for (unsigned i = 0; i < samples; ++i) {
        now += until_overflow();
        ++quarters[now % loop * 4 / loop];
        interrupt(profile, until_overflow(), i);
        if (restarts) {
          start(profile, 1000U);
          now = 0;
        }
      }
      for (const unsigned count : quarters) {
        CHECK(std::abs(count - (samples / 4.0)) < 5 * std::sqrt(samples * 0.25 * 0.75));
      }
      profile.stop(cpu);
    }
  }
}

TEST_CASE_FIXTURE(Rig, "a sample is late if its delay is well past the usual one") {
  sampler profile{counter<0>, constant<1>};
  start(profile, 1000U);
  std::uint64_t address = 0;
  const auto is_late = [&](std::uint64_t delay) {
    interrupt(profile, until_overflow() + delay, ++address);
    sample one;
    REQUIRE(profile.take(one));
    return one.late;
  };
  CHECK(is_late(5000));  // Though nothing is usual yet.
  for (unsigned i = 0; i < 20; ++i) {
    CHECK_FALSE(is_late(50 + (i % 2 * 40)));
  }
  for (unsigned round = 0; round < 20; ++round) {
    for (unsigned i = 0; i < 9; ++i) {
      CHECK(is_late(200));
    }
    CHECK_FALSE(is_late(50));
  }
  CHECK_FALSE(is_late(0));  // Another interrupt's entry served it.
  CHECK_FALSE(is_late(50));
}

}  // namespace
