// A profile's storage, and what its two kinds of fast path share.
#pragma once

#include <cstdint>

#include <pmu/call_tree/detail/recording.hpp>
#include <pmu/profile/detail/visits.hpp>
#include <pmu/timeline/timeline.hpp>

// GCC would give each file a copy of its own, which the calibration has not seen.
#ifdef __clang__
#define PMU_DETAIL_ONE_COPY [[gnu::noinline]]
#else
#define PMU_DETAIL_ONE_COPY [[gnu::noipa]]
#endif

namespace pmu::detail {

template <class A, class B>
struct loaded_pair {
  A first;
  B second;
};

/// Two words that are neighbours in memory. Compilers make that one load only by chance.
template <class A, class B>
PMU_INLINE loaded_pair<A, B> load_pair(const A& first, const B& second) {
  A a;
  B b;
#if defined(__aarch64__) && defined(__LP64__) && defined(__OPTIMIZE__) && !defined(__clang__)
  __asm__("ldp %0, %1, %2" : "=r"(a), "=r"(b) : "Ump"(first), "m"(second));
#elif defined(__thumb2__) && defined(__OPTIMIZE__) && !defined(__clang__)
  if constexpr (sizeof(A) == 4 && sizeof(B) == 4) {
    __asm__("ldrd %0, %1, %2" : "=r"(a), "=r"(b) : "m"(first), "m"(second));
  } else {
    a = first;
    b = second;
  }
#else
  a = first;
  b = second;
  __asm__("" : "+r"(a), "+r"(b));
#endif
  return {a, b};
}

template <class A, class B>
PMU_INLINE void store_pair(A& first, B& second, A a, B b) {
#if defined(__thumb2__) && defined(__OPTIMIZE__) && !defined(__clang__)
  if constexpr (sizeof(A) == 4 && sizeof(B) == 4) {
    __asm__("strd %2, %3, %0" : "=m"(first), "=m"(second) : "r"(a), "r"(b));
    return;
  }
#endif
  first = a;
  second = b;
}

template <class Layout>
using path_for =
    conditional<is_same<Layout, ticks_layout>, clock_path, sized_path<Layout::count_total>>;

template <unsigned Counts>
struct tree_rows {
  std::uint64_t storage[call_tree::rows * Counts]{};
};

template <class Source, class Layout, unsigned Spare, class Timeline>
struct sized_tree : tree_rows<Layout::count_total>, visits<Source> {
  using path = path_for<Layout>;
  using frame = sized_frame<Layout::count_total>;
  static constexpr bool has_timeline = !is_same<Timeline, no_timeline>;

  static constexpr unsigned whole_time =
      (call_tree::whole * Layout::count_total) + Layout::whole.time();

  using visits<Source>::visits;

  [[nodiscard]] const call_path& root_path() const { return root_; }

  /// Tells the plain code what it works on. A constructor could not, and leave all zeros.
  [[gnu::noinline]] void bind() {
    if (this->shape != nullptr) {
      return;
    }
    if constexpr (has_timeline) {
      this->timeline = ring.bind();
      this->recorder = record_in<sized_tree>;
    }
    visits<Source>::bind(own_shape, root_);
  }

  [[no_unique_address]] timeline_storage<Timeline, Layout::count_total> ring;

 private:
  static call_path& spare_path(call_tree& tree, unsigned number) {
    return static_cast<sized_tree&>(tree).spare_[number];
  }

  static constexpr tree_shape own_shape{Layout::whole, Layout::whole.time(), Spare, spare_path};

  path root_;
  path spare_[Spare > 0 ? Spare : 1];
};

}  // namespace pmu::detail
