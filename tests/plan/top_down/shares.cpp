// For test_shares.py. It reads lines of a core and the counts c, f, b, s, r, p and m, and prints
// the value of each metric in millionths, or why it has none.
#include <array>
#include <cstdint>
#include <iostream>
#include <string>

#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/measure.hpp>

namespace {

using namespace pmu;
using counts = std::array<std::uint64_t, 7>;

/// Its fraction needs more than 256 bits.
constexpr auto long_one = formula(
    "long",
    (event::op_retired / event::op_spec - event::stall_slot / event::cpu_cycles) *
        (event::stall_slot_backend / event::op_spec - 3_c) /
        (event::stall_slot_frontend / event::cpu_cycles - event::op_spec / event::op_retired));
constexpr auto whole =
    formula("whole", sum(event::op_retired, event::op_spec) + -2_c * event::cpu_cycles);

void print(const signed_metric_value& one) {
  if (one.exact()) {
    std::cout << one.millionths() << ' ';
  } else if (one.has(caveat::zero_divisor)) {
    std::cout << "zero_divisor ";
  } else {
    std::cout << (one.has(caveat::wrapped) ? "wrapped " : "other ");
  }
}

template <class Core>
void answer(Core core, unsigned minor, unsigned penalty_event, const counts& given) {
  host::model hardware{core};
  hardware.set_revision(0, minor);
  const unit cpu{core, hardware.sysreg(el1)};
  constexpr auto planned = plan(Core{}, non_secure, metric::frontend_bound, metric::backend_bound,
                                metric::retiring, metric::bad_speculation, long_one, whole);
  static_assert(planned.passes == 1);
  const unsigned events[] = {0x11, 0x3E, 0x3D, 0x3F, 0x3A, 0x3B, penalty_event};

  // No counter gives 2^64 - 1, so a large count's place is injected, and exchanged afterwards.
  constexpr std::uint64_t large = std::uint64_t{1} << 31;
  auto result = measure(cpu, planned, [&] {
    for (unsigned i = 0; i < given.size(); ++i) {
      hardware.inject(events[i], given[i] < large ? given[i] : large + i);
    }
  });
  for (detail::tally& one : detail::private_access::state(result).tallies) {
    one.gross = one.gross < large ? one.gross : given.at(one.gross - large);
  }
  print(result[metric::frontend_bound]);
  print(result[metric::backend_bound]);
  print(result[metric::retiring]);
  print(result[metric::bad_speculation]);
  // The raw stall counts of an early N2 are marked, and so are formulas of them.
  print(result[long_one]);
  print(result[whole]);
  std::cout << '\n';
}

}  // namespace

int main() {
  for (std::string core; std::cin >> core;) {
    counts given{};
    for (std::uint64_t& one : given) {
      std::cin >> one;
    }
    if (core == "v1") {
      answer(neoverse_v1, 0, 0x10, given);
    } else if (core == "v2") {
      answer(neoverse_v2, 0, 0x10, given);
    } else if (core == "v3") {
      answer(neoverse_v3, 0, 0x8162, given);
    } else {
      answer(neoverse_n2, core == "n2r0p2" ? 2 : 3, 0x10, given);
    }
  }
}
