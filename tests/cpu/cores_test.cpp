// Profiles, and filters over all ten contexts.
#include <doctest/doctest.h>

#include <array>
#include <cstdint>

#include <pmu/cores.hpp>
#include <pmu/probe.hpp>

#include "support/recording.hpp"

namespace {

using namespace pmu;

constexpr auto with_realms = pmuv3.with(feature::sel2, feature::rme);
static_assert(encode(with_realms, realm& el0) == 0xC0200000);
static_assert(encode(with_realms, root) == 0xC4000000);
static_assert(encode(pmuv3.without(feature::el3), non_secure& el0) == 0x80000000);
static_assert(decode(pmuv3.without(feature::el3), 0xD0000000).contexts.empty());
static_assert(encode(pmuv3.without(feature::el2), everywhere) == 0);
static_assert(encode(cortex_a76, raw_event(0x4005_c), el0) == 0x80004005);
static_assert(decode(cortex_a76, 0x4005).event == 0x4005 && decode(cortex_a72, 0x4005).event == 5);

static_assert(pmuv3.with(feature::icntr).has(feature::p1) &&
              !pmuv3.with(feature::p5).has(feature::p7));
static_assert(!pmuv3.with(feature::ss).without(feature::p5).has(feature::ss));
static_assert(pmuv3.with(feature::ss).without(feature::p5).has(feature::p4));
static_assert(!with_realms.without(feature::el3).has(feature::rme));
static_assert(pmuv3.with_counters(20_c).counters == 20);
static_assert(cortex_a55.has(feature::p1) && neoverse_n1.has(feature::p1) &&
              !cortex_a72.has(feature::p1));

/// The architecture's counting rules, typed from its table. Bit n is context n of `contexts_of`.
constexpr unsigned counts_in(std::uint64_t raw) {
  const auto bit = [raw](unsigned n) { return (raw >> n & 1) != 0; };
  const bool p = bit(31);
  const bool u = bit(30);
  const bool nsh = bit(27);
  const bool rules[] = {!u,  !p,           bit(24) != nsh, bit(28) == u,   bit(29) == p,
                        nsh, bit(21) == u, bit(22) == p,   bit(20) != nsh, bit(26) == p};
  unsigned set = 0;
  for (unsigned n = 0; n < 10; ++n) {
    set |= rules[n] ? 1U << n : 0;
  }
  return set;
}

template <class Core>
std::array<context_set<Core>, 10> contexts_of(Core) {
  return {secure & el0,     secure & el1, secure & el2, non_secure & el0, non_secure & el1,
          non_secure & el2, realm & el0,  realm & el1,  realm & el2,      el3};
}

template <class Core>
void check_every_set(Core cpu, unsigned present, std::uint64_t existing_bits) {
  const auto singles = contexts_of(cpu);
  for (unsigned wanted = 1; wanted < 1024; ++wanted) {
    context_set<Core> set;
    for (unsigned n = 0; n < 10; ++n) {
      set = (wanted >> n & 1) != 0 ? set | singles[n] : set;
    }
    const std::uint64_t raw = encode(cpu, set);
    REQUIRE((counts_in(raw) & present) == (wanted & present));
    REQUIRE((raw & ~existing_bits) == 0);
    for (unsigned n = 0; n < 10; ++n) {
      REQUIRE(decode(cpu, raw).contexts.contains(singles[n]) ==
              (((wanted & present) >> n & 1) != 0));
    }
  }
}

id_registers machine(std::uint64_t midr, std::uint64_t dfr0) {
  id_registers ids;
  ids.midr_el1 = midr;
  ids.id_aa64dfr0_el1 = dfr0;
  ids.id_aa64pfr0_el1 = 0x1111;
  ids.pmcr_el0 = 6 << 11;
  return ids;
}

}  // namespace

TEST_CASE("all 1,023 sets count where they should, on cores with and without each level") {
  check_every_set(with_realms, 0b11'1111'1111, 0xFD700000);
  check_every_set(pmuv3.with(feature::rme), 0b11'1111'1011, 0xFC700000);
  check_every_set(pmuv3.with(feature::sel2), 0b10'0011'1111, 0xFD000000);
  check_every_set(pmuv3, 0b10'0011'1011, 0xFC000000);
  check_every_set(pmuv3.without(feature::el2), 0b10'0001'1011, 0xF4000000);
  check_every_set(pmuv3.without(feature::el3), 0b00'0011'1000, 0xC8000000);
  check_every_set(pmuv3.without(feature::el2, feature::el3), 0b00'0001'1000, 0xC0000000);
}

TEST_CASE("the probe reads real machines' ID registers rightly") {
  const id_registers a72 = machine(0x410FD083, 0x10305106);
  CHECK(probe(cortex_a72, a72).verdict == status::ok);
  CHECK(probe(cortex_a53, a72).verdict == status::other_core);
  CHECK(probe(pmuv3.with(feature::p1), a72).verdict == status::feature_missing);
  CHECK(std::string(probe(pmuv3.with(feature::p1), a72).feature) == "FEAT_PMUv3p1");
  CHECK(probe(pmuv3.with_counters(7_c), a72).verdict == status::too_few_counters);
  CHECK(probe(pmuv3.without(feature::el3), a72).verdict == status::feature_unexpected);

  const probe_result altra = probe(neoverse_n1, machine(0x413FD0C1, 0x110305408));
  CHECK(altra.verdict == status::ok);
  CHECK((altra.has(feature::p1) && !altra.has(feature::p4)));

  const probe_result graviton = probe(pmuv3.with(feature::p4), machine(0x411FD401, 0x1F210305519));
  CHECK(graviton.verdict == status::ok);
  CHECK_FALSE(graviton.has(feature::p5));

  const probe_result apple = probe(pmuv3, machine(0x611F0231, 0x10305F09));
  CHECK(apple.verdict == status::vendor_pmu);
  CHECK_FALSE(apple.has(feature::p1));
  CHECK(probe(pmuv3, machine(0x610F0000, 0x10305006)).verdict == status::no_pmu);
}

TEST_CASE("MTPMU is a signed field") {
  CHECK(probe(pmuv3, machine(0, 0x0001'0000'0000'0100)).has(feature::mtpmu));
  CHECK_FALSE(probe(pmuv3, machine(0, 0x000F'0000'0000'0100)).has(feature::mtpmu));
}

TEST_CASE("the probe touches no PMU register on a core without PMUv3") {
  host::recorder log;
  log.preset("ID_AA64DFR0_EL1", 0x10305F09);
  CHECK(probe(unit{pmuv3, log.sysreg(el1)}).verdict == status::vendor_pmu);
  CHECK(log.take() ==
        trace{"mrs MIDR_EL1", "mrs ID_AA64DFR0_EL1", "mrs ID_AA64DFR1_EL1", "mrs ID_AA64PFR0_EL1"});
}
