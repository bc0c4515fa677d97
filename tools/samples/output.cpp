#include "output.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace pmu::samples {
namespace {

/// No name may break a row or a stack, or drive the terminal.
std::string as_text(std::string_view name) {
  std::string text;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    text += byte < ' ' || byte == 0x7F || c == ';' || c == '\\' ? fmt::format("\\x{:02x}", byte)
                                                                : std::string(1, c);
  }
  return text;
}

/// The stacks of each part, by the part's name. Without a split, that is empty.
std::map<std::string, std::vector<const Stack*>> parts_of(const Profile& profile, Split split,
                                                          const char* separator) {
  std::map<std::string, std::vector<const Stack*>> parts;
  std::vector<std::vector<const Stack*>*> by_context;
  by_context.reserve(profile.contexts.size());
  for (const Context& context : profile.contexts) {
    const std::string task = context.task.empty() ? "[no task]" : "task " + as_text(context.task);
    by_context.push_back(&parts[fmt::format(
        "{}{}{}", split.by_core ? "core " + core_number(context) : "",
        split.by_core && split.by_task ? separator : "", split.by_task ? task : "")]);
  }
  for (const Stack& stack : profile.stacks) {
    by_context[stack.context()]->push_back(&stack);
  }
  return parts;
}

/// Innermost first.
std::u32string functions_of(const Stack& stack, const Profile& profile) {
  std::u32string functions;
  for (const char32_t location : stack.locations()) {
    for (const Frame& frame : profile.locations[location].frames) {
      functions += static_cast<char32_t>(frame.function);
    }
  }
  return functions;
}

std::string share(std::uint64_t part, std::uint64_t all) {
  return fmt::format("{:.1f}%", 100 * static_cast<double>(part) / static_cast<double>(all));
}

struct Row {
  std::string name;
  std::uint64_t self = 0;
  std::uint64_t total = 0;
  const Stack* last = nullptr;  ///< So that recursion counts once.
};

struct Table {
  const char* unit;
  std::uint64_t all;
  std::size_t most;

  template <class Rows>
  void print(const Rows& rows, const char* heading, bool with_total) const {
    std::vector<const Row*> hottest;
    hottest.reserve(rows.size());
    for (const auto& [key, row] : rows) {
      hottest.push_back(&row);
    }
    std::sort(hottest.begin(), hottest.end(), [](const Row* a, const Row* b) {
      return std::tie(b->self, b->total, a->name) < std::tie(a->self, a->total, b->name);
    });
    hottest.resize(std::min(most, hottest.size()));
    fmt::print("\n{:>10}    self{}  {}\n", unit, with_total ? "   total" : "", heading);
    for (const Row* row : hottest) {
      fmt::print("{:10}{:>8}{}  {}\n", row->self, share(row->self, all),
                 with_total ? fmt::format("{:>8}", share(row->total, all)) : "", row->name);
    }
    if (rows.size() > most) {
      fmt::print("and {} more\n", rows.size() - most);
    }
  }
};

void print_part(const Profile& profile, const std::vector<const Stack*>& stacks,
                const Table& table) {
  std::unordered_map<std::size_t, Row> functions;
  std::map<std::tuple<std::size_t, std::string_view, unsigned>, Row> lines;
  for (const Stack* stack : stacks) {
    const std::uint64_t weight = profile.weight(*stack);
    for (const char32_t function : functions_of(*stack, profile)) {
      Row& row = functions[function];
      row.total += std::exchange(row.last, stack) != stack ? weight : 0;
    }
    const Frame& top = profile.locations[stack->locations()[0]].frames[0];
    functions[top.function].self += weight;
    lines[{top.function, top.place.line != 0 ? top.place.file : "", top.place.line}].self += weight;
  }
  functions.erase(profile.locations[cut_short_location].frames[0].function);
  for (auto& [function, row] : functions) {
    row.name = as_text(profile.functions[function].name);
  }
  for (auto& [key, row] : lines) {
    const auto& [function, file, line] = key;
    const std::string place = fmt::format("{}:{}", as_text(file.substr(file.rfind('/') + 1)), line);
    row.name = fmt::format("{}  {}", line != 0 ? place : "?", functions[function].name);
  }
  table.print(functions, "function", true);
  table.print(lines, "line", false);
}

/// Sums the stacks that differ only in their lines. It spells none out for longer than a moment,
/// since inlining can make them many times their size.
std::vector<std::pair<const Stack*, std::uint64_t>> merged(const std::vector<const Stack*>& stacks,
                                                           const Profile& profile) {
  std::vector<std::pair<const Stack*, std::uint64_t>> sums;
  std::unordered_multimap<std::size_t, std::size_t> by_hash;
  for (const Stack* stack : stacks) {
    const std::u32string functions = functions_of(*stack, profile);
    const std::size_t hash = std::hash<std::u32string>{}(functions);
    const auto [begin, end] = by_hash.equal_range(hash);
    const auto same = std::find_if(begin, end, [&](const auto& one) {
      return functions_of(*sums[one.second].first, profile) == functions;
    });
    if (same != end) {
      sums[same->second].second += profile.weight(*stack);
    } else {
      by_hash.emplace(hash, sums.size());
      sums.emplace_back(stack, profile.weight(*stack));
    }
  }
  return sums;
}

}  // namespace

