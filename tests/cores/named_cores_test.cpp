// Each named core against ID registers that are written out by hand, and on the host model.
#include <doctest/doctest.h>

#include <cstdint>
#include <string>
#include <vector>

#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/probe.hpp>
#include <pmu/run_time_plan.hpp>

namespace {

using namespace pmu;

// ID_AA64DFR0_EL1.PMUVer.
enum pmu_version : std::uint8_t { v3 = 1, p1 = 4, p4 = 5, p5 = 6, p7 = 7 };

// ID_AA64PFR0_EL1.
constexpr std::uint64_t four_levels = 0x1111;
constexpr std::uint64_t with_sel2 = four_levels | 1ULL << 36;
constexpr std::uint64_t with_rme = with_sel2 | 1ULL << 52;

constexpr id_registers dump(std::uint64_t midr, pmu_version version, std::uint64_t levels,
                            std::uint64_t counters = 6, std::uint64_t pmmir = 8) {
  return {midr, std::uint64_t{version} << 8, 0, levels, counters << 11, pmmir};
}

template <class Core>
constexpr bool is_exactly(Core core, const id_registers& ids) {
  const probe_result found = probe(core, ids);
  return found.verdict == status::ok && !found.short_of(core).any() &&
         Core::has(feature::p1) == found.has(feature::p1) &&
         Core::has(feature::p4) == found.has(feature::p4) &&
         Core::has(feature::p7) == found.has(feature::p7);
}

static_assert(is_exactly(cortex_a35, dump(0x410F'D040, v3, four_levels)));
static_assert(is_exactly(cortex_a57, dump(0x411F'D070, v3, four_levels)));
static_assert(is_exactly(cortex_a73, dump(0x410F'D090, v3, four_levels)));
static_assert(is_exactly(cortex_a78, dump(0x410F'D410, p1, four_levels)));
static_assert(is_exactly(cortex_a510, dump(0x410F'D460, p5, with_sel2)));
static_assert(is_exactly(cortex_a520, dump(0x410F'D800, p7, with_sel2)));
static_assert(is_exactly(cortex_a710, dump(0x410F'D470, p5, with_sel2)));
static_assert(is_exactly(cortex_a720, dump(0x410F'D810, p7, with_sel2)));
static_assert(is_exactly(neoverse_n2, dump(0x410F'D493, p5, with_sel2)));
static_assert(is_exactly(neoverse_v1, dump(0x410F'D400, p4, four_levels)));
static_assert(is_exactly(neoverse_v2, dump(0x410F'D4F0, p5, with_sel2)));
static_assert(is_exactly(neoverse_v3, dump(0x410F'D840, p7, with_rme)));

template <class... Cores>
constexpr int derived_among(Cores... cores) {
  return (int{has_derived_features(cores)} + ...);
}

static_assert(derived_among(cortex_r5, cortex_a73, cortex_a78, cortex_a510, cortex_a520,
                            cortex_a720, neoverse_v2, neoverse_v3) == 8);
static_assert(derived_among(cortex_a7, cortex_a15, cortex_a35, cortex_a53, cortex_a57, cortex_a710,
                            neoverse_n2, neoverse_v1) == 0);

template <class Core>
void check_on_the_model(Core core) {
  const std::string name = detail::model_of<Core>::facts.name;
  CAPTURE(name);
  host::model chip{core};
  const unit cpu{core, chip.sysreg(el1)};
  CHECK(probe(cpu).verdict == status::ok);
  CHECK(identify(cpu.bus()).name == name);

  constexpr auto last = counter<Core::counters - 1>;
  cpu.configure(last, event::inst_retired, everywhere);
  cpu.start(last);
  chip.inject(event::inst_retired, 12);
  CHECK(cpu.read(last) == 12);
}

template <class... Cores>
void check_each(describe::list<Cores...>) {
  (check_on_the_model(detail::remove_cvref<Cores>{}), ...);
}

}  // namespace

TEST_CASE("each named core is known, passes probe and counts on the model") {
  check_each(named_cores{});
}

TEST_CASE("a name in text means the event of the core at hand") {
  host::model chip{neoverse_v3};
  const auto plan = parse_plan(neoverse_v3, everywhere, "stall_backend_ilock");
  const auto results = measure(unit{neoverse_v3, chip.sysreg(el1)}, plan,
                               [&] { chip.inject(0x816C, 41); });  // On the A55 it is 0xE4.
  std::string text;
  report(results, [&](char c) { text += c; });
  CHECK(text.find("stall_backend_ilock") != std::string::npos);
  CHECK(text.find(" 41\n") != std::string::npos);

  // Both are 0x40.
  CHECK(parse_plan(cortex_r5, everywhere, "icache_stall").outcome() == status::ok);
  CHECK(parse_plan(cortex_r5, everywhere, "l1d_cache_rd").outcome() != status::ok);
}

TEST_CASE("probe accepts more counters than the profile has") {
  const probe_result found = probe(cortex_a710, dump(0x410F'D470, p5, with_sel2, 20));
  CHECK(found.verdict == status::ok);
  CHECK(found.counters() == 20);
  CHECK_FALSE(found.short_of(cortex_a710).any());
}

TEST_CASE("probe gives every way in which a guest sees less") {
  const id_registers guest = dump(0x410F'D490, p1, four_levels, 4, 0);
  const probe_result found = probe(neoverse_n2, guest);
  const shortfall less = found.short_of(neoverse_n2);
  CHECK(found.verdict == status::feature_missing);
  CHECK(less.counters == 2);
  CHECK(less.version);
  CHECK(less.features);
  CHECK_FALSE(less.pmmir);
  CHECK(is_exactly(neoverse_n2.without(feature::p4, feature::sel2).with_counters(constant<4>),
                   guest));

  const probe_result v1 = probe(neoverse_v1, dump(0x410F'D400, p4, four_levels, 6, 0));
  CHECK(v1.verdict == status::ok);
  CHECK(v1.short_of(neoverse_v1).pmmir);
}

TEST_CASE("a derived feature that the hardware denies is named") {
  const probe_result found = probe(neoverse_v3, dump(0x410F'D840, p7, with_sel2));
  CHECK(found.verdict == status::feature_missing);
  CHECK(std::string{found.feature} == "FEAT_RME");
  CHECK_FALSE(found.short_of(neoverse_v3).version);
}

TEST_CASE("Microsoft's implementer code makes an N2, and no other core") {
  const id_registers microsoft = dump(0x6D0F'D490, p5, with_sel2);
  CHECK(probe(neoverse_n2, microsoft).verdict == status::ok);
  CHECK(std::string{identify(microsoft).title} == "Neoverse N2");
  CHECK(identify(microsoft).is(neoverse_n2));
  CHECK_FALSE(identify(microsoft).is(neoverse_v2));
  for (const std::uint64_t midr : {0x6D0F'D4F0U, 0x000F'D490U, 0x410F'D440U, 0U}) {
    CHECK_FALSE(identify(id_registers{midr}).is_named());
  }
}

TEST_CASE("the Cortex cores of Armv9 have their number in Aff1") {
  const auto mpidr_of_core_3 = [](auto core) {
    host::model chip{core};
    chip.set_affinity(3);
    return unit{core, chip.sysreg(el1)}.read(regs::mpidr_el1).bits();
  };
  CHECK(mpidr_of_core_3(cortex_a510) == 0x8100'0300);
  CHECK(mpidr_of_core_3(cortex_a520) == 0x8100'0300);
  CHECK(mpidr_of_core_3(cortex_a710) == 0x8100'0300);
  CHECK(mpidr_of_core_3(cortex_a720) == 0x8100'0300);
}

TEST_CASE("the Neoverse V3 doubts just the events that Arm's telemetry lacks") {
  std::vector<unsigned> doubted;
  for (unsigned number = 0; number <= 0xFFFF; ++number) {
    if (detail::model_of<decltype(neoverse_v3)>::facts.doubts_event(number)) {
      doubted.push_back(number);
    }
  }
  CHECK(doubted == std::vector<unsigned>{0x0C, 0x7F, 0x8108, 0x8166, 0x816C});
}
