// The vocabulary in which pmu-gen describes a core. Users commit headers that depend on it, so
// members are only ever added, at the end and with a default.
#pragma once

#include <cstdint>

#include <pmu/cpu/detail/generated/events.hpp>
#include <pmu/cpu/regs.hpp>

namespace pmu::describe {

namespace feature_bit = pmu::detail::generated::feature_bit;

/// Among a core's features, the bit of one that cores have by default says that it lacks it.
constexpr std::uint64_t lacking(std::uint64_t default_features) { return default_features; }

/// `Origin` tells apart the own events of two cores that have the same number.
template <unsigned Number, unsigned Origin>
using own_event = pmu::detail::generated::event_id<Number, Origin>;

/// The `Number` of a name that cores number differently. It is too wide for any register.
inline constexpr unsigned numbered_by_core = 0x1'0000;

template <class Row>
class table {
 public:
  constexpr table() = default;
  template <unsigned Count>
  constexpr table(const Row (&rows)[Count]) : begin_{rows}, end_{rows + Count} {}

  [[nodiscard]] constexpr const Row* begin() const { return begin_; }
  [[nodiscard]] constexpr const Row* end() const { return end_; }

 private:
  const Row* begin_ = nullptr;
  const Row* end_ = nullptr;
};

struct event_range {
  unsigned first;
  unsigned last;
};

struct event_facts {
  const char* name;
  unsigned number;
  unsigned origin;
  const char* summary;
};

struct erratum_facts {
  unsigned number;
  unsigned event;  ///< One that it may miscount.
};

struct reset_facts {
  const char* name;  ///< The register's.
  std::uint64_t bits;
};

/// As in MIDR_EL1. The bare architecture has zeros, which stand for any core.
struct core_identity {
  unsigned implementer = 0;
  unsigned part = 0;
  unsigned other_implementer = implementer;  ///< A licensee may ship it under its own code.
};

/// The constants of Arm's top-down formulas. Where they are not known, `slots` is 0.
struct top_down_facts {
  unsigned slots = 0;  ///< In each cycle.
  unsigned penalty_event = 0;
  /// The cycles of each kind of stall that one such event stands for.
  unsigned frontend_penalty = 0;
  unsigned backend_penalty = 0;
};

/// Puts revisions in order: r1p2 is (1, 2).
constexpr unsigned revision_number(unsigned variant, unsigned revision) {
  return (variant * 16) + revision;
}

inline constexpr unsigned arm =
    static_cast<unsigned>(decltype(regs::midr_el1.implementer)::Enum::arm);

struct core_facts {
  const char* title = "PMUv3";
  const char* name = "pmuv3";
  core_identity identity{};
  unsigned idcode = 0;    ///< As in PMCR_EL0.
  bool mpidr_mt = false;  ///< So the core's number is in Aff1.
  table<event_range> architected_events{};
  table<event_facts> own_events{};
  table<erratum_facts> errata{};
  table<reset_facts> resets{};
  top_down_facts top_down{};
  /// They count one too many in each cycle, before the `revision_number` that follows.
  table<unsigned> overcounted_events{};
  unsigned overcount_fixed_in = 0;
  bool derived_features = false;         ///< No source confirms them.
  table<unsigned> unconfirmed_events{};  ///< Its sources disagree on whether it has them.

  /// Whether a count of 0 may mean only that the core lacks this event, though it is listed.
  [[nodiscard]] constexpr bool doubts_event(std::uint64_t number) const {
    bool found = false;
    for (const unsigned one : unconfirmed_events) {
      found = found || one == number;
    }
    return found;
  }
};

/// Each core's header specializes it. Reading `facts` at run time brings all its text into a
/// program.
template <unsigned Model>
struct model {
  static constexpr core_facts facts{};
};

}  // namespace pmu::describe
