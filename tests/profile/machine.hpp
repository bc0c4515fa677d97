// A profiler on the host model, where only the test makes events happen.
#pragma once

#include <doctest/doctest.h>

#include <cstdint>
#include <memory>
#include <string>

#include <pmu/host/model.hpp>
#include <pmu/profiler.hpp>

using namespace pmu;

inline constexpr auto branches = event::br_pred;
inline constexpr auto cycles = event::cpu_cycles;
inline constexpr auto basic = plan(pmuv3, everywhere, branches, ratio("rate", branches, cycles));
using basic_plan = std::remove_const_t<decltype(basic)>;
using model_unit = unit<std::remove_const_t<decltype(pmuv3)>, host::bus<false, 1>>;

struct machine {
  host::model hardware{pmuv3};
  model_unit cpu{pmuv3, hardware.sysreg(el1)};
  profiler<model_unit, basic_plan> profile{cpu, basic};
  region<basic_plan> a{basic, "a"};
  region<basic_plan> b{basic, "b"};

  void work(std::uint64_t events) {
    hardware.inject(branches, events);
    hardware.inject(cycles, 2 * events);
  }

  void visit(region<basic_plan>& where, std::uint64_t events) {
    const auto open = profile.enter(where);
    work(events);
  }

  /// A visit that the test ends when it likes.
  auto begin(region<basic_plan>& where) {
    using open = decltype(profile.enter(where));
    return std::shared_ptr<open>{new open{profile.enter(where)}};
  }

  [[nodiscard]] std::string printed(format style) const {
    std::string text;
    report(profile, [&](char c) { text += c; }, style);
    return text;
  }

  [[nodiscard]] std::string folded() const {
    std::string text;
    report_folded(profile, branches, [&](char c) { text += c; });
    return text;
  }
};

struct started : machine {
  started() { REQUIRE(profile.start() == status::ok); }
};

/// The count if it is exact, else a number that no test expects.
inline std::uint64_t exactly(const results<basic_plan>& found) {
  return found[branches].exact() ? found[branches].value() : ~std::uint64_t{0};
}
