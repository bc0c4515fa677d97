// The formats of a profile, whatever plan it came from.
#pragma once

#include <cstdint>
#include <utility>

#include <pmu/measure/detail/json.hpp>
#include <pmu/measure/detail/path_view.hpp>
#include <pmu/measure/detail/table.hpp>

namespace pmu::detail {

struct profile_item {
  label title{};
  const found_counts* counts = nullptr;
};

struct profile_view {
  path_view root;
  const profile_item* first;
  const profile_item* last;
  status outcome;

  [[nodiscard]] const profile_item* begin() const { return first; }
  [[nodiscard]] const profile_item* end() const { return last; }
};

inline constexpr const char* statistic_names[] = {"total", "self", "minimum", "maximum"};
inline constexpr const char* other_callers = " (and other callers)";

/// One item on one path. A ratio of two extremes would mean nothing, and a task has none.
struct path_row {
  line numbers[4];
  unsigned caveats = 0;
  status outcome = status::ok;

  path_row(path_view given_path, const profile_item& given_item) {
    for (unsigned i = 0; i < 4; ++i) {
      reading one{0, 0};
      const status cause = given_path.read(static_cast<statistic>(i), *given_item.counts, one);
      const bool is_extreme = i >= 2;
      const bool has_meaning = !is_extreme || !given_item.title.is_metric;
      numbers[i] = {given_item.title,
                    {private_access::number(one)},
                    has_meaning ? private_access::caveats(one) : flag(caveat::not_measured)};
      caveats |= is_extreme ? 0 : numbers[i].caveats;
      outcome = i == 0 ? cause : outcome;
    }
  }
};

inline unsigned depth_of(path_view path) {
  unsigned depth = 0;
  for (path = path.parent(); path.parent(); path = path.parent()) {
    ++depth;
  }
  return depth;
}

/// The names from the top down, joined by semicolons.
template <class PutName>
void put_stack(writer& out, path_view path, PutName put_name) {
  if (path.parent().parent()) {
    put_stack(out, path.parent(), put_name);
    out << ';';
  }
  put_name(path.name());
  out << (path.has_other_callers() ? other_callers : "");
}

inline void put_profile_tree(writer& out, const profile_view& profile) {
  const path_view top = profile.root.first_child();
  const auto put_name = [](writer& to, path_view path) {
    to.pad_to(to.written() + (2 * depth_of(path)));
    put_text(to, path.name(), false);
    to << (path.has_other_callers() ? other_callers : "");
  };
  status outcome = profile.outcome;
  for (const profile_item& item : profile) {
    unsigned names = width_of([&](writer& to) { put_label(to, item.title, false); });
    unsigned numbers = sizeof("maximum") - 1;
    for (path_view path = top; path; path = path.following()) {
      widen(names, width_of([&](writer& to) { put_name(to, path); }));
      widen(numbers, width_of([&](writer& to) { to.number(path.calls()); }));
      for (const line& one : path_row{path, item}.numbers) {
        widen(numbers, width_of([&](writer& to) { put_number(to, one, 0, "-"); }));
      }
    }
    const auto put_column = [&](auto put) { put_right_aligned(out, numbers, put); };
    unsigned start = (out << (&item == profile.first ? "" : "\n")).written();
    put_label(out, item.title, false);
    out.pad_to(start + names);
    put_column([](writer& to) { to << "calls"; });
    for (const char* heading : statistic_names) {
      put_column([&](writer& to) { to << heading; });
    }
    for (path_view path = top; path; path = path.following()) {
      const path_row row{path, item};
      start = (out << '\n').written();
      put_name(out, path);
      out.pad_to(start + names);
      put_column([&](writer& to) { to.number(path.calls()); });
      for (const line& one : row.numbers) {
        put_column([&](writer& to) { put_number(to, one, 0, "-"); });
      }
      put_caveats(out, row.caveats, "  ");
      outcome = outcome == status::ok ? row.outcome : outcome;
    }
    out << '\n';
  }
  if (outcome != status::ok) {
    out << message(outcome) << '\n';
  }
}

inline void put_profile_csv(writer& out, const profile_view& profile) {
  out << "path,name,calls,total,self,minimum,maximum,caveats\n";
  path_view top = profile.root;
  for (path_view path = profile.root.first_child(); path; path = path.following()) {
    top = depth_of(path) == 0 ? path : top;
    for (const profile_item& item : profile) {
      const path_row row{path, item};
      open_csv_text(out, top.name());
      put_stack(out, path, [&](const char* name) { put_text(out, name, true); });
      open_csv_text(out << "\",", item.title.name);
      put_label(out, item.title, true);
      (out << "\",").number(path.calls());
      for (const line& one : row.numbers) {
        put_number(out << ',', one, 0, "");
      }
      put_csv_caveats(out << ',', row.caveats,
                      profile.outcome != status::ok ? profile.outcome : row.outcome);
      out << '\n';
    }
  }
}

inline void put_json_paths(writer& out, const profile_view& profile, path_view parent) {
  out << ",\"regions\":[";
  const char* separator = "";
  for (path_view path = parent.first_child(); path; path = path.next()) {
    put_json_string(out << std::exchange(separator, ",") << "{\"name\":", path.name());
    (out << ",\"calls\":").number(path.calls());
    out << ",\"other_callers\":" << (path.has_other_callers() ? "true" : "false");
    put_json_outcome(out << ',', path_row{path, *profile.first}.outcome);
    out << ",\"items\":[";
    for (const profile_item& item : profile) {
      const path_row row{path, item};
      put_json_label(out << (&item == profile.first ? "" : ",") << "{\"name\":", item.title);
      out << ",\"kind\":\"" << (item.title.is_metric ? "metric" : "event") << '"';
      for (unsigned i = 0; i < 4; ++i) {
        put_number(out << ",\"" << statistic_names[i] << "\":", row.numbers[i], 0, "null");
      }
      put_json_caveats(out << ",\"caveats\":", row.caveats);
      out << '}';
    }
    put_json_paths(out << ']', profile, path);
    out << '}';
  }
  out << ']';
}

inline void put_profile_json(writer& out, const profile_view& profile) {
  put_json_outcome(out << '{', profile.outcome);
  put_json_paths(out, profile, profile.root);
  out << "}\n";
}

/// The format has no quoting and no place for a caveat. So separators in a name become `_`, and an
/// invalid count is a 0 below a frame that says why.
inline void put_folded(writer& out, path_view root, const found_counts& event) {
  for (path_view path = root.first_child(); path; path = path.following()) {
    const line self = path_row{path, {{}, &event}}.numbers[1];
    put_stack(out, path, [&](const char* name) {
      for (; name != nullptr && *name != '\0'; ++name) {
        out << (*name == ';' || static_cast<unsigned char>(*name) < ' ' ? '_' : *name);
      }
    });
    for (const caveat_name& one : caveat_names) {
      if ((self.caveats & flag(one.which)) != 0 && !reading{0, flag(one.which)}.valid()) {
        out << ";[" << one.words << ']';
      }
    }
    put_number(out << ' ', self, 0, "0");
    out << '\n';
  }
}

}  // namespace pmu::detail
