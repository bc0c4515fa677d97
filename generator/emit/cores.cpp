// One header a core, in the vocabulary of <pmu/cpu/describe.hpp>.
#include <fmt/core.h>

#include <cstdint>
#include <set>

#include "emit/cpp.hpp"
#include "stages.hpp"

namespace pmu::gen {
namespace {

constexpr Number most_counters = 31;
constexpr Number largest_part = 0xFFF;
constexpr const char* derived_note =
    "/// Its features are only derived, so let `probe` confirm them on the hardware.\n";

/// Separate runs must agree on a number for one name, and differ for two, so it is a hash (FNV-1a).
/// The top bit keeps it from the small numbers that the library uses.
std::string id_of(const std::string& name) {
  std::uint32_t hash = 0x811C9DC5;
  for (const char c : name) {
    hash = (hash ^ static_cast<unsigned char>(c)) * 0x01000193U;
  }
  return fmt::format("0x{:X}", hash | 1U << 31U);
}

void check(const Core& core) {
  const std::string name = identifier(core);
  if (name == "all" || name == "event" || name == "named_cores") {
    throw Failure(core.source, "the generated headers need this name themselves");
  }
  if (core.counters > most_counters) {
    throw Failure(core.source, fmt::format("a PMU has at most {} event counters", most_counters));
  }
  if (core.part > largest_part) {
    throw Failure(core.source, "a part number has at most 12 bits");
  }
}

std::string identity_of(const Core& core) {
  return fmt::format(
      "{}, 0x{:X}{}", core.implementer ? fmt::format("0x{:X}", *core.implementer) : "arm",
      core.part, core.other_implementer ? fmt::format(", 0x{:X}", *core.other_implementer) : "");
}

std::string features_of(const Core& core) {
  constexpr const char* bits = "::pmu::describe::feature_bit";
  return bit_set(bits, core.features) +
         (core.lacks.empty() ? ""
                             : " | ::pmu::describe::lacking(" + bit_set(bits, core.lacks) + ")");
}

std::string event_object(const std::string& name, const std::string& number) {
  return fmt::format("inline constexpr ::pmu::describe::own_event<{}, {}> {};\n", number,
                     id_of(name), name);
}

/// The arrays of one core, and the arguments that refer to them.
struct Tables {
  std::string text;
  std::string arguments;

  void add(const char* type, const char* name, const std::string& rows) {
    text += rows.empty()
                ? ""
                : fmt::format("  static constexpr {} {}[] = {{\n{}  }};\n", type, name, rows);
    arguments += fmt::format(", {}", rows.empty() ? "{}" : name);
  }
};

std::string event_rows(const std::vector<Number>& events) {
  std::string rows;
  for (const Number event : events) {
    rows += fmt::format("    0x{:02X},\n", event);
  }
  return rows;
}

void add_counting_facts(const Core& core, Tables& tables) {
  const TopDown top_down = core.top_down.value_or(TopDown{});
  tables.arguments +=
      fmt::format(",\n      {{{}, 0x{:02X}, {}, {}}}", top_down.slots, top_down.penalty_event,
                  top_down.frontend_penalty, top_down.backend_penalty);
  const Overcount overcount = core.overcount.value_or(Overcount{});
  tables.add("unsigned", "overcounted_events", event_rows(overcount.events));
  tables.arguments += fmt::format(", revision_number({}, {}), {}", overcount.fixed_variant,
                                  overcount.fixed_revision, core.derived_features);
  tables.add("unsigned", "unconfirmed_events", event_rows(core.unconfirmed_events));
}

class CoresEmitter {
 public:
  CoresEmitter(const Catalog& catalog, const std::string& cpp_namespace)
      : catalog_(&catalog), namespace_(cpp_namespace) {
    std::set<std::string> names;
    for (const Event& event : catalog.events) {
      if (!names.insert(identifier(event)).second) {
        contested_.insert(identifier(event));
      }
    }
  }

  [[nodiscard]] std::string header(const Core& core) const {
    const Tables tables = tables_of(core);
    return fmt::format(
        R"({banner}#pragma once

{vocabulary}
template <>
struct pmu::describe::model<{id}> {{
{tables}  static constexpr core_facts facts{{
      {title}, "{name}", {{{identity}}}, 0x{idcode:X}, {mt}{arguments}}};
}};

namespace {space} {{

{comment}inline constexpr ::pmu::core<{id}, {features}, {counters}> {name}{{}};

namespace event {{
{events}}}  // namespace event

}}  // namespace {space}
)",
        fmt::arg("banner", banner(core)), fmt::arg("vocabulary", include_vocabulary("cpu")),
        fmt::arg("id", id_of(namespace_ + "::" + identifier(core))),
        fmt::arg("tables", tables.text), fmt::arg("title", string_literal(core.title)),
        fmt::arg("name", identifier(core)), fmt::arg("identity", identity_of(core)),
        fmt::arg("idcode", core.idcode), fmt::arg("mt", core.mpidr_mt),
        fmt::arg("arguments", tables.arguments), fmt::arg("space", namespace_),
        fmt::arg("comment", comment_above(core) + (core.derived_features ? derived_note : "")),
        fmt::arg("features", features_of(core)), fmt::arg("counters", core.counters),
        fmt::arg("events", event_objects(core)));
  }

