// Tasks that begin and end at run time.
#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include <pmu/profile/region.hpp>

namespace pmu {
namespace detail {

/// With its null.
inline constexpr unsigned task_name_bytes = 32;

template <class Plan>
struct pooled_task : task<Plan> {
  constexpr pooled_task(const Plan& planned) : task<Plan>{planned} {}

  char name[task_name_bytes]{};
};

/// A name that is too long is cut between two characters of UTF-8.
inline void copy_name(char* into, const char* name) {
  unsigned size = 0;
  while (name != nullptr && size + 1 < task_name_bytes && name[size] != '\0') {
    ++size;
  }
  while (size > 0 && (static_cast<unsigned char>(name[size]) & 0xC0U) == 0x80) {
    --size;
  }
  for (into[size] = '\0'; size-- > 0;) {
    into[size] = name[size];
  }
}

/// An ended task of the same name goes on in its row. Any other row is free only while it is empty,
/// so that no count is lost.
template <class Source, class Plan, std::size_t Size>
task<Plan>* take_task(visits<Source>& tree, pooled_task<Plan> (&pool)[Size], const char* given) {
  char name[task_name_bytes];
  copy_name(name, given);
  task<Plan>* found = nullptr;
  for (unsigned tries = 0; tries < 2 * Size && found == nullptr; ++tries) {
    pooled_task<Plan>& one = pool[tries % Size];
    call_path& path = private_access::state(static_cast<task<Plan>&>(one));
    const auto fits = [&] {
      const bool is_empty = (path.tree == nullptr || path.home->calls == 0) &&
                            (path.tree == nullptr || path.home != tree.scheduled);
      return !path.is_taken &&
             (tries < Size ? path.tree != nullptr && same_name(one.name, name) : is_empty);
    };
    if (fits()) {
      tree.with_clock_stopped([&] {
        if (fits()) {
          copy_name(one.name, name);
          path.name = one.name;
          path.kind = call_path::task;
          path.is_taken = true;
          tree.home_of(path);  // It has a row even if it never runs.
          found = &one;
        }
      });
    }
  }
  tree.shortage = found == nullptr ? status::too_few_tasks : tree.shortage;
  return found;
}

}  // namespace detail

/// Room for `Size` tasks of `profiler::begin_task`.
template <class Plan, std::uint64_t Size>
class task_pool {
 public:
  constexpr task_pool(const Plan& planned, constant_t<Size>)
      : task_pool{planned, std::make_index_sequence<room>{}} {
    static_assert(Size > 0, "A pool has at least one task.");
  }

 private:
  friend struct detail::private_access;

  static constexpr std::size_t room = Size > 0 ? Size : 1;  // So that a refusal adds no errors.

  template <std::size_t... Index>
  constexpr task_pool(const Plan& planned, std::index_sequence<Index...>)
      : state_{{(static_cast<void>(Index), planned)}...} {}

  detail::pooled_task<std::remove_const_t<Plan>> state_[room];
};

}  // namespace pmu