std::string core_number(const Context& context) {
  return fmt::format("{}{:x}", context.core > 9 ? "0x" : "", context.core);
}

void print_tables(const Profile& profile, Split split, std::size_t rows) {
  const auto weight_of = [&](const std::vector<const Stack*>& stacks) {
    std::uint64_t sum = 0;
    for (const Stack* stack : stacks) {
      sum += profile.weight(*stack);
    }
    return sum;
  };
  const auto parts = parts_of(profile, split, ", ");
  std::multimap<std::uint64_t, decltype(&*parts.begin()), std::greater<>> heaviest;
  std::uint64_t all = 0;
  for (const auto& part : parts) {
    all += heaviest.emplace(weight_of(part.second), &part)->first;
  }
  fmt::print("{} samples, for {} periods{}\n", profile.log.samples, profile.periods.all,
             profile.periods_differ ? fmt::format(" of different lengths, and {} events", all)
             : profile.period != 0  ? fmt::format(" of {} events", profile.period)
                                    : "");
  for (const auto& [weight, part] : heaviest) {
    if (!part->first.empty()) {
      fmt::print("\n{}: {}\n", part->first, share(weight, all));
    }
    print_part(profile, part->second,
               {profile.periods_differ ? "events" : "periods", weight, rows});
  }
}

void print_folded(const Profile& profile, Split split) {
  std::vector<std::string> names;
  names.reserve(profile.functions.size());
  for (const Function& function : profile.functions) {
    names.push_back(as_text(function.name));
  }
  for (const auto& [root, stacks] : parts_of(profile, split, ";")) {
    for (const auto& [stack, weight] : merged(stacks, profile)) {
      const std::u32string functions = functions_of(*stack, profile);
      std::string path = root;
      for (auto function = functions.rbegin(); function != functions.rend(); ++function) {
        path.append(path.empty() ? "" : ";").append(names[*function]);
      }
      fmt::print("{} {}\n", path, weight);
    }
  }
}

std::vector<std::string> caveats_of(const Profile& profile) {
  std::vector<std::string> caveats;
  const auto count = [&](const char* what, std::uint64_t number, const std::string& advice) {
    if (number != 0) {
      caveats.push_back(fmt::format("{}: {}. {}", what, number, advice));
    }
  };
  const Log& log = profile.log;
  Counts periods = profile.periods;
  const std::uint64_t arrived = log.samples - log.unclosed + log.damaged;

  count("Periods dropped by the firmware", log.dropped, "Print more often, or enlarge the ring.");
  count("Damaged lines left out", log.damaged,
        fmt::format("The first is line {}.", log.first_damaged_line));
  count("Samples missing from the log", log.announced - std::min(log.announced, arrived),
        "The firmware printed more than arrived.");
  count("Samples after the last closing line", log.unclosed,
        "They are counted, but the log ends early.");
  count("Periods whose interrupt came late", periods.late,
        "They were spent before the code marked [late], probably with interrupts masked.");
  count("Periods that are unchecked against the ELF file", periods.by_match[Match::unchecked],
        profile.has_anchors
            ? "The code around them could not be read or compared."
            : "The log does not identify its program, so be sure that this one ran.");
  count("Periods in code that was patched",
        periods.by_match[Match::patched] + periods.by_match[Match::different],
        "They go to the functions that the ELF file has there.");
  count("Periods with a backtrace cut short by its depth", periods.by_kind[Kind::too_deep],
        "Totals are too low: raise pmu::callers.");
  count(
      "Periods with a backtrace cut short by a bad frame pointer", periods.by_kind[Kind::broken],
      "Totals may be too low: check -fno-omit-frame-pointer and the stack's bounds, and clear the "
      "frame pointer where a task starts.");
  count("Periods with a backtrace cut short between A32 and T32", periods.by_kind[Kind::mixed],
        "Totals are too low: compile everything as one of the two.");
  count("Periods whose caller is unknown", periods.caller_unknown,
        "Calls through pointers hide it: -mno-omit-leaf-frame-pointer makes that rarer.");
  count("Periods without a backtrace", periods.by_kind[Kind::address_only],
        "Totals hold only what was inlined.");
  count("Periods outside the program's code", periods.outside,
        "Check that this ELF file is the one that ran.");
  count("Periods without a line number", periods.without_line,
        "Compile with -g for lines and inlined functions.");
  if (profile.found_offset != 0) {
    caveats.push_back(
        fmt::format("The log gives a load offset of {:#x}, which was taken off its addresses.",
                    profile.found_offset));
  }
  return caveats;
}

}  // namespace pmu::samples
