// perf's spellings of events and modifiers. pmu-explain shares them, so they need no Boost.
#pragma once

#include <pmu/cpu/detail/names.hpp>
#include <pmu/cpu/encode.hpp>
#include <pmu/plan_text/detail/words.hpp>

namespace pmu::detail {

struct named_event {
  unsigned number = 0;
  unsigned origin = no_origin;

  [[nodiscard]] constexpr event_choice choice() const {
    return {number_kind::constant, number, origin};
  }
};

struct found_event {
  named_event event{};
  bool exists = false;
};

/// perf's `r1B` or `r0x1B`, or `0x1B` as a report prints it.
constexpr found_event raw_event_called(substring name) {
  const bool is_raw = take_prefix(name, "r");
  if (!(take_prefix(name, "0x") || is_raw) || name.empty()) {
    return {};
  }
  unsigned number = 0;
  for (const char each : name) {
    const char c = folded(each);
    if ((c < '0' || c > '9') && (c < 'a' || c > 'f')) {
      return {};
    }
    // A number that is too large must stay so, and not wrap.
    const auto digit = static_cast<unsigned>(c <= '9' ? c - '0' : c - 'a' + 10);
    number = number > wide_events ? number : (number * 16) + digit;
  }
  return {{number}, true};
}

/// Of the events that share an alias, the first that the core has.
constexpr found_event aliased_event(const profile& cpu, const describe::core_facts& model,
                                    substring name) {
  found_event found;
  for (const generated::event_alias& alias : generated::event_aliases<>) {
    if (spells(name, alias.name)) {
      found = {{alias.number, alias.cores}, true};
      if (event_fault(cpu, model, found.event.choice()) == setup_fault::none) {
        break;
      }
    }
  }
  return found;
}

/// Returns whether the letter is u, k or h. Its case matters, since perf's `H` is not its `h`.
constexpr bool add_modifier(perf_levels& levels, char c) {
  levels = {levels.user || c == 'u', levels.kernel || c == 'k', levels.hypervisor || c == 'h'};
  return c == 'u' || c == 'k' || c == 'h';
}

}  // namespace pmu::detail
