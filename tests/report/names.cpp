// Prints a profile in the format that its argument names. Its input has a region for each path,
// callers first: the depth, a space, the name and a null byte. The nth region counts n.
#include <cstdint>
#include <cstdio>
#include <deque>
#include <iostream>
#include <string>

#include <pmu/profiler.hpp>

#include "../results/machine.hpp"

namespace {

constexpr auto hits = pmu::event::br_pred;
constexpr auto basic = pmu::plan(pmu::cortex_a53, pmu::everywhere, hits, pmu::event::br_mis_pred);

struct program : machine {
  std::deque<std::string> lines;
  std::deque<pmu::region<decltype(basic)>> regions;
  pmu::profiler<decltype(cpu), decltype(basic), 512> profile{cpu, basic};

  void visit_all(int depth) {
    while (regions.size() < lines.size() && lines[regions.size()][0] == '0' + depth) {
      const auto open = profile.enter(regions.emplace_back(basic, &lines[regions.size()][2]));
      hardware.inject(hits, regions.size());
      visit_all(depth + 1);
    }
  }
};

}  // namespace

int main(int count, char** arguments) {
  program run;
  for (std::string line; std::getline(std::cin, line, '\0');) {
    run.lines.push_back(line);
  }
  if (count != 2 || run.profile.start() != pmu::status::ok) {
    return 1;
  }
  run.visit_all(0);
  const std::string style = arguments[1];
  const auto put = [](char c) { std::putchar(c); };
  if (style == "folded") {
    pmu::report_folded(run.profile, hits, put);
  } else {
    const pmu::format text = style == "csv" ? pmu::format::csv : pmu::format::table;
    pmu::report(run.profile, put, style == "json" ? pmu::format::json : text);
  }
  return 0;
}
