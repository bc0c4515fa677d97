// Runs two profilers on a clock that moves only when told, by a script on the standard input.
#include <cstdint>
#include <cstdio>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <thread>

#include <pmu/clock.hpp>
#include <pmu/profiler.hpp>

namespace {

std::uint64_t now = 0;
std::uint64_t ticks_per_reading = 0;
unsigned proofs = 0;  ///< The readings that show `start` a moving clock.

std::uint64_t read_clock() {
  now += proofs > 0 ? (--proofs, 1) : ticks_per_reading;
  return now;
}

constexpr auto plan = pmu::plan(pmu::ticks);
constexpr auto timer = pmu::clock<64>(read_clock);
using profiler_type =
    pmu::profiler<decltype(timer), decltype(plan), 200, pmu::timeline_t<40, true>>;
profiler_type profiles[] = {{timer, plan}, {timer, plan}};
const pmu::profiler without_timeline{timer, plan};

char names[12][64];
pmu::region<decltype(plan)> regions[] = {{plan, names[0]}, {plan, names[1]}, {plan, names[2]},
                                         {plan, names[3]}, {plan, names[4]}, {plan, names[5]},
                                         {plan, names[6]}, {plan, names[7]}, {plan, names[8]}};
pmu::task<decltype(plan)> tasks[] = {{plan, names[9]}, {plan, names[10]}, {plan, names[11]}};

using visit = decltype(profiles[0].enter(regions[0]));
std::map<std::uint64_t, std::unique_ptr<visit>> open_visits;

void put(char c) { std::putchar(c); }

std::string text_of(const decltype(plan)::results& found) {
  return found[pmu::ticks].valid() ? std::to_string(found[pmu::ticks].value())
                                   : pmu::detail::identifier(found.outcome());
}

/// Each command has two numbers.
void obey(profiler_type& profile, const std::string& command, std::uint64_t a, std::uint64_t b) {
  if (command == "name") {
    std::cin.ignore().read(names[a], static_cast<std::streamsize>(b));
  } else if (command == "work") {
    now += a;
  } else if (command == "reading_takes") {
    ticks_per_reading = a;
  } else if (command == "enter") {
    // NOLINTNEXTLINE(modernize-make-unique): a visit cannot move.
    open_visits[b].reset(new visit{profile.enter(regions[a])});
  } else if (command == "interrupt") {
    // NOLINTNEXTLINE(modernize-make-unique)
    open_visits[b].reset(new visit{profile.enter_interrupt(regions[a])});
  } else if (command == "leave") {
    open_visits.erase(a);
  } else if (command == "switch") {
    profile.switch_to(tasks[a]);
  } else if (command == "start") {
    proofs = 2;
    static_cast<void>(profile.start());
  } else if (command == "stop") {
    profile.stop();
  } else if (command == "reset") {
    profile.reset();
  } else if (command == "rate") {
    profile.set_clock_rate(a);
  } else if (command == "freeze") {
    profile.freeze_when(regions[a], pmu::above(b));
  } else if (command == "spare") {
    pmu::detail::private_access::state(profile).spare_used = 200 - static_cast<unsigned>(a);
  } else if (command == "merge") {
    static_cast<void>(profile.merge(profiles[a]));
  } else if (command == "report") {
    pmu::report(profile, put, static_cast<pmu::format>(a));
  } else if (command == "now") {
    std::cout << now << '\n';
  } else if (command == "totals") {
    std::cout << text_of(profile.total()) << ' ' << text_of(profile.own_cost()) << '\n';
  } else if (command == "busy_trace") {  // As if a handler ran for each character.
    pmu::report_trace(
        [&](char c) {
          const auto handler = profile.enter_interrupt(regions[a]);
          put(c);
        },
        profile);
  } else if (command == "foreign_trace") {
    std::thread{[&] { pmu::report_trace(put, profile); }}.join();
  } else if (command == "trace_all") {
    pmu::report_trace(put, profiles[0], profiles[1], without_timeline);
  } else if (command == "no_timeline") {
    pmu::report(without_timeline, put, pmu::format::trace);
    pmu::report(regions[0].total(), put, pmu::format::trace);
  }
}

}  // namespace

int main() {
  std::uint64_t chosen = 0;
  std::string command;
  for (std::uint64_t a = 0, b = 0; std::cin >> command >> a >> b;) {
    chosen = command == "use" ? a : chosen;
    obey(profiles[chosen], command, a, b);
  }
  while (!open_visits.empty()) {
    open_visits.erase(std::prev(open_visits.end()));
  }
}
