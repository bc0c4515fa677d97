// The features, cores and events of a side file.
#include <fmt/core.h>

#include <algorithm>

#include "read/side_file.hpp"

namespace pmu::gen {
namespace {

// Generated code keeps a set of features in one integer.
constexpr std::size_t max_features = 64;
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

/// The default features that the core lacks, and those that need one of them.
Names lacking_features(const Row& row, const Catalog& catalog) {
  Names named;
  for (const std::string& name : row.words("lacks")) {
    const Feature& feature = row.find(catalog.features, "feature", name);
    if (!feature.is_default) {
      row.fail(name + " is not a default feature, so just leave it out of features");
    }
    named.push_back(feature.name);
  }
  Names lacking;
  for (const Feature& feature : catalog.features) {
    if (feature.is_default &&
        std::find_first_of(feature.implies.begin(), feature.implies.end(), named.begin(),
                           named.end()) != feature.implies.end()) {
      lacking.push_back(feature.name);
    }
  }
  return lacking;
}

Event* shared_event(Catalog& catalog, Number number) {
  const auto found =
      std::find_if(catalog.events.begin(), catalog.events.end(),
                   [&](const Event& event) { return event.shared && event.number == number; });
  return found == catalog.events.end() ? nullptr : &*found;
}

/// `siblings` are the events whose names it must not take.
Event declare_event(const Row& row, const std::vector<Event>& siblings) {
  Event event = row.declare(siblings);
  event.number = row.number("number");
  if (event.number > max_event) {
    row.fail("an event number has at most 16 bits");
  }
  return event;
}

void give_to_core(Event& event, const std::string& core, const Row& row, const Catalog& catalog) {
  for (const Event& other : catalog.events) {
    if (other.number == event.number && other.belongs_to(core)) {
      row.fail(fmt::format("event 0x{:02X} of this core is already {}", event.number, other.name));
    }
  }
  event.cores.push_back(core);
}

/// Cores share an event if they agree on its name and number. Otherwise each has its own.
void read_own_event(const Row& row, const std::string& core, Catalog& catalog) {
  const Event declared = declare_event(row, {});
  Event* same = nullptr;
  for (Event& other : catalog.events) {
    if (lower_case(other.name) != lower_case(declared.name)) {
      continue;
    }
    if (other.number == declared.number) {
      same = &other;
    } else if (other.shared || other.belongs_to(core)) {
      row.fail("this name is already taken");
    }
  }
  give_to_core(same != nullptr ? *same : catalog.events.emplace_back(declared), core, row, catalog);
}

void read_listed_events(const Row& row, const std::string& core, Catalog& catalog) {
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
      give_to_core(*event, core, row, catalog);
    }
  }
}

Number event_of_core(const Row& row, const std::string& name, const std::string& core,
                     const Catalog& catalog) {
  std::vector<Event> events = catalog.events;
  remove_where(events, [&](const Event& event) { return !event.belongs_to(core); });
  return row.find(events, "event of this core", name).number;
}

std::vector<Number> events_of_core(const Row& row, const std::string& core,
                                   const Catalog& catalog) {
  std::vector<Number> numbers;
  for (const std::string& name : split(row.text("events"))) {
    numbers.push_back(event_of_core(row, name, core, catalog));
  }
  return numbers;
}

void read_top_down(const Row& row, Core& core, const Catalog& catalog) {
  if (core.top_down) {
    row.fail("a core has at most one topDown");
  }
  core.top_down = {row.number("slots", 8),
                   event_of_core(row, row.text("penalty"), core.name, catalog),
                   row.number("frontend", 8), row.number("backend", 8)};
  if (core.top_down->slots == 0) {
    row.fail("a cycle has at least one slot");
  }
}

void read_overcount(const Row& row, Core& core, const Catalog& catalog) {
  if (core.overcount) {
    row.fail("a core has at most one overcount");
  }
  core.overcount = {events_of_core(row, core.name, catalog), row.number("fixedVariant", 4),
                    row.number("fixedRevision", 4)};
}

}  // namespace

