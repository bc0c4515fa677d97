// The features, cores and events of a side file.
#include <fmt/core.h>

#include <algorithm>

#include "read/side_file.hpp"

namespace pmu::gen {
namespace {

// Generated code keeps each set in one integer, where `common` and `recommended` take two bits.
constexpr std::size_t max_features = 64;
constexpr std::size_t max_cores = 30;
constexpr Number max_event = 0xFFFF;

/// The features that the attribute lists and all that they imply, in order of declaration.
Names implied_features(const Row& row, std::string_view attribute, const Catalog& catalog) {
  Names implied;
  for (const std::string& name : row.words(attribute)) {
    const Names& more = row.find(catalog.features, "feature", name).implies;
    implied.insert(implied.end(), more.begin(), more.end());
  }
  Names ordered;
  for (const Feature& feature : catalog.features) {
    if (std::count(implied.begin(), implied.end(), feature.name) != 0) {
      ordered.push_back(feature.name);
    }
  }
  return ordered;
}

Event* shared_event(Catalog& catalog, Number number) {
  const auto found =
      std::find_if(catalog.events.begin(), catalog.events.end(),
                   [&](const Event& event) { return event.shared && event.number == number; });
  return found == catalog.events.end() ? nullptr : &*found;
}

Event declare_event(const Row& row, const Catalog& catalog) {
  Event event = row.declare(catalog.events);
  event.number = row.number("number");
  if (event.number > max_event) {
    row.fail("an event number has at most 16 bits");
  }
  return event;
}

void give_to_core(Event& event, const std::string& core, const Row& row, const Catalog& catalog) {
  for (const Event& other : catalog.events) {
    if (other.number == event.number &&
        std::count(other.cores.begin(), other.cores.end(), core) != 0) {
      row.fail(fmt::format("event 0x{:02X} of this core is already {}", event.number, other.name));
    }
  }
  event.cores.push_back(core);
}

}  // namespace

void read_feature(const Element& element, const Source& file, Catalog& catalog) {
  const Row row(element, file, {"name", "title", "implies"});
  if (catalog.features.size() == max_features) {
    row.fail(fmt::format("there can be at most {} features", max_features));
  }
  Feature feature = row.declare(catalog.features);
  feature.title = row.text("title");
  feature.implies = implied_features(row, "implies", catalog);
  feature.implies.push_back(feature.name);
  catalog.features.push_back(feature);
}

void read_events(const Element& element, const Source& file, Catalog& catalog) {
  const Row group(element, file, {"common"}, {"event"});
  for (const Element& child : element.children) {
    const Row row(child, file, {"name", "number"});
    Event event = declare_event(row, catalog);
    if (const Event* other = shared_event(catalog, event.number)) {
      row.fail("its number belongs to " + other->name);
    }
    event.shared = true;
    event.common = group.flag("common");
    catalog.events.push_back(event);
  }
}

void read_core(const Element& element, const Source& file, Catalog& catalog) {
  const Row row(element, file, {"name", "title", "part", "counters", "features", "events"},
                {"event"});
  if (catalog.cores.size() == max_cores) {
    row.fail(fmt::format("there can be at most {} cores", max_cores));
  }
  Core core = row.declare(catalog.cores);
  core.title = row.text("title");
  core.part = row.number("part");
  core.counters = row.number("counters");
  core.features = implied_features(row, "features", catalog);
  catalog.cores.push_back(core);

  for (const std::string& range : row.words("events")) {
    const auto dash = range.find('-');
    const Number first = parse_number(range.substr(0, dash), row.source());
    const Number last =
        dash == std::string::npos ? first : parse_number(range.substr(dash + 1), row.source());
    if (last < first) {
      row.fail("the range " + range + " runs backwards");
    }
    for (Number number = first; number <= last; ++number) {
      Event* event = shared_event(catalog, number);
      if (event == nullptr) {
        row.fail(fmt::format("no <events> element declares event 0x{:02X}", number));
      }
      give_to_core(*event, core.name, row, catalog);
    }
  }
  for (const Element& child : element.children) {
    const Row own(child, row.source(), {"name", "number"});
    // Two cores may declare one event, provided that they agree on its number.
    Event* event = find_named(catalog.events, own.text("name"));
    if (event == nullptr || event->number != own.number("number")) {
      event = &catalog.events.emplace_back(declare_event(own, catalog));
    }
    give_to_core(*event, core.name, own, catalog);
  }
}

}  // namespace pmu::gen