 private:
  [[nodiscard]] Tables tables_of(const Core& core) const {
    std::set<Number> numbers;
    std::string own;
    for (const Event& event : catalog_->events) {
      if (event.belongs_to(core.name) && event.built_in) {
        numbers.insert(event.number);
      } else if (event.belongs_to(core.name)) {
        own += fmt::format("    {{\"{}\", 0x{:02X}, {}, {}}},\n", identifier(event), event.number,
                           id_of(identifier(event)), string_literal(event.description));
      }
    }
    std::string ranges;
    for (const Number number : numbers) {
      ranges += numbers.count(number - 1) == 0 ? fmt::format("    {{0x{:02X}, ", number) : "";
      ranges += numbers.count(number + 1) == 0 ? fmt::format("0x{:02X}}},\n", number) : "";
    }
    std::string errata;
    for (const Erratum& erratum : core.errata) {
      for (const Number event : erratum.events) {
        errata += fmt::format("    {{{}, 0x{:02X}}},\n", erratum.number, event);
      }
    }
    std::string resets;
    for (const Reset& reset : core.resets) {
      resets += fmt::format("    {{{}, 0x{:X}}},\n", string_literal(reset.name), reset.value);
    }
    Tables tables;
    tables.add("event_range", "architected_events", ranges);
    tables.add("event_facts", "own_events", own);
    tables.add("erratum_facts", "errata", errata);
    tables.add("reset_facts", "resets", resets);
    add_counting_facts(core, tables);
    return tables;
  }

  /// Every header that has a name declares it alike, so the order of includes does not matter. A
  /// name that cores number differently takes its number from the core that it is used with.
  [[nodiscard]] std::string event_objects(const Core& core) const {
    std::string text = namespace_ == "pmu" ? "" : "using namespace ::pmu::event;\n";
    std::string only_this_core;
    for (const Event& event : catalog_->events) {
      if (event.built_in || !event.belongs_to(core.name)) {
        continue;
      }
      const std::string name = identifier(event);
      const std::string numbered =
          comment_above(event) + event_object(name, fmt::format("0x{:02X}", event.number));
      if (contested_.count(name) != 0) {
        text += declared_once(name, event_object(name, "::pmu::describe::numbered_by_core"));
        only_this_core += numbered;
      } else {
        text += event.cores.size() > 1 ? declared_once(name, numbered) : numbered;
      }
    }
    return only_this_core.empty()
               ? text
               : fmt::format("{0}\nnamespace of_{1} {{\n{2}}}  // namespace of_{1}\n", text,
                             identifier(core), only_this_core);
  }

  [[nodiscard]] std::string declared_once(const std::string& name,
                                          const std::string& object) const {
    return fmt::format("#ifndef PMU_EVENT_{0}_{1}\n#define PMU_EVENT_{0}_{1}\n{2}#endif\n",
                       id_of(namespace_), name, object);
  }

  const Catalog* catalog_;
  std::string namespace_;
  std::set<std::string> contested_;
};

}  // namespace

Files emit_cores(const Catalog& catalog, const std::string& cpp_namespace) {
  const std::string folder = last_component(cpp_namespace) + "/cores/";
  const CoresEmitter emitter(catalog, cpp_namespace);
  Files files;
  std::string includes;
  std::string types;
  for (const Core& core : catalog.cores) {
    check(core);
    const std::string name = identifier(core);
    if (!files.emplace(folder + name + ".hpp", emitter.header(core)).second) {
      throw Failure(core.source, "this name is already taken");
    }
    includes += fmt::format("#include \"{}.hpp\"\n", name);
    types += fmt::format("{}\n    decltype({})", types.empty() ? "" : ",", name);
  }
  Node all;
  all.name = "the cores";
  files[folder + "all.hpp"] = fmt::format(
      "{0}#pragma once\n\n{1}\nnamespace {2} {{\n\nusing named_cores = ::pmu::describe::list<{3}>;\n\n}}  // namespace {2}\n",
      banner(all), includes, cpp_namespace, types);
  return files;
}

}  // namespace pmu::gen
