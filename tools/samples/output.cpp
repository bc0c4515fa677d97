#include "output.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pmu::samples {
namespace {

template <class Test>
std::uint64_t periods_where(const std::vector<Stack>& stacks, Test holds) {
  std::uint64_t periods = 0;
  for (const Stack& stack : stacks) {
    periods += holds(stack) ? stack.periods : 0;
  }
  return periods;
}

struct Row {
  std::string name;
  std::uint64_t self = 0;
  std::uint64_t total = 0;
};
using Rows = std::map<std::string, Row>;

std::string table(const Rows& rows, const char* heading, bool with_total, std::uint64_t all,
                  std::size_t most) {
  std::multimap<std::pair<std::uint64_t, std::uint64_t>, const Row*, std::greater<>> hottest;
  for (const auto& [key, row] : rows) {
    hottest.emplace(std::pair{row.self, row.total}, &row);
  }
  const auto share = [&](std::uint64_t periods) {
    return fmt::format("{:7.1f}%", 100 * static_cast<double>(periods) / static_cast<double>(all));
  };
  std::string text =
      fmt::format("\n   periods    self{}  {}\n", with_total ? "   total" : "", heading);
  std::size_t shown = 0;
  for (const auto& [heat, row] : hottest) {
    if (shown++ == most) {
      return text + fmt::format("and {} more\n", rows.size() - most);
    }
    text += fmt::format("{:10}{}{}  {}\n", row->self, share(row->self),
                        with_total ? share(row->total) : "", row->name);
  }
  return text;
}

}  // namespace

std::string as_tables(const Log& log, const std::vector<Stack>& stacks, std::size_t rows) {
  Rows functions;
  Rows lines;
  for (const Stack& stack : stacks) {
    std::set<std::string> seen;  // Recursion counts once.
    for (const Frame& frame : stack.frames) {
      Row& row = functions[frame.function];
      row.name = frame.function;
      row.total += seen.insert(frame.function).second ? stack.periods : 0;
    }
    const Frame& top = stack.frames.front();
    functions[top.function].self += stack.periods;

    const std::string place = top.line == 0 ? "?" : fmt::format("{}:{}", top.file, top.line);
    Row& line = lines[place + top.function];
    line.name = fmt::format("{}  {}", place.substr(place.rfind('/') + 1), top.function);
    line.self += stack.periods;
  }

  const std::uint64_t all = periods_where(stacks, [](const Stack&) { return true; });
  const std::string length = log.period_lengths.size() == 1
                                 ? fmt::format(" of {} events", *log.period_lengths.begin())
                                 : "";
  return fmt::format("{} samples, for {} periods{}\n", log.samples, all, length) +
         table(functions, "function", true, all, rows) + table(lines, "line", false, all, rows);
}

std::string as_folded(const std::vector<Stack>& stacks) {
  std::map<std::string, std::uint64_t> folded;
  for (const Stack& stack : stacks) {
    std::string path =
        stack.kind == Kind::whole || stack.kind == Kind::address_only ? "" : "[cut short];";
    for (auto frame = stack.frames.rbegin(); frame != stack.frames.rend(); ++frame) {
      std::string name = frame->function;
      std::replace(name.begin(), name.end(), ';', ':');
      path += name + ';';
    }
    path.pop_back();
    folded[path] += stack.periods;
  }
  std::string text;
  for (const auto& [path, periods] : folded) {
    text += fmt::format("{} {}\n", path, periods);
  }
  return text;
}

std::vector<std::string> caveats_of(const Log& log, const std::vector<Stack>& stacks) {
  std::vector<std::string> caveats;
  const auto count = [&](const char* what, std::uint64_t number, const std::string& advice) {
    if (number != 0) {
      caveats.push_back(fmt::format("{}: {}. {}", what, number, advice));
    }
  };
  const auto periods_of = [&](Kind kind) {
    return periods_where(stacks, [&](const Stack& stack) { return stack.kind == kind; });
  };
  const std::uint64_t arrived = log.samples - log.unclosed + log.damaged;

  count("Periods dropped by the firmware", log.dropped, "Print more often, or enlarge the ring.");
  count("Damaged lines left out", log.damaged,
        fmt::format("The first is line {}.", log.first_damaged_line));
  count("Samples missing from the log", log.announced - std::min(log.announced, arrived),
        "The firmware printed more than arrived.");
  count("Samples after the last closing line", log.unclosed,
        "They are counted, but the log ends early.");
  count("Periods with a backtrace cut short by its depth", periods_of(Kind::too_deep),
        "Totals are too low: raise pmu::callers.");
  count("Periods with a backtrace cut short by a bad frame pointer", periods_of(Kind::broken),
        "Totals are too low: check -fno-omit-frame-pointer and the stack's bounds.");
  count("Periods with a backtrace cut short between A32 and T32", periods_of(Kind::mixed),
        "Totals are too low: compile everything as one of the two.");
  count("Periods whose caller is unknown",
        periods_where(stacks, [](const Stack& stack) { return stack.caller_unknown; }),
        "Calls through pointers hide it: -mno-omit-leaf-frame-pointer makes that rarer.");
  count("Periods without a backtrace", periods_of(Kind::address_only),
        "Totals hold only what was inlined.");
  count("Periods outside the program's code",
        periods_where(stacks, [](const Stack& stack) { return !stack.in_code; }),
        "Check that this ELF file is the one that ran.");
  count("Periods without a line number",
        periods_where(
            stacks,
            [](const Stack& stack) { return stack.in_code && stack.frames.front().line == 0; }),
        "Compile with -g for lines and inlined functions.");
  if (log.period_lengths.size() > 1) {
    caveats.emplace_back("The log mixes periods of different lengths, and they count alike.");
  }
  return caveats;
}

}  // namespace pmu::samples
