// Plans from text, on the host model.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <random>
#include <set>
#include <string>
#include <vector>

#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>
#include <pmu/run_time_plan.hpp>

namespace {

using namespace pmu;

auto parsed(const char* text) { return parse_plan(cortex_a53, everywhere, text); }
using text_results = decltype(parsed(""))::results;

template <class Results>
std::string printed(const Results& all, format style = format::table) {
  std::string text;
  report(all, [&](char c) { text += c; }, style);
  return text;
}

struct machine {
  host::model hardware{cortex_a53};
  unit<std::remove_const_t<decltype(cortex_a53)>, decltype(hardware.sysreg(el1))> cpu{
      cortex_a53, hardware.sysreg(el1)};
  unsigned runs = 0;

  /// Event n happens 100 + n times at EL0, and 1,000 + n times at EL1.
  void work() {
    ++runs;
    for (unsigned number = 1; number <= 0x1A; ++number) {
      hardware.enter(non_secure & el0);
      hardware.inject(number, 100 + number);
      hardware.enter(non_secure & el1);
      hardware.inject(number, 1000 + number);
    }
  }

  template <class Plan>
  auto measured(const Plan& planned) {
    return measure(cpu, planned, [this] { work(); });
  }
};

constexpr std::uint64_t both_levels(unsigned number) { return 1100 + (2 * number); }

struct known_word {
  std::string name;
  unsigned above;
  unsigned below = 0;
};

}  // namespace

static_assert(parse_plan(cortex_a53, el0, "cycles,ipc,r3:k").passes() == 1);

TEST_CASE_FIXTURE(machine, "random lists count what happened, in the passes that they need") {
  const std::vector<known_word> known = {{"cycles", 0x11},
                                         {"CPU-Cycles", 0x11},
                                         {"instructions", 0x08},
                                         {"INST_RETIRED", 0x08},
                                         {"cache-misses", 0x03},
                                         {"L1-dcache-loads", 0x04},
                                         {"branches", 0x0C},
                                         {"branch-misses", 0x10},
                                         {"dTLB-load-misses", 0x05},
                                         {"r13", 0x13},
                                         {"r001A", 0x1A},
                                         {"r0x19", 0x19},
                                         {"l2d_cache", 0x16},
                                         {"ld_retired", 0x06},
                                         {"IPC", 0x08, 0x11},
                                         {"l2d_refill_ratio", 0x17, 0x16}};
  const std::vector<std::string> modifiers = {"", ":u", ":k", ":ku"};
  const std::vector<std::string> separators = {",", " ", ", ", "\r\n", "\t"};
  std::mt19937 random(13);
  for (int round = 0; round < 100; ++round) {
    std::string text;
    std::vector<std::string> words;
    std::vector<std::uint64_t> millionths;
    std::set<std::pair<unsigned, std::size_t>> events;
    bool has_metric = false;
    for (auto left = 1 + (random() % 16); left > 0; --left) {
      const known_word& one = known[random() % known.size()];
      const std::size_t modifier = random() % modifiers.size();
      const auto count = [&](unsigned number) -> std::uint64_t {
        events.emplace(number, modifier);
        return (modifier != 2 ? 100 + number : 0) + (modifier != 1 ? 1000 + number : 0);
      };
      words.push_back(one.name + modifiers[modifier]);
      text += words.back() + separators[random() % separators.size()];
      millionths.push_back(count(one.above) * 1'000'000 / (one.below != 0 ? count(one.below) : 1));
      has_metric = has_metric || one.below != 0;
    }
    CAPTURE(text);
    const auto planned = parsed(text.c_str());
    runs = 0;
    const auto result = measured(planned);
    REQUIRE(result.outcome() == status::ok);
    REQUIRE(planned.size() == words.size());
    REQUIRE(runs == planned.passes());
    for (std::size_t i = 0; i < words.size(); ++i) {
      REQUIRE(result[i].valid());
      REQUIRE(result[i].millionths() == millionths[i]);
      REQUIRE(result[words[i].c_str()].millionths() == millionths[i]);
    }
    // A pass has six counters, and one more that can only count cycles.
    const auto others = static_cast<std::size_t>(
        std::count_if(events.begin(), events.end(), [](auto one) { return one.first != 0x11; }));
    const std::size_t fewest = std::max((others + 5) / 6, (events.size() + 6) / 7);
    REQUIRE(runs >= fewest);
    REQUIRE((has_metric || runs == fewest));
  }
}

TEST_CASE_FIXTURE(machine, "text and the same plan in C++ give the same reports") {
  constexpr auto compiled =
      plan(cortex_a53, everywhere, event::cpu_cycles, only_in(el0, event::l1d_cache_refill),
           only_in(el1 | el3, metric::ipc), event::ext_snoop, raw_event(0x3FF_c),
           metric::frontend_stall_share, metric::l1d_refills_pki);
  const auto planned = parsed(
      "\xEF\xBB\xBF"
      "cycles,l1d_cache_refill:u, ipc:k,Ext_Snoop r3ff,frontend_stall_share,l1d_refills_pki\r\n");
  CHECK(planned.passes() == compiled.passes);
  text_results repeated[2];
  decltype(compiled)::results expected[2];
  const auto all = repeat(cpu, planned, repeated, [this] { work(); });
  const auto all_expected = repeat(cpu, compiled, expected, [this] { work(); });
  for (const format style : {format::table, format::csv, format::json}) {
    CHECK(printed(repeated[0], style) == printed(expected[0], style));
    CHECK(printed(all, style) == printed(all_expected, style));
  }
  CHECK(all["cycles:k"].median.value() == 1000 + 0x11);
}

