// What a source of counts must offer. A source is a value that the user passes, such as a `unit`,
// and it specializes the two classes below. Neither depends on a plan's type.
#pragma once

#include <cstdint>

#include <pmu/base/status.hpp>
#include <pmu/plan/detail/view.hpp>
#include <pmu/reading/detail/tally.hpp>

namespace pmu::detail {

/// An empty window with one of these is no calibration.
inline constexpr unsigned partial_count =
    flag(caveat::not_measured) | flag(caveat::multiplexed) | flag(caveat::disturbed);

enum class answer { no, yes, unknown };

/// Counts one pass at a time, for `measure`.
///
///   meter(source, model)       touches nothing; `model` describes the plan's core
///   Refusal<Layout>            why the source cannot count this plan
///   counts_library             whether the library's own instructions are counted
///   take(pass, tallies)        gets the counters, or returns why not and holds none
///   arm()                      gets ready for a window, and returns the word that its edges take
///   edges()                    a small value with `open(word)` and `close(word)`, which must be
///                              harmless without counters
///   collect(is_work)           fills in each tally's count and caveats, and returns the outcome
///   reads_differently()        whether the last empty window makes earlier ones no calibration
///   release()                  gives back whatever it holds
template <class Source, class = void>
class meter {};

/// Counts without a pause, for a profiler.
///
///   free_running(source)       touches nothing
///   has_threads                whether it counts one thread, and not all that runs on a core
///   start<Layout>(caveats)     gets the counters, and gives the caveats of all that they count
///   end_calibration()          follows each `start` that succeeds, and returns further caveats
///   stop()
///   serves_caller()            whether this is its core or thread
///   core_identity()            its MPIDR, or 0
///   mask_interrupts(), restore_interrupts(old)
///   read(counts)               reads all counts
///   inspect(counts, mark)      calls `mark(i, caveats)` for what went wrong since the last time,
///                              and returns what `state` gives while all is well
///   rewound(), rewound_to      a bit for each count that `inspect` set back, and to what
///   is_as_planned()            whether the next three, which are for the fast path, can be used
///   read<Layout>(counts)       reads all counts, always in as many instructions
///   is_due<Layout>(counts)     not 0 if the counters need an `inspect` before a visit
///   state<Layout>(counts)      a word that changes if anything has gone wrong
template <class Source, class = void>
class free_running {};

/// A clock offers less than that, and a profiler has a fast path of its own for it.
template <class Source, class = void>
inline constexpr bool is_clock = false;
template <class Source>
inline constexpr bool is_clock<Source, void_t<decltype(Source::counts_down)>> = true;

/// A reading lies in the span if the ticks that it has left before `end` are at most `left`. Each
/// reading then narrows the span, so that one which goes back, as after a reload, lies outside it.
template <class Word>
struct clock_span {
  Word left = 0;
  Word end = 0;
};

struct ticks_layout;

enum class source_fault {
  none,
  not_a_source,
  cannot_measure,
  cannot_profile,
  not_ticks,
  not_a_clock,
  clock_bits,
  not_a_reader,
  reader_too_narrow,
  cannot_mask,
};

template <source_fault F>
struct source_refusal {
  static constexpr bool none = F == source_fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, source_fault::not_a_source), "The first argument must be a source of counts, such as a pmu::unit, a clock or pmu::perf_events{}.");
    static_assert(avoids(F, source_fault::cannot_measure), "The source's meter lacks one of take, arm, edges, collect, reads_differently and release.");
    static_assert(avoids(F, source_fault::cannot_profile), "The source's free_running lacks one of stop, serves_caller, mask_interrupts and restore_interrupts.");
    static_assert(avoids(F, source_fault::not_ticks), "A clock counts only ticks, so its plan is pmu::plan(pmu::ticks).");
    static_assert(avoids(F, source_fault::not_a_clock), "Only a clock counts pmu::ticks: a PMU's plan has pmu::event::cpu_cycles.");
    static_assert(avoids(F, source_fault::clock_bits), "A clock has from 8 to 64 bits.");
    static_assert(avoids(F, source_fault::not_a_reader), "A clock is read by a function that takes nothing and returns an integer.");
    static_assert(avoids(F, source_fault::reader_too_narrow), "The function returns fewer bits than the clock has.");
    static_assert(avoids(F, source_fault::cannot_mask), "On this target the clock's reader must also have mask_interrupts() and restore_interrupts(old).");
    // clang-format on
  }
};

template <class Meter>
using measuring_calls =
    decltype(declval<Meter&>().edges().close(declval<Meter&>().arm()), declval<Meter&>().release(),
             declval<Meter&>().take(plan_view{}, nullptr) == declval<Meter&>().collect(true) &&
                 declval<Meter&>().reads_differently());

template <class Counters>
using profiling_calls =
    decltype(declval<Counters&>().restore_interrupts(declval<Counters&>().mask_interrupts()),
             declval<Counters&>().stop(), declval<Counters&>().serves_caller());

template <template <class> class Calls, class Part, class = void>
inline constexpr bool offers_calls = false;
template <template <class> class Calls, class Part>
inline constexpr bool offers_calls<Calls, Part, void_t<Calls<Part>>> = true;

template <class Source, class Layout, class = void>
struct source_check {
  using Refusal = source_refusal<source_fault::not_a_source>;
};

template <class Source, class Layout>
struct source_check<Source, Layout, void_t<decltype(meter<Source>::counts_library)>> {
  using Refusal =
      either<source_refusal<fault_if(!offers_calls<measuring_calls, meter<Source>>,
                                     source_fault::cannot_measure)>,
             either<source_refusal<fault_if(is_same<Layout, ticks_layout> && !is_clock<Source>,
                                            source_fault::not_a_clock)>,
                    typename meter<Source>::template Refusal<Layout>>>;
};

/// Why this source cannot count this plan.
template <class Source, class Plan>
using run_refusal = typename source_check<Source, typename Plan::Layout>::Refusal;

template <class Source>
constexpr source_fault profiling_fault() {
  if constexpr (is_clock<Source>) {
    return fault_if(!Source::can_mask, source_fault::cannot_mask);
  } else {
    return fault_if(!offers_calls<profiling_calls, free_running<Source>>,
                    source_fault::cannot_profile);
  }
}

template <class Source>
using free_running_refusal = source_refusal<profiling_fault<Source>()>;

}  // namespace pmu::detail
