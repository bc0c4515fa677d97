#include "profile.hpp"

#include <fmt/core.h>

#include <set>
#include <stdexcept>
#include <utility>

#include "arm32.hpp"

namespace pmu::samples {
namespace {

constexpr std::size_t most_contexts = 100'000;

/// Whether the interrupted function had no frame record. Once it has one, the link register repeats
/// that record, or is left from a call that the function made, or holds data.
bool link_is_caller(const Trace& trace, const Image& image) {
  const std::uint64_t call = call_before(trace.link);
  return trace.kind != Kind::address_only && trace.link != 0 &&
         (trace.returns.empty() || trace.returns.front() != trace.link) && image.is_code(call) &&
         image.function_at(call) != image.function_at(trace.address);
}

/// Adds to each name as little of its place as tells it from the others.
void tell_apart(const std::vector<Function*>& namesakes) {
  std::vector<std::string> places;
  for (unsigned detail = 0; detail < 4; ++detail) {
    places.clear();
    for (const Function* one : namesakes) {
      const auto& [file, line, column] = one->declared;
      places.push_back(fmt::format("{}{}{}", detail < 3 ? file.substr(file.rfind('/') + 1) : file,
                                   detail > 0 ? fmt::format(":{}", line) : "",
                                   detail > 1 && column != 0 ? fmt::format(":{}", column) : ""));
    }
    if (std::set(places.begin(), places.end()).size() == places.size()) {
      break;
    }
  }
  for (std::size_t i = 0; i < places.size(); ++i) {
    namesakes[i]->name += places[i].empty() ? "" : " in " + places[i];
  }
}

class Builder : public Listener {
 public:
  Builder(const Image& image, Symbolizer& symbolizer, const Leeway& leeway)
      : image_{image},
        symbolizer_{symbolizer},
        identity_{image, leeway.load_offset},
        may_differ_{leeway.patched} {
    for (const char* const name : {"[unknown]", "[cut short]"}) {
      profile_.locations.push_back({0, {{symbolizer.functions.size(), {}}}});
      symbolizer.functions.push_back({name, {}});
    }
  }

  void on_anchors(const Anchors& anchors, std::uint64_t line) override {
    if (!identity_.take(anchors)) {
      refuse(line, "its code has another size or place",
             "if that code was relocated, give --load-offset");
    }
    profile_.has_anchors = true;
    profile_.found_offset = identity_.found_offset();
  }

  void on_sample(const Sample& sample, std::uint64_t line) override {
    Trace trace = sample.trace;
    trace.address = identity_.linked(trace.address);
    for (std::uint64_t& address : trace.returns) {
      address = address != 0 ? identity_.linked(address) : 0;
    }
    trace.link = trace.link != 0 ? identity_.linked(trace.link) : 0;
    arm32::Link link = link_is_caller(trace, image_) ? arm32::Link::caller : arm32::Link::stale;
    if (image_.is_arm32) {
      link = link == arm32::Link::caller ? arm32::judge_link(trace, image_) : link;
      trace = arm32::up_to_a_change_of_set(trace, link == arm32::Link::caller, image_);
    }
    const std::u32string path = path_of(sample, trace, link);
    count(sample, trace, link, profile_.locations[path[1]].frames[0], line);

    auto found = stacks_.find(path);
    if (found == stacks_.end()) {
      Stack& stack = profile_.stacks.emplace_back(Stack{path});
      found = stacks_.emplace(stack.path, &stack).first;
    }
    waiting_.emplace_back(found->second, sample.periods);
  }

  void on_period(std::uint64_t events) override {
    if (waiting_.empty()) {
      return;
    }
    profile_.periods_differ |= events_ != 0 && events != profile_.period;
    profile_.period = events;
    for (const auto& [stack, periods] : waiting_) {
      std::int64_t more = 0;
      if (__builtin_mul_overflow(periods, events != 0 ? events : 1, &more) ||
          __builtin_add_overflow(events_, more, &events_)) {
        throw std::runtime_error{"the log counts 2^63 events or more, which is past the limit"};
      }
      stack->events += static_cast<std::uint64_t>(more);
    }
    waiting_.clear();
  }

  Profile finish(const Log& log) {
    profile_.log = log;
    profile_.period = profile_.periods_differ ? 0 : profile_.period;
    profile_.functions = symbolizer_.functions;
    tell_namesakes_apart();
    name_late_functions();
    return std::move(profile_);
  }

