#include "other_file.hpp"

#include "check.hpp"

pmu::profiler<decltype(cpu), decltype(basic)> profile{cpu, basic};
pmu::region<decltype(basic)> driver{basic, "driver"};

void visit_driver() {
  const auto visit = profile.enter(driver);
  NOPS(40);
}
