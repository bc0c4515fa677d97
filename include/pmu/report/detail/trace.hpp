// A timeline as trace-event JSON. It is a bare array with an event on each line, since viewers open
// that even when its end is cut off.
#pragma once

#include <cstdint>
#include <utility>

#include <pmu/call_tree/detail/statistics.hpp>
#include <pmu/cpu/detail/affinity.hpp>
#include <pmu/report/detail/json.hpp>
#include <pmu/report/detail/profile_rows.hpp>
#include <pmu/report/detail/slices.hpp>

namespace pmu::detail {

/// One profile's part of a trace, as the source of a sheet.
struct trace_process {
  call_tree* tree;  ///< Null if it was never used.
  std::uint64_t core;
  bool has_timeline;
  bool is_moving = false;  ///< It records on another core, so nothing here can pause it.
  bool was_paused = false;
  unsigned pid = 0;
  unsigned first_tid = 0;
  unsigned tracks = 0;

  [[nodiscard]] bool is_readable() const { return has_timeline && tree != nullptr && !is_moving; }
};

/// Calls `visit` for each task and interrupt, until it gives true.
template <class Visit>
void find_track(const call_tree* tree, Visit visit) {
  const call_path* one = tree != nullptr ? tree->root->first_child : nullptr;
  while (one != nullptr && !(one->is_task() && visit(*one))) {
    one = one->next;
  }
}

template <class Writer, class Ring = timeline_ring>
class trace_writer {
 public:
  /// A process's first tracks. Those of its tasks and interrupts follow.
  enum track : unsigned { turns, outside, own_tracks };

  /// All but the visit that froze the timeline.
  static void put_process(Writer& out, const sheet& all) {
    const trace_writer trace{out, all};
    trace.put_names();
    trace.put_notes();
    trace.put_slices(false);
  }

  static void put_frozen(Writer& out, const sheet& all) { trace_writer{out, all}.put_slices(true); }

 private:
  using finder = slice_finder<Ring>;

  /// Nanoseconds alone would overflow.
  struct moment {
    std::uint64_t seconds;
    std::uint32_t nanoseconds;
  };
  static constexpr std::uint32_t billion = 1'000'000'000;

  trace_writer(Writer& out, const sheet& all)
      : out_{&out}, all_{&all}, process_{static_cast<const trace_process*>(all.source)} {}

  [[nodiscard]] std::uint64_t hertz() const {
    return process_->is_readable() ? process_->tree->timeline->hertz : 0;
  }

  /// It rounds down. Each length is the difference of two of these, so slices never overlap.
  [[nodiscard]] moment moment_of(std::uint64_t ticks) const {
    const std::uint64_t rate = hertz() != 0 ? hertz() : 1'000'000;
    const std::uint64_t seconds = take_quotient(ticks, rate);
    const std::uint64_t part = private_access::number(divide(ticks, rate, 9, 0));
    return {seconds, part < billion ? static_cast<std::uint32_t>(part) : billion - 1};
  }

  void put_microseconds(const char* key, moment time) const {
    *out_ << key;
    if (time.seconds != 0) {
      out_->number(time.seconds);
    }
    out_->number(time.nanoseconds / 1000, 10, time.seconds != 0 ? 6 : 1);
    if (time.nanoseconds % 1000 != 0) {
      (*out_ << '.').number(time.nanoseconds % 1000, 10, 3);
    }
  }

  /// It ends the last event's line, and leaves this one open.
  Writer& open_event(char phase, const char* name, unsigned number, bool is_first = false) const {
    put_json_string(*out_ << (is_first ? "[" : ",") << "\n{\"ph\":\"" << phase << "\",\"name\":",
                    name != nullptr ? name : "");
    (*out_ << ",\"pid\":").number(process_->pid);
    (*out_ << ",\"tid\":").number(process_->first_tid + number);
    return *out_;
  }

  void put_track_name(unsigned number, const char* name) const {
    put_json_string(open_event('M', "thread_name", number) << ",\"args\":{\"name\":",
                    name != nullptr ? name : "");
    *out_ << "}}";
  }

  void put_names() const {
    const std::uint64_t core =
        process_->core != 0 ? process_->core & affinity_bits : process_->pid - 1;
    (open_event('M', "process_name", turns, process_->pid == 1)
     << ",\"args\":{\"name\":\"core " << (core > 9 ? "0x" : ""))
        .number(core, 16);
    *out_ << (hertz() == 0 ? " (no clock rate: a microsecond here is one tick)" : "") << "\"}}";
    put_track_name(turns, "(running task)");
    put_track_name(outside, "(outside any task)");
    unsigned number = own_tracks;
    find_track(process_->tree, [&](const call_path& one) {
      if (number < process_->tracks) {  // A task may have begun meanwhile.
        put_track_name(number++, one.name);
      }
      return false;
    });
  }

