// Reports as JSON, read by a real parser.
#include <doctest/doctest.h>

#include <cstdint>
#include <nlohmann/json.hpp>
#include <random>
#include <string>

#include <pmu/perf.hpp>

#include "../results/machine.hpp"

namespace {

using namespace pmu;
using nlohmann::json;

template <class Results>
json parsed(const Results& all) {
  const std::string text = text_of(all, format::json);
  CHECK(text.find('\n') == text.size() - 1);
  return json::parse(text);
}

std::string name_read_back(const std::string& name) {
  const auto named = plan(pmuv3, el0, ratio(name.c_str(), event::inst_retired, event::cpu_cycles));
  return parsed(measure(perf_events{"absent"}, named, [] {}))["items"][0]["name"];
}

bool is_utf8(const std::string& text) {
  const auto dumped = [&](json::error_handler_t bad) {
    return json(text).dump(-1, ' ', true, bad);
  };
  return dumped(json::error_handler_t::ignore) == dumped(json::error_handler_t::replace);
}

}  // namespace

TEST_CASE_FIXTURE(machine, "JSON has each number, or null, with its caveats") {
  constexpr auto branches =
      plan(cortex_a53, everywhere, event::br_pred, only_in(non_secure & el0, event::br_pred),
           ratio("missed", event::br_mis_pred, event::br_pred),
           ratio("empty", event::br_pred, event::l1d_cache));
  std::uint64_t missed = 0;
  decltype(branches)::results runs[3];
  const auto all = repeat(cpu, branches, runs, [&] {
    hardware.inject(event::br_pred, 8);
    hardware.inject(event::br_mis_pred, ++missed);
  });
  const json one = parsed(runs[0]);
  CHECK(one["outcome"] == "ok");
  CHECK(one["items"].size() == 4);
  CHECK(one["items"][0] == R"({"name":"br_pred","kind":"event","value":8,"caveats":[]})"_json);
  CHECK(one["items"][1]["name"].get<std::string>().rfind("br_pred in ", 0) == 0);
  CHECK(one["items"][3] ==
        R"({"name":"empty","kind":"metric","value":null,"caveats":["zero_divisor"]})"_json);
  CHECK(parsed(all)["items"][2] == R"({"name":"missed","kind":"metric","minimum":0.125,
                                       "median":0.25,"maximum":0.375,"caveats":[]})"_json);
}

TEST_CASE("JSON names the cause of a missing count") {
  CHECK(parsed(measure(perf_events{"absent"}, plan(pmuv3, el0, event::inst_retired), [] {})) ==
        R"({"outcome":"no_pmu","message":"This core shows no PMU.","items":[
            {"name":"inst_retired","kind":"event","value":null,"caveats":["not_measured"]}]})"_json);
}

TEST_CASE("a name comes back from JSON as it was, but for bytes that are not UTF-8") {
  for (const std::string name :
       {"", "a \"b\" \\n\\", "\x01\t\r\n\x1F\x7F", "µs € \xF0\x9F\x98\x80"}) {
    CHECK(name_read_back(name) == name);
  }
  CHECK(name_read_back("\xB5s") == "\uFFFDs");
  CHECK(name_read_back("cut \xE2\x82") == "cut \uFFFD\uFFFD");

  const std::string bytes = "\"\\\n a\x80\x8F\x90\x9F\xA0\xBF\xC0\xC2\xDF\xE0\xED\xEF\xF0\xF4\xF5";
  std::mt19937 random{1};
  for (unsigned trial = 0; trial < 3000; ++trial) {
    std::string name(1 + (random() % 4), ' ');
    for (char& c : name) {
      c = bytes[random() % bytes.size()];
    }
    CHECK((name_read_back(name) == name) == is_utf8(name));
  }
}