void read_constant(const Element& element, const Source& file, Catalog& catalog,
                   const Device* device) {
  const Row row(element, file, {"name", "number", "addressOf", "interruptOf"});
  if (element.attributes.size() > 2) {
    row.fail("a constant has one of number, addressOf and interruptOf");
  }
  Constant constant = row.declare(catalog.constants);
  if (device != nullptr && row.has("addressOf")) {
    constant.number =
        row.find(device->peripherals, "peripheral", row.text("addressOf")).offset.value_or(0);
  } else if (device != nullptr && row.has("interruptOf")) {
    const auto& all =
        row.find(device->peripherals, "peripheral", row.text("interruptOf")).interrupts;
    if (all.size() != 1) {
      row.fail("the peripheral must have exactly one interrupt");
    }
    constant.number = all.front().number;
  } else {
    constant.number = row.number("number");
  }
  catalog.constants.push_back(constant);
}

void read_feature(const Element& element, const Source& file, Catalog& catalog) {
  const Row row(element, file, {"name", "title", "implies", "default"});
  if (catalog.features.size() == max_features) {
    row.fail(fmt::format("there can be at most {} features", max_features));
  }
  Feature feature = row.declare(catalog.features);
  feature.title = row.text("title");
  feature.is_default = row.flag("default");
  feature.implies = implied_features(row, "implies", catalog);
  feature.implies.push_back(feature.name);
  catalog.features.push_back(feature);
}

void read_events(const Element& element, const Source& file, Catalog& catalog) {
  const Row group(element, file, {"common"}, {"event"});
  for (const Element& child : element.children) {
    const Row row(child, file, {"name", "number", "aliases"});
    Event event = declare_event(row, catalog.events);
    event.aliases = row.words("aliases");
    if (const Event* other = shared_event(catalog, event.number)) {
      row.fail("its number belongs to " + other->name);
    }
    event.shared = true;
    event.common = group.flag("common");
    catalog.events.push_back(event);
  }
}

void read_core(const Element& element, const Source& file, Catalog& catalog) {
  const Row row(element, file,
                {"name", "title", "part", "counters", "features", "events", "implementer", "idcode",
                 "mpidrMT", "lacks", "derivedFeatures", "otherImplementer"},
                {"event", "erratum", "reset", "topDown", "overcount", "unconfirmed"});
  Core core = row.declare(catalog.cores);
  core.title = row.text("title");
  core.part = row.number("part");
  core.counters = row.number("counters");
  core.features = implied_features(row, "features", catalog);
  remove_where(core.features, [&](const std::string& name) {
    return find_named(catalog.features, name)->is_default;
  });
  core.lacks = lacking_features(row, catalog);
  core.derived_features = row.flag("derivedFeatures");
  if (row.has("otherImplementer")) {
    core.other_implementer = row.number("otherImplementer", 8);
  }
  if (row.has("implementer")) {
    core.implementer = row.number("implementer", 8);
  }
  core.idcode = row.has("idcode") ? row.number("idcode", 8) : 0;
  core.mpidr_mt = row.flag("mpidrMT");

  read_listed_events(row, core.name, catalog);
  for (const Element& child : element.children) {
    if (child.tag == "event") {
      read_own_event(Row(child, row.source(), {"name", "number"}), core.name, catalog);
    } else if (child.tag == "reset") {
      const Row reset(child, row.source(), {"register", "value"});
      core.resets.push_back({reset.text("register"), reset.number("value")});
    }
  }
  for (const Element& child : element.children) {  // These may name the core's own events.
    if (child.tag == "erratum") {
      const Row erratum(child, row.source(), {"number", "events"});
      core.errata.push_back(
          {erratum.number("number", 32), events_of_core(erratum, core.name, catalog)});
    } else if (child.tag == "unconfirmed") {
      const auto events = events_of_core(Row(child, row.source(), {"events"}), core.name, catalog);
      core.unconfirmed_events.insert(core.unconfirmed_events.end(), events.begin(), events.end());
    } else if (child.tag == "topDown") {
      read_top_down(Row(child, row.source(), {"slots", "penalty", "frontend", "backend"}), core,
                    catalog);
    } else if (child.tag == "overcount") {
      read_overcount(Row(child, row.source(), {"events", "fixedVariant", "fixedRevision"}), core,
                     catalog);
    }
  }
  catalog.cores.push_back(core);
}

}  // namespace pmu::gen