  /// At the time of the oldest record.
  Writer& open_note(const char* text) const {
    const timeline_ring* const ring = process_->is_readable() ? process_->tree->timeline : nullptr;
    open_event('i', text, outside);
    put_microseconds(
        ",\"ts\":",
        moment_of(ring != nullptr && ring->kept() != 0 ? finder{*ring}.record(0).time : 0));
    return *out_;
  }

  void put_notes() const {
    if (!process_->has_timeline) {
      open_note(no_timeline_sentence<Writer>.text) << '}';
    }
    if (process_->is_moving) {
      open_note("The timeline is recording on another core: stop its profiler first.") << '}';
    }
    if (all_->outcome != status::ok) {
      open_note(all_->sentence(all_->outcome)) << '}';
    }
    if (process_->is_readable() && process_->tree->timeline->lost() != 0) {
      (open_note("Earlier records were overwritten.") << ",\"args\":{\"lost_records\":")
          .number(process_->tree->timeline->lost());
      *out_ << "}}";
    }
  }

  void put_slices(bool frozen) const {
    if (process_->is_readable() && (!frozen || process_->tree->timeline->frozen_by != nullptr)) {
      const finder ring{*process_->tree->timeline};
      ring.for_each([&](const slice& one) {
        if (ring.has_frozen(one) == frozen) {
          put_slice(ring, one);
        }
      });
    }
  }

  [[nodiscard]] unsigned track_of(const slice& one) const {
    if (one.task == nullptr || one.task == process_->tree->root) {
      return one.task == nullptr ? turns : outside;
    }
    unsigned number = outside;
    find_track(process_->tree, [&](const call_path& each) { return ++number, &each == one.task; });
    return number;
  }

  [[nodiscard]] static unsigned caveats_of(const slice& one, unsigned i) {
    return path_choice{path_choice::one_path, one.path}.read(statistic::total, i).caveats;
  }

  void put_slice(const finder& ring, const slice& one) const {
    const moment start = moment_of(one.start);
    const moment end = moment_of(one.end);
    const std::uint32_t borrow = end.nanoseconds < start.nanoseconds ? 1 : 0;
    open_event('X', one.path->name, track_of(one));
    put_microseconds(",\"ts\":", start);
    put_microseconds(",\"dur\":", {end.seconds - start.seconds - borrow,
                                   end.nanoseconds + (borrow * billion) - start.nanoseconds});

    bool has_args = false;
    const auto next_arg = [&]() -> Writer& {
      return *out_ << (std::exchange(has_args, true) ? "," : ",\"args\":{");
    };
    const auto ending = ring.record(one.last).what();
    if (const bool lacks_end = ending == timeline_record::paused; one.lacks_start || lacks_end) {
      const char* const one_side = lacks_end ? "end" : "start";
      put_json_word(next_arg() << "\"clipped\":", one.lacks_start && lacks_end ? "both" : one_side);
    }
    if (ending == timeline_record::dropped) {
      next_arg() << "\"abandoned\":true";
    }
    if (ring.has_frozen(one)) {
      next_arg() << "\"froze_timeline\":true";
    }
    unsigned caveats = 0;
    for (unsigned i = 0; i < process_->tree->size(); ++i) {
      caveats |= caveats_of(one, i);
    }
    if (const std::uint64_t* const counts = ring.counts(one.last, process_->tree->size())) {
      caveats |= put_items(next_arg(), one, counts);
    }
    if ((caveats & all_caveats) != 0) {
      put_json_caveats(next_arg(), caveats);
    }
    *out_ << (has_args ? "}}" : "}");
  }

  /// A metric's name is the user's, so it lies apart from our keys. Returns their caveats.
  unsigned put_items(Writer& out, const slice& one, const std::uint64_t* counts) const {
    unsigned caveats = 0;
    const char* separator = "";
    bool has_metrics = false;
    for (unsigned round = 0; round < 2; ++round) {
      for (const report_item& item : all_->items) {
        if (item.title.is_metric == (round == 1)) {
          const bool opens = item.title.is_metric && !std::exchange(has_metrics, true);
          const cell shown = cell_of(value_of(one, item.counts, counts), item.title.is_metric);
          put_label(out << separator << (opens ? "\"metrics\":{\"" : "\""), item.title,
                    put_json_text);
          put_number(out << "\":", shown, "null");
          caveats |= private_access::caveats(shown.number);
          separator = ",";
        }
      }
    }
    out << (has_metrics ? "}" : "");
    return caveats;
  }

  [[nodiscard]] reading value_of(const slice& one, const found_counts& item,
                                 const std::uint64_t* counts) const {
    return read_item<true>(item, [&](unsigned i, tally& into) {
      into = {is_negative(counts[i]) ? 0 : counts[i], process_->tree->row(call_tree::own_share)[i],
              caveats_of(one, i)};
    });
  }

  Writer* out_;
  const sheet* all_;
  const trace_process* process_;
};

}  // namespace pmu::detail
