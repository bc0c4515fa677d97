// The features, cores and events of a side file.
#include <fmt/core.h>

#include <algorithm>

#include "side_file.hpp"

namespace pmu::gen {
namespace {

// Generated code keeps each set in one integer, where `common` and `recommended` take two bits.
constexpr std::size_t max_features = 64;
constexpr std::size_t max_cores = 30;
constexpr Number max_event = 0xFFFF;

/// The features that the attribute lists and all that they imply, in order of declaration.
Names implied_features(const Row& row, std::string_view attribute, const Device& device) {
  Names implied;
  for (const std::string& name : row.words(attribute)) {
    const Names& more = row.find(device.features, "feature", name).implies;
    implied.insert(implied.end(), more.begin(), more.end());
  }
  Names ordered;
  for (const Feature& feature : device.features) {
    if (std::count(implied.begin(), implied.end(), feature.name) != 0) {
      ordered.push_back(feature.name);
    }
  }
  return ordered;
}

Event* shared_event(Device& device, Number number) {
  const auto found =
      std::find_if(device.events.begin(), device.events.end(),
                   [&](const Event& event) { return event.shared && event.number == number; });
  return found == device.events.end() ? nullptr : &*found;
}

Event declare_event(const Row& row, const Device& device) {
  Event event = row.declare(device.events);
  event.number = row.number("number");
  if (event.number > max_event) {
    row.fail("an event number has at most 16 bits");
  }
  return event;
}

void give_to_core(Event& event, const std::string& core, const Row& row, const Device& device) {
  for (const Event& other : device.events) {
    if (other.number == event.number &&
        std::count(other.cores.begin(), other.cores.end(), core) != 0) {
      row.fail(fmt::format("event 0x{:02X} of this core is already {}", event.number, other.name));
    }
  }
  event.cores.push_back(core);
}

}  // namespace

void read_feature(const Element& element, const Source& file, Device& device) {
  const Row row(element, file, {"name", "title", "implies"});
  if (device.features.size() == max_features) {
    row.fail(fmt::format("there can be at most {} features", max_features));
  }
  Feature feature = row.declare(device.features);
  feature.title = row.text("title");
  feature.implies = implied_features(row, "implies", device);
  feature.implies.push_back(feature.name);
  device.features.push_back(feature);
}

void read_events(const Element& element, const Source& file, Device& device) {
  const Row group(element, file, {"common"}, {"event"});
  for (const Element& child : element.children) {
    const Row row(child, file, {"name", "number"});
    Event event = declare_event(row, device);
    if (const Event* other = shared_event(device, event.number)) {
      row.fail("its number belongs to " + other->name);
    }
    event.shared = true;
    event.common = group.flag("common");
    device.events.push_back(event);
  }
}

void read_core(const Element& element, const Source& file, Device& device) {
  const Row row(element, file, {"name", "title", "part", "counters", "features", "events"},
                {"event"});
  if (device.cores.size() == max_cores) {
    row.fail(fmt::format("there can be at most {} cores", max_cores));
  }
  Core core = row.declare(device.cores);
  core.title = row.text("title");
  core.part = row.number("part");
  core.counters = row.number("counters");
  core.features = implied_features(row, "features", device);
  device.cores.push_back(core);

  for (const std::string& range : row.words("events")) {
    const auto dash = range.find('-');
    const Number first = parse_number(range.substr(0, dash), row.source());
    const Number last =
        dash == std::string::npos ? first : parse_number(range.substr(dash + 1), row.source());
    if (last < first) {
      row.fail("the range " + range + " runs backwards");
    }
    for (Number number = first; number <= last; ++number) {
      Event* event = shared_event(device, number);
      if (event == nullptr) {
        row.fail(fmt::format("no <events> element declares event 0x{:02X}", number));
      }
      give_to_core(*event, core.name, row, device);
    }
  }
  for (const Element& child : element.children) {
    const Row own(child, row.source(), {"name", "number"});
    // Two cores may declare one event, provided that they agree on its number.
    Event* event = find_named(device.events, own.text("name"));
    if (event == nullptr || event->number != own.number("number")) {
      event = &device.events.emplace_back(declare_event(own, device));
    }
    give_to_core(*event, core.name, own, device);
  }
}

}  // namespace pmu::gen
