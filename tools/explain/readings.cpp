#include "readings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "common/lines.hpp"
#include "scan.hpp"

namespace pmu::explain {
namespace {

std::string all_of(std::istream& input) {
  constexpr std::size_t limit = most_dump_mebibytes << 20U;
  std::string text(limit + 1, '\0');
  input.read(text.data(), static_cast<std::streamsize>(text.size()));
  text.resize(static_cast<std::size_t>(input.gcount()));
  if (text.size() > limit) {
    throw Refusal(fmt::format("the dump is larger than the limit of {} MiB", most_dump_mebibytes));
  }
  return text;
}

class Collector {
 public:
  Collector(const VendorFile* vendor, Answer& answer) : vendor_(vendor), answer_(&answer) {}

  void read(const text::Line& line) {
    Scanned scanned = scan(line.text, vendor_);
    answer_->passed_over->registers += scanned.unknown_registers;
    answer_->passed_over->lines += scanned.is_other_line ? 1 : 0;
    for (Sighting& seen : scanned.sightings) {
      const bool may_be_cut = seen.ends_line && !line.has_end;
      place_ = may_be_cut ? fmt::format(" of line {}, which has no end", line.number) : "";
      if (!seen.row.empty()) {
        add_row(seen);
      } else {
        end_memory();
        add(seen);
      }
      if (seen.value) {
        note_width(seen, line, may_be_cut);
      }
    }
  }

  std::vector<Reading> finish() && {
    end_memory();
    warn(doubt_of_last_);
    for (const Reading& one : readings_) {
      mentioned_.erase(one.name);
    }
    for (const auto& [name, warning] : mentioned_) {
      warn(warning);
    }
    return std::move(readings_);
  }

 private:
  void warn(const std::string& warning) {
    if (!warning.empty()) {
      answer_->warnings.push_back(warning);
    }
  }

  void add(Sighting& seen) try {
    Reading one{seen.name, {}, seen.value.value_or(0)};
    if (vendor_ == nullptr || !vendor_->has(seen.name)) {
      one.views = find_registers(seen.name);
      one.name = one.views[0].name;
    }
    const bool is_cut = !place_.empty() && has_one_width() && seen.digits < *widths_.begin();
    if (seen.is_mention && place_.empty()) {
      mentioned_.emplace(one.name, left_out(seen.name, seen.doubt));
    } else if (!seen.value || is_cut) {
      throw Refusal(seen.value ? "its value is shorter than the others, so it seems cut off"
                               : seen.doubt);
    } else {
      readings_.push_back(std::move(one));
    }
  } catch (const Refusal& cause) {
    seen.value.reset();
    warn(left_out(seen.name, cause.what(), place_));
  }

  /// Whether the values so far are padded with zeros, all to one width.
  [[nodiscard]] bool has_one_width() const { return is_padded_ && widths_.size() == 1; }

  /// An editor ends a line that was cut off, and then only an odd number of digits shows it.
  void note_width(const Sighting& seen, const text::Line& line, bool may_be_cut) {
    const bool is_padded = seen.digits > hex(*seen.value).size() - 2;
    const bool is_odd = (seen.digits & (seen.digits - 1)) != 0;
    const bool is_short = seen.digits < (widths_.empty() ? 8 : *widths_.rbegin());
    doubt_of_last_.clear();
    if (is_short && (may_be_cut || (seen.ends_line && is_padded && is_odd && has_one_width()))) {
      doubt_of_last_ =
          fmt::format("The dump ends in line {} with a short value, so {} may be cut off.",
                      line.number, seen.name);
    }
    widths_.insert(seen.digits);
    is_padded_ |= is_padded;
  }

  /// Rows that follow each other are joined, since a register may lie in two.
  void add_row(const Sighting& seen) {
    const std::uint64_t address = std::stoull(seen.name, nullptr, 16);
    const auto bytes = static_cast<unsigned>(seen.digits / 2);
    if (bytes != memory_.bytes_each || address != memory_.end()) {
      end_memory();
      memory_ = {address, bytes, {}};
    }
    memory_.words.insert(memory_.words.end(), seen.row.begin(), seen.row.end());
    doubt_of_last_.clear();
    if (!seen.doubt.empty()) {
      warn(left_out(hex(memory_.end()), seen.doubt, place_));
    }
    if (!place_.empty()) {
      end_memory(place_);
    }
  }

  void end_memory(const std::string& place = "") {
    if (memory_.words.empty()) {
      return;
    }
    const auto found = vendor_->registers_in(memory_);
    answer_->passed_over->registers += found.empty() ? 1U : 0U;
    for (const auto& [name, value, doubt] : found) {
      doubt.empty() ? readings_.push_back({name, {}, value}) : warn(left_out(name, doubt, place));
    }
    memory_ = {};
  }

  const VendorFile* vendor_;
  Answer* answer_;
  std::vector<Reading> readings_;
  Memory memory_;
  std::string place_;  // Of a value that may be cut off.
  std::set<std::size_t> widths_;
  bool is_padded_ = false;
  std::string doubt_of_last_;
  std::map<std::string, std::string> mentioned_;  // The warning for each that never gets a value.
};

}  // namespace

std::string left_out(const std::string& name, const std::string& cause, const std::string& place) {
  return fmt::format("{} is left out{}: {}{}", name, place, cause, cause.back() == '?' ? "" : ".");
}

std::vector<Reading> readings_in(std::istream& input, const VendorFile* vendor, Answer& answer) {
  answer.passed_over = PassedOver{};
  Collector collector(vendor, answer);
  std::istringstream dump(all_of(input));
  text::for_each_line(dump, [&](const text::Line& line) { collector.read(line); });
  return std::move(collector).finish();
}

}  // namespace pmu::explain