TEST_CASE_FIXTURE(machine, "a key that the list lacks, or has with several filters, is marked") {
  const auto result = measured(parsed("ipc,cache-misses:u,cache-misses:k,branches:u"));
  CHECK(result[event::inst_retired].value() == both_levels(0x08));
  CHECK(result[metric::ipc].millionths() == 984'126);
  CHECK(result[only_in(el0, event::l1d_cache_refill)].value() == 103);
  CHECK(result["pc_write_retired"].value() == 100 + 0x0C);
  CHECK(result["ipc"].is_metric);
  CHECK(!result["cycles"].is_metric);
  CHECK(result[event::l1d_cache_refill].has(caveat::not_measured));
  CHECK(result[metric::cpi].has(caveat::not_measured));
  for (const char* name : {"l2d_cache", "nonsense", "", "ipc,ipc", "ipc:x", "cycles:u"}) {
    CHECK(result[name].has(caveat::not_measured));
  }
  CHECK(result[4].has(caveat::not_measured));
  CHECK(result[-1].has(caveat::not_measured));
}

TEST_CASE_FIXTURE(machine, "a refused list names its cause and its word, and counts nothing") {
  const std::string long_word(100, 'x');
  const struct {
    const char* text;
    status cause;
    std::string word;
  } cases[] = {
      {nullptr, status::empty_plan, ""},
      {" ,\r\n", status::empty_plan, ""},
      {"cycles,cylces:u,ipc\n", status::unknown_name, "cylces:u"},
      {"r", status::unknown_name, "r"},
      {"r1g", status::unknown_name, "r1g"},
      {":u", status::unknown_name, ":u"},
      {long_word.c_str(), status::unknown_name, std::string(44, 'x') + "..."},
      {"ipc cycles:pp", status::unknown_modifier, "cycles:pp"},
      {"cycles:H", status::unknown_modifier, "cycles:H"},
      {"ipc,stalled-cycles-backend,cycles", status::event_not_implemented,
       "stalled-cycles-backend"},
      {"r400", status::event_not_implemented, "r400"},
      {"r10000000000000011", status::event_not_implemented, "r10000000000000011"},
      {"cycles,chain,ipc", status::chain_in_plan, "chain"},
      {"r1 r1 r1 r1 r1 r1 r1 r1 r1 r1 r1 r1 r1 r1 r1 r1 r2 r3", status::list_too_long, "r2"}};
  for (const auto& one : cases) {
    CAPTURE(one.word);
    const auto planned = parsed(one.text);
    CHECK(planned.outcome() == one.cause);
    CHECK(planned.refused_word() == one.word);
    runs = 0;
    const auto result = measured(planned);
    CHECK(result.outcome() == one.cause);
    CHECK(result[0].has(caveat::not_measured));
    CHECK(printed(result).find(message(one.cause)) != std::string::npos);
    CHECK(runs == 1);
  }
}

TEST_CASE("a word that happens to spell a number is not taken for one") {
  for (const char* word : {"read", "ref", "red", "race", "READ:u"}) {
    CHECK(parse_plan(neoverse_v2, el0, word).outcome() == status::unknown_name);
    CHECK(parse_plan(cortex_a53, el0, word).outcome() == status::unknown_name);
  }
  CHECK(parse_plan(neoverse_v2, el0, "r0ead,0xead,ra").outcome() == status::ok);
  CHECK(parse_plan(cortex_a53, el0, "rCA").outcome() == status::ok);
}

TEST_CASE("the core and the room decide what a list may hold") {
  CHECK(parse_plan(cortex_a72, el0, "ext_snoop").outcome() == status::unknown_name);
  CHECK(parse_plan(neoverse_n1, el0, "branches").outcome() == status::ok);
  CHECK(parse_plan(pmuv3.without(feature::el2), el0, "cycles:h").outcome() ==
        status::counts_nowhere);
  CHECK(parse_plan<2>(cortex_a53, el0, "frontend_stall_share").outcome() == status::list_too_long);
  const auto small = parse_plan(cortex_a53.with_counters(1_c), el0, "ipc,l1d_refill_ratio,cycles");
  CHECK(small.outcome() == status::needs_more_counters);
  CHECK(small.refused_word() == std::string{"l1d_refill_ratio"});
}

TEST_CASE_FIXTURE(machine, "plans from text nest, and spare the counters that they leave") {
  cpu.configure(counter<0>, event::l2d_cache, everywhere);
  cpu.start(counter<0>);
  const auto leaving_one = [](const char* text) {
    return parse_plan(cortex_a53, everywhere, text, leaving(counter<0>));
  };
  CHECK(leaving_one("r1,r2,r3,r4,r5,r6").passes() == 2);
  decltype(leaving_one(""))::results outer;
  {
    const scope measuring{cpu, leaving_one("ipc,r3"), outer};
    work();
    CHECK(measured(leaving_one("r3,cycles,r4"))["r3"].value() == both_levels(0x03));
  }
  CHECK(outer["r3"].value() == 2 * both_levels(0x03));
  CHECK(outer["cycles"].value() == 2 * both_levels(0x11));
  CHECK(cpu.read(counter<0>) == 2 * both_levels(0x16));
}

TEST_CASE_FIXTURE(machine, "a scope refuses a list that needs several passes") {
  text_results result;
  {
    const scope measuring{cpu, parsed("r1,r2,r3,r4,r5,r6,r7"), result};
    work();
  }
  CHECK(result.outcome() == status::several_passes);
  CHECK(result[0].has(caveat::not_measured));
}

TEST_CASE("a list gives a command for perf") {
  std::string command;
  const auto put = [&](char c) { command += c; };
  report_perf_command(parse_plan(cortex_a53, el0, "instructions,cycles:kh"), put);
  CHECK(command == "perf stat -e '{r8:u,r11:kh}'");
}
