// A plan whose search takes several rounds counts rightly.
#include <doctest/doctest.h>

#include <cstdint>
#include <string>
#include <utility>

#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/measure.hpp>

#include "large_plans.hpp"

namespace {

using namespace pmu;
using large_plans::event_number;

TEST_CASE("each of 70 metrics that share 64 events comes from its own events") {
  constexpr std::size_t count = 70;
  constexpr auto planned = large_plans::of<3, 1>(cortex_a53, std::make_index_sequence<count>{});
  host::model chip{cortex_a53};
  for (unsigned number = 0x100; number < 0x140; ++number) {
    chip.set_implemented(number, true);
  }
  const auto all = measure(unit{cortex_a53, chip.sysreg(el1)}, planned, [&] {
    for (unsigned number = 0x100; number < 0x140; ++number) {
      chip.inject(number, number);
    }
  });
  REQUIRE(all.outcome() == status::ok);
  std::string text;
  report(all, [&](char one) { text += one; }, format::csv);
  const std::string name = "\n\"m\",";
  std::size_t at = 0;
  for (std::size_t item = 0; item < count; ++item) {
    const std::uint64_t above =
        event_number(item, 0) + event_number(item, 1) + event_number(item, 2);
    at = text.find(name, at) + name.size();
    const double expected = static_cast<double>(above) / static_cast<double>(event_number(item, 3));
    CHECK(std::stod(text.substr(at)) == doctest::Approx(expected).epsilon(0.0003));
  }
}

}  // namespace