 private:
  [[noreturn]] void refuse(std::uint64_t line, const std::string& sign, const char* other) const {
    throw std::runtime_error{
        fmt::format("line {} of the log is from another build than {}: {}. Give the ELF file that "
                    "ran, or {}",
                    line, image_.path, sign, other)};
  }

  std::u32string path_of(const Sample& sample, const Trace& trace, arm32::Link link) {
    std::u32string path{context_of(sample), location_at(trace.address, sample.late)};
    if (link != arm32::Link::stale) {
      path += link == arm32::Link::caller ? location_at(call_before(trace.link)) : unknown_location;
    }
    for (const std::uint64_t address : trace.returns) {
      if (address != 0) {  // A task's first function may return nowhere.
        path += location_at(call_before(address));
      }
    }
    if (trace.kind != Kind::whole && trace.kind != Kind::address_only) {
      path += cut_short_location;
    }
    return path;
  }

  void count(const Sample& sample, const Trace& trace, arm32::Link link, const Frame& top,
             std::uint64_t line) {
    const Match match = identity_.check(sample);
    if (match == Match::different && !may_differ_) {
      refuse(line,
             fmt::format("the code at {:#x}, in {}, differs", trace.address,
                         symbolizer_.functions[top.function].name),
             "--patched if that code changes itself");
    }
    Counts& periods = profile_.periods;
    periods.all += sample.periods;
    periods.by_kind[trace.kind] += sample.periods;
    periods.late += sample.late ? sample.periods : 0;
    periods.caller_unknown += link == arm32::Link::unsure ? sample.periods : 0;
    if (image_.is_code(trace.address)) {
      periods.by_match[match] += sample.periods;
      periods.without_line += top.place.file.empty() ? sample.periods : 0;
    } else {
      periods.outside += sample.periods;
    }
  }

  char32_t context_of(const Sample& sample) {
    const auto [known, is_new] =
        contexts_.try_emplace({sample.core, sample.task}, contexts_.size());
    if (is_new) {
      profile_.contexts.push_back({sample.core, sample.task});
    }
    if (contexts_.size() > most_contexts) {
      throw std::runtime_error{
          fmt::format("the log has more than {} tasks, which is the limit", most_contexts)};
    }
    return known->second;
  }

  char32_t location_at(std::uint64_t address, bool late = false) {
    if (!image_.is_code(address)) {
      return unknown_location;
    }
    const auto [known, is_new] =
        (late ? late_ : on_time_).try_emplace(address, profile_.locations.size());
    if (is_new) {
      const Frames frames = symbolizer_.frames_at(address);
      profile_.locations.push_back(
          {address, frames.empty() ? profile_.locations[unknown_location].frames : frames});
    }
    return known->second;
  }

  void tell_namesakes_apart() {
    std::map<std::string, std::set<Function*>> by_name;
    for (const Location& location : profile_.locations) {
      for (const Frame& frame : location.frames) {
        Function& function = profile_.functions[frame.function];
        by_name[function.name].insert(&function);
      }
    }
    for (const auto& [name, namesakes] : by_name) {
      if (namesakes.size() > 1) {
        tell_apart({namesakes.begin(), namesakes.end()});
      }
    }
  }

  /// The function that a late sample found did not spend its periods, so they get a row of their
  /// own. Its callers probably did.
  void name_late_functions() {
    std::map<std::size_t, std::size_t> twins;
    for (const auto& [address, location] : late_) {
      std::size_t& function = profile_.locations[location].frames[0].function;
      const auto [twin, is_new] = twins.try_emplace(function, profile_.functions.size());
      if (is_new) {
        const Function found = profile_.functions[function];
        profile_.functions.push_back({"[late] " + found.name, found.declared});
      }
      function = twin->second;
    }
  }

  const Image& image_;
  Symbolizer& symbolizer_;
  Identity identity_;
  bool may_differ_;
  Profile profile_;
  std::int64_t events_ = 0;
  std::map<std::pair<std::uint64_t, std::string>, char32_t> contexts_;
  std::unordered_map<std::uint64_t, char32_t> on_time_;
  std::unordered_map<std::uint64_t, char32_t> late_;
  std::unordered_map<std::u32string_view, Stack*> stacks_;
  std::deque<std::pair<Stack*, std::uint64_t>> waiting_;  // For the length of their periods.
};

}  // namespace

Profile read_profile(std::istream& log, const Image& image, Symbolizer& symbolizer,
                     const Leeway& leeway) {
  Builder builder{image, symbolizer, leeway};
  return builder.finish(read_log(log, builder));
}

}  // namespace pmu::samples
