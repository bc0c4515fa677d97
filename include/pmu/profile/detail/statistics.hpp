// A path without its number of counts, so that all plans share the code that prints a profile.
#pragma once

#include <cstdint>

#include <pmu/profile/region.hpp>

namespace pmu::detail {

/// It is false past the end of a walk. The root has no calls or counts to ask for.
class path_view {
 public:
  template <unsigned N>
  explicit path_view(const call_path<N>& given_path)
      : path_{&given_path}, reader_{&reader_for<N>} {}

  explicit operator bool() const { return path_ != nullptr; }

  [[nodiscard]] path_view parent() const { return at(&facts::parent); }
  [[nodiscard]] path_view first_child() const { return at(&facts::first_child); }
  [[nodiscard]] path_view next() const { return at(&facts::next); }

  [[nodiscard]] const char* name() const { return reader_->facts_of(path_).name; }
  [[nodiscard]] bool has_other_callers() const {
    return reader_->facts_of(path_).has_other_callers;
  }
  [[nodiscard]] std::uint64_t calls() const { return reader_->calls_of(path_); }

  status read(statistic what, const found_counts& item, reading& into) const {
    return reader_->read(path_, what, item, into);
  }

 private:
  struct facts {
    const void* parent;
    const void* first_child;
    const void* next;
    const char* name;
    bool has_other_callers;
  };

  struct reader {
    facts (*facts_of)(const void*);
    std::uint64_t (*calls_of)(const void*);
    status (*read)(const void*, statistic, const found_counts&, reading&);
  };

  template <unsigned N>
  static facts facts_of(const void* any) {
    const auto& path = *static_cast<const call_path<N>*>(any);
    return {path.parent, path.first_child, path.next, path.name, path.sums.has_other_callers};
  }

  template <unsigned N>
  static std::uint64_t calls_of(const void* any) {
    const auto& path = *static_cast<const call_path<N>*>(any);
    return path.tree->calls(path);
  }

  template <unsigned N>
  static status read_path(const void* any, statistic what, const found_counts& item,
                          reading& into) {
    const auto& path = *static_cast<const call_path<N>*>(any);
    tally tallies[N];
    const status cause = path_choice<N>{path.tree, &path, nullptr, nullptr}.read(what, tallies);
    into = evaluate(tallies, item);
    return cause;
  }

  template <unsigned N>
  static constexpr reader reader_for{facts_of<N>, calls_of<N>, read_path<N>};

  [[nodiscard, gnu::noinline]] path_view at(const void* facts::* link) const {
    path_view other = *this;
    other.path_ = reader_->facts_of(path_).*link;
    return other;
  }

  const void* path_;
  const reader* reader_;
};

}  // namespace pmu::detail
