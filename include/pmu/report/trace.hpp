// The timelines of some profiles, for a trace viewer.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/profile/profiler.hpp>
#include <pmu/report/detail/trace.hpp>
#include <pmu/report/format.hpp>

namespace pmu {
namespace detail {

template <class Source>
void record_now(call_tree& tree, timeline_record::kind what) {
  static_cast<visits<Source>&>(tree).with_clock_stopped(
      [&] { tree.record(what, *tree.scheduled); });
}

/// Makes the ring stand still, so that what is printed is not overwritten meanwhile.
template <class Source, class Plan, std::uint64_t Spare, class Timeline>
trace_process pause_timeline(const profiler<Source, Plan, Spare, Timeline>& profile) {
  const auto& state = private_access::state(profile);
  trace_process process{state.root_path().tree, 0, Timeline::records != 0};
  if constexpr (profile_refusal<Plan, std::remove_const_t<Timeline>>::none) {
    process.core = state.counters.core_identity();
    if (process.is_readable() && load_shared(state.timeline->step) != 0) {
      process.was_paused = state.counters.serves_caller();
      process.is_moving = !process.was_paused;
    }
    if (process.was_paused) {
      record_now<std::remove_const_t<Source>>(*process.tree, timeline_record::paused);
    }
  }
  return process;
}

template <class Source, class Plan, std::uint64_t Spare, class Timeline>
void resume_timeline(const profiler<Source, Plan, Spare, Timeline>&, const trace_process& process) {
  if (process.was_paused) {
    record_now<std::remove_const_t<Source>>(*process.tree, timeline_record::resumed);
  }
}

template <class Profile>
void put_trace_part(const output& to, const Profile& profile, const trace_process& process) {
  const reading_guard guard{private_access::state(profile).root_path()};
  put_sheet(to, profile.plan(), {sheet::tree, profile.outcome(), {}, nullptr, &process});
}

template <class Writer, class... Profiles>
[[gnu::noinline]] void put_trace(Writer out, const Profiles&... profiles) {
  using trace = trace_writer<Writer>;
  trace_process all[] = {pause_timeline(profiles)...};
  unsigned pid = 0;
  unsigned tid = sizeof...(Profiles) + 1;  // A viewer takes a tid that is a pid for a main thread.
  for (trace_process& one : all) {
    one.pid = ++pid;
    one.first_tid = tid;
    one.tracks = trace::own_tracks;
    find_track(one.tree, [&](const call_path&) { return ++one.tracks, false; });
    tid += one.tracks;
  }
  const trace_process* next = all;
  (put_trace_part({out, trace::put_process}, profiles, *next++), ...);
  next = all;
  (put_trace_part({out, trace::put_frozen}, profiles, *next++), ...);
  out << "\n]\n";
  next = all;
  (resume_timeline(profiles, *next++), ...);
}

}  // namespace detail

/// One file of trace-event JSON with a process for each profile, which Perfetto opens. A profile of
/// another core or thread must be stopped or frozen.
template <class Put, class Profile, class... Others>
void report_trace(Put put, const Profile& first, const Others&... others) {
  detail::put_trace(detail::writer{&put}, first, others...);
}

}  // namespace pmu
