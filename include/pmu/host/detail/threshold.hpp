// What an event counter adds in one cycle, after its threshold, edge and link.
#pragma once

#include <cstdint>

#include <pmu/host/detail/state.hpp>

namespace pmu::host::detail {

struct comparison {
  bool holds;
  bool once;         ///< Adds 1 and not the increment; with TE, takes only the rising edge.
  bool has_an_edge;  ///< False where TE is reserved.
};

inline comparison compare(std::uint64_t type, std::uint64_t increment) {
  using tc = decltype(pmevtyper::tc);
  const std::uint64_t threshold = get<pmevtyper::th>(type);
  switch (get<pmevtyper::tc>(type)) {
    case number_of(tc::not_equal): return {increment != threshold, false, false};
    case number_of(tc::not_equal_once): return {increment != threshold, true, true};
    case number_of(tc::equal): return {increment == threshold, false, true};
    case number_of(tc::equal_once): return {increment == threshold, true, true};
    case number_of(tc::at_least): return {increment >= threshold, false, false};
    case number_of(tc::at_least_once): return {increment >= threshold, true, true};
    case number_of(tc::below): return {increment < threshold, false, true};
    default: return {increment < threshold, true, true};
  }
}

/// `linked` is what the counter below adds in this cycle. Reserved settings add nothing.
inline std::uint64_t apply_threshold(counter_state& counter, std::uint64_t increment,
                                     std::uint64_t linked) {
  const comparison test = compare(counter.type, increment);
  const bool changed = test.holds != counter.condition_held;
  counter.condition_held = test.holds;

  bool passes = test.holds;
  std::uint64_t own = test.once ? 1 : increment;
  if (is_set<pmevtyper::te>(counter.type)) {
    if (!test.has_an_edge) {
      return 0;
    }
    passes = changed && (test.holds || !test.once);
    own = 1;
  }

  using tlc = decltype(pmevtyper::tlc);
  switch (get<pmevtyper::tlc>(counter.type)) {
    case number_of(tlc::off): return passes ? own : 0;
    case number_of(tlc::when_false): return passes ? own : linked;
    case number_of(tlc::only_when_true): return passes ? linked : 0;
    default: return 0;
  }
}

}  // namespace pmu::host::detail
