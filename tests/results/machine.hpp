// A modelled core, and reports as strings.
#pragma once

#include <string>
#include <type_traits>

#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/measure.hpp>

struct machine {
  pmu::host::model hardware{pmu::cortex_a53};
  pmu::unit<std::remove_const_t<decltype(pmu::cortex_a53)>, decltype(hardware.sysreg(pmu::el1))>
      cpu{pmu::cortex_a53, hardware.sysreg(pmu::el1)};
};

template <class Results>
std::string text_of(const Results& all, pmu::format style = pmu::format::table) {
  std::string text;
  report(all, [&](char c) { text += c; }, style);
  return text;
}
