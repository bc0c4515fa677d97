// The constants, features, cores and events in a device's headers.
#include <fmt/format.h>

#include <algorithm>

#include "emit/cpp.hpp"

namespace pmu::gen {
namespace {

std::string core_set(const Event& event) {
  Names cores = event.cores;
  if (event.common) {
    cores.insert(cores.begin(), "common");
  } else if (event.shared) {
    cores.insert(cores.begin(), "recommended");
  }
  return bit_set("core_bit", cores);
}

/// Most events are the architecture's, and GCC takes a literal faster than a name.
std::string cores_in_id(const Event& event) {
  if (event.cores.empty() && (event.common || event.shared)) {
    return event.common ? "1U" : "2U";
  }
  return core_set(event);
}

/// These headers have one bit a core, beside `common` and `recommended`, and one event a name.
void check_fits_one_header(const Catalog& catalog) {
  constexpr std::size_t core_bits = 30;
  if (catalog.cores.size() > core_bits) {
    throw Failure(
        catalog.cores[core_bits].source,
        fmt::format("a device's headers hold at most {} cores; use pmu-gen cores", core_bits));
  }
  for (const Event& event : catalog.events) {
    if (find_named(catalog.events, event.name) != &event) {
      throw Failure(event.source,
                    "another core has this name for another number; use pmu-gen cores");
    }
  }
}

/// As one number, since each `|` takes a compiler as long as a whole row.
Number feature_mask(const Catalog& catalog, const Names& names) {
  Number mask = 0;
  unsigned position = 0;
  for (const Feature& feature : catalog.features) {
    const bool is_listed = std::any_of(names.begin(), names.end(), [&](const std::string& name) {
      return lower_case(name) == lower_case(feature.name);
    });
    mask |= Number{is_listed ? 1U : 0U} << position++;
  }
  return mask;
}

std::string emit_aliases(const Catalog& catalog) {
  std::string rows;
  for (const Event& event : catalog.events) {
    for (const std::string& alias : event.aliases) {
      rows += fmt::format("    {{{}, 0x{:02X}, {}}},\n", string_literal(alias), event.number,
                          core_set(event));
    }
  }
  return rows.empty() ? "" : R"(
struct event_alias {
  const char* name;
  unsigned number;
  unsigned cores;
};

template <class Row = event_alias>
inline constexpr Row event_aliases[] = {
)" + rows + "};\n";
}

}  // namespace

std::string emit_constants(const Catalog& catalog) {
  std::string text;
  for (const Constant& constant : catalog.constants) {
    text += comment_above(constant) + fmt::format("inline constexpr ::std::uint64_t {} = 0x{:X};\n",
                                                  identifier(constant), constant.number);
  }
  return text;
}

std::string bit_set(std::string_view bit_namespace, const Names& names) {
  std::string text;
  for (const std::string& name : names) {
    text += fmt::format("{}{}::{}", text.empty() ? "" : " | ", bit_namespace, lower_case(name));
  }
  return text.empty() ? "0" : text;
}

std::string emit_features(const Catalog& catalog) {
  std::string bits;
  std::string rows;
  std::string ids;
  std::string refusals;
  Names defaults;
  unsigned position = 0;
  for (const Feature& feature : catalog.features) {
    const std::string name = identifier(feature);
    if (feature.is_default) {
      defaults.push_back(name);
    }
    bits += fmt::format("inline constexpr ::std::uint64_t {} = 1ULL << {};\n", name, position++);
    rows += fmt::format("    {{\"{0}\", feature_bit::{0}, 0x{1:X}, {2}}},  // {3}\n", name,
                        feature_mask(catalog, feature.implies), string_literal(feature.title),
                        lower_case(fmt::format("{}", fmt::join(feature.implies, " "))));
    ids += comment_above(feature) +
           fmt::format("inline constexpr feature_id<feature_bit::{0}> {0};\n", name);
    refusals +=
        fmt::format("    static_assert(Bit != feature_bit::{}, {});\n", name,
                    string_literal("This needs " + feature.title + ", which the core lacks."));
  }
  return fmt::format(R"(namespace feature_bit {{
{}}}  // namespace feature_bit
{}
struct feature_facts {{
  const char* name;
  ::std::uint64_t bit;
  ::std::uint64_t implies;  ///< Transitive, and with `bit` itself.
  const char* title;
}};

inline constexpr feature_facts features[] = {{
{}}};

template <::std::uint64_t Bit>
struct feature_id {{}};

namespace feature {{
{}}}  // namespace feature

/// Naming `explain` stops the build with a sentence that names the feature.
template <::std::uint64_t Bit>
struct missing_feature {{
  static void explain() {{
{}  }}
}};
)",
                     bits,
                     defaults.empty() ? ""
                                      : "\ninline constexpr ::std::uint64_t default_features = " +
                                            bit_set("feature_bit", defaults) + ";\n",
                     rows, ids, refusals);
}

std::string emit_events(const Catalog& catalog) {
  check_fits_one_header(catalog);
  std::string bits;
  std::string cores;
  std::string list;
  unsigned position = 2;
  for (const Core& core : catalog.cores) {
    const std::string name = identifier(core);
    bits += fmt::format("inline constexpr unsigned {} = 1U << {};\n", name, position++);
    list += fmt::format("    core::{},\n", name);
    cores +=
        fmt::format("inline constexpr core_facts {0}{{{1}, core_bit::{0}, 0x{2:X}, {3}, {4}}};\n",
                    name, string_literal(core.title), core.part, core.counters,
                    bit_set("feature_bit", core.features));
  }
  std::string events;
  for (const Event& event : catalog.events) {
    events +=
        comment_above(event) + fmt::format("inline constexpr event_id<0x{:02X}U, {}> {};\n",
                                           event.number, cores_in_id(event), identifier(event));
  }
  return fmt::format(
      R"(namespace core_bit {{
inline constexpr unsigned common = 1U << 0;  ///< An architected event, open to any core.
inline constexpr unsigned recommended = 1U << 1;  ///< It means the same on all cores that have it.
{}}}  // namespace core_bit

struct core_facts {{
  const char* name;
  unsigned bit;
  unsigned part;  ///< As in MIDR_EL1.
  unsigned counters;
  ::std::uint64_t features;
}};

namespace core {{
{}}}  // namespace core
{}
/// `Cores` are from `core_bit`.
template <unsigned Number, unsigned Cores>
struct event_id {{}};

namespace event {{
{}}}  // namespace event
)",
      bits, cores,
      list.empty() ? "" : "\ninline constexpr core_facts cores[] = {\n" + list + "};\n", events);
}

std::string emit_event_catalog(const Catalog& catalog) {
  std::string rows;
  for (const Event& event : catalog.events) {
    rows += fmt::format("    {{\"{}\", 0x{:02X}, {}, {}}},\n", identifier(event), event.number,
                        core_set(event), string_literal(event.description));
  }
  return fmt::format(R"(struct event_facts {{
  const char* name;
  unsigned number;
  unsigned cores;
  const char* summary;
}};

/// Templates, so that a file which looks up no name only parses them.
template <class Row = event_facts>
inline constexpr Row events[] = {{
{}}};
{})",
                     rows, emit_aliases(catalog));
}

}  // namespace pmu::gen
