// The measured window.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/source/detail/edges.hpp>
#include <pmu/source/pin.hpp>

namespace pmu {
namespace detail {

// Clang's `flatten` inlines only the work's own body. GCC's would inline all that it calls, and GCC
// inlines a function that is called once anyway.
#ifdef __clang__
#define PMU_DETAIL_INLINE_WORK [[gnu::flatten]]
#else
#define PMU_DETAIL_INLINE_WORK
#endif

template <class Edges, class Work>
PMU_DETAIL_INLINE_WORK PMU_INLINE void pass_through(Edges edges, std::uint64_t counters,
                                                    Work& work) {
  __asm__ volatile("" : "+r"(counters));  // Else the compiler may build it again, inside.
  edges.open(counters);
  if constexpr (std::is_void_v<decltype(work())>) {
    work();
  } else {
    auto&& result = work();
    if constexpr (std::is_scalar_v<std::remove_reference_t<decltype(result)>>) {
      static_cast<void>(pin(result));
    } else {
      static_cast<void>(pin(__builtin_addressof(result)));
    }
  }
  edges.close(counters);
}

#undef PMU_DETAIL_INLINE_WORK

/// A function of its own, so that none of its caller's instructions can drift in. It is static, or
/// the linker could pair it with an empty window that another file compiled differently.
template <class Edges, class Work>
[[gnu::noinline]] static void window(Edges edges, std::uint64_t counters, Work& work) {
  pass_through(edges, counters, work);
}

}  // namespace detail

/// A bare window: it enables counters that are already set up, around the work. It checks nothing,
/// and counts only while PMCR_EL0.E is set.
template <class Core, class Bus, class Counters, class Work>
PMU_INLINE void count_during(const unit<Core, Bus>& cpu, Counters which, Work&& work) {
  if constexpr (detail::accepted<detail::set_refusal<Core, Bus, Counters>>) {
#ifdef __cpp_exceptions
    try {
#endif
      detail::pass_through(detail::enable_edges<Bus>{cpu.bus()}, counter_set<Core>{which}.bits(),
                           work);
#ifdef __cpp_exceptions
    } catch (...) {
      cpu.stop(which);
      throw;
    }
#endif
  }
}

}  // namespace pmu
