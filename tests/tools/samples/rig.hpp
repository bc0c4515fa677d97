// A sampler's surroundings on the host model.
#pragma once

#include <doctest/doctest.h>

#include <cstdint>
#include <string>

#include <pmu/cores/cortex_a53.hpp>
#include <pmu/host/model.hpp>
#include <pmu/sampler.hpp>

struct Rig {
  pmu::host::model chip{pmu::cortex_a53, 3};
  pmu::unit<std::decay_t<decltype(pmu::cortex_a53)>, pmu::host::bus<false, 1>> cpu{
      pmu::cortex_a53, chip.sysreg(pmu::el1)};

  Rig() { cpu.reset_all(); }

  template <class Sampler, class Period = pmu::fixed_period>
  void start(Sampler& profile, Period period = pmu::fixed_period{100}) {
    REQUIRE(profile.start(cpu, period, pmu::event::l1d_cache, pmu::everywhere) == pmu::status::ok);
  }

  template <class Sampler, class... Arguments>
  void interrupt(Sampler& profile, std::uint64_t events, Arguments... arguments) {
    chip.inject(pmu::event::l1d_cache, events);
    REQUIRE(profile.handle_interrupt(cpu, arguments...));
  }

  [[nodiscard]] std::uint64_t until_overflow() const {
    return (1ULL << 32) - cpu.read(pmu::counter<0>);
  }
};

template <class Sampler>
std::string printed(Sampler& profile) {
  std::string text;
  profile.print([&](char c) { text += c; });
  return text;
}
