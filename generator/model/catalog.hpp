// The constants, features, cores and events that side files declare. Registers refer to features by
// name.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "model/device.hpp"

namespace pmu::gen {

struct Feature : Node {
  std::string title;
  Names implies;            ///< Transitive, and with the feature itself.
  bool is_default = false;  ///< A core has it unless it says that it lacks it.
};

struct Constant : Node {
  Number number = 0;
};

struct Reset {
  std::string name;  ///< The register's.
  Number value = 0;
};

struct Erratum {
  Number number = 0;
  std::vector<Number> events;  ///< Those that it may miscount.
};

struct TopDown {
  Number slots = 0;
  Number penalty_event = 0;
  Number frontend_penalty = 0;
  Number backend_penalty = 0;
};

/// Events that count one too many in each cycle, before a revision.
struct Overcount {
  std::vector<Number> events;
  Number fixed_variant = 0;
  Number fixed_revision = 0;
};

struct Core : Node {
  std::string title;
  std::optional<Number> implementer;  ///< None for Arm.
  std::optional<Number> other_implementer;
  Number part = 0;
  Number idcode = 0;
  bool mpidr_mt = false;
  Number counters = 0;
  Names features;
  Names lacks;  ///< Of the default features.
  bool derived_features = false;
  std::vector<Number> unconfirmed_events;
  std::vector<Reset> resets;
  std::vector<Erratum> errata;
  std::optional<TopDown> top_down;
  std::optional<Overcount> overcount;
};

struct Event : Node {
  Number number = 0;
  bool common = false;    ///< Architected, so open to any core.
  bool shared = false;    ///< Declared outside any core, which can then list it by number.
  bool built_in = false;  ///< The library's headers already declare it.
  Names cores;
  Names aliases;  ///< Other names that users may type. Several events can share one.

  [[nodiscard]] bool belongs_to(const std::string& core) const {
    return std::find(cores.begin(), cores.end(), core) != cores.end();
  }
};

struct Catalog {
  std::vector<Constant> constants;
  std::vector<Feature> features;
  std::vector<Core> cores;
  std::vector<Event> events;
};

}  // namespace pmu::gen
