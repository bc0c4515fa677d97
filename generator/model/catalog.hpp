// The features, cores and events that side files declare. Registers refer to features by name.
#pragma once

#include <string>
#include <vector>

#include "model/device.hpp"

namespace pmu::gen {

struct Feature : Node {
  std::string title;
  Names implies;  ///< Transitive, and with the feature itself.
};

struct Core : Node {
  std::string title;
  Number part = 0;
  Number counters = 0;
  Names features;
};

struct Event : Node {
  Number number = 0;
  bool common = false;  ///< Architected, so open to any core.
  bool shared = false;  ///< Declared outside any core, which can then list it by number.
  Names cores;
};

struct Catalog {
  std::vector<Feature> features;
  std::vector<Core> cores;
  std::vector<Event> events;
};

}  // namespace pmu::gen
