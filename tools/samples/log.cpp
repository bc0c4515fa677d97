#include "log.hpp"

#include <zlib.h>

#include <charconv>
#include <istream>
#include <map>
#include <optional>
#include <stdexcept>
#include <utility>

#include <pmu/sample/detail/sample_line.hpp>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace pmu::samples {
namespace {

namespace line_format = detail::sample_line;

constexpr std::size_t longest_record = 100'000;
constexpr std::size_t most_held_bytes = 4 << 20;

std::optional<std::uint64_t> hexadecimal(std::string_view word) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number, 16);
  return error == std::errc{} && end == word.data() + word.size() ? std::optional{number}
                                                                  : std::nullopt;
}

/// What stands before the checksum, or nothing if that does not hold.
std::string_view checked_body(std::string_view record) {
  const std::string_view body = record.substr(0, record.find(line_format::before_checksum));
  record.remove_prefix(body.size());
  const bool holds = text::remove_prefix(record, line_format::before_checksum) &&
                     hexadecimal(record.substr(0, line_format::checksum_digits)) ==
                         crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
  return holds ? body : std::string_view{};
}

std::string unescaped(std::string_view name) {
  std::string plain;
  while (!name.empty()) {
    const auto byte =
        name[0] == '%' && name.size() > 2 ? hexadecimal(name.substr(1, 2)) : std::nullopt;
    plain += byte ? static_cast<char>(*byte) : name[0];
    name.remove_prefix(byte ? 3 : 1);
  }
  return plain;
}

/// A note that it does not know is from a later release, and does no harm.
void add_note(std::string_view word, Sample& sample) {
  if (text::remove_prefix(word, line_format::code_note)) {
    sample.code = hexadecimal(word).value_or(0);
  } else if (text::remove_prefix(word, line_format::core_note)) {
    sample.core = hexadecimal(word).value_or(0);
  } else if (text::remove_prefix(word, line_format::task_note)) {
    sample.task = unescaped(word);
  } else if (word == line_format::late_note) {
    sample.late = true;
  }
}

class Reader {
 public:
  explicit Reader(Listener& listener) : listener_{listener} {}

  /// `record` is what follows a marker.
  void add(std::string_view record, std::uint64_t line) {
    const std::string_view body = checked_body(record);
    if (body.size() > longest_record) {
      throw std::runtime_error{"line " + std::to_string(line) + " of the log has more than " +
                               std::to_string(longest_record) + " characters, which is the limit"};
    }
    if (!add_words(text::split(body), line) && log_.damaged++ == 0) {
      log_.first_damaged_line = line;
    }
  }

  Log finish() {
    release_held();
    listener_.on_period(period_);
    return log_;
  }

 private:
  bool add_words(const std::vector<std::string>& words, std::uint64_t line) {
    static const std::map<std::string, Kind> stacks{{line_format::whole_stack, Kind::whole},
                                                    {line_format::deep_stack, Kind::too_deep},
                                                    {line_format::broken_stack, Kind::broken}};
    std::vector<std::uint64_t> numbers;
    Sample sample;
    for (std::size_t i = 1; i < words.size(); ++i) {
      if (const auto number = hexadecimal(words[i])) {
        numbers.push_back(*number);
      } else {
        add_note(words[i], sample);
      }
    }
    if (numbers.size() == 3 && words[0] == line_format::opening) {
      open(numbers[0], {numbers[1], numbers[2]}, line);
      return true;
    }
    if (numbers.size() == 3 && words[0] == line_format::closing) {
      close(numbers[0], numbers[1], numbers[2]);
      return true;
    }
    if (numbers.size() == 2 && words[0] == line_format::address_only) {
      sample.trace.address = numbers[1];
    } else if (numbers.size() >= 3 && stacks.count(words[0]) != 0) {
      sample.trace = {
          stacks.at(words[0]), numbers[1], numbers[2], {numbers.begin() + 3, numbers.end()}};
    } else {
      return false;
    }
    sample.periods = numbers[0];
    if (sample.periods != 0) {
      add_sample(std::move(sample), line);
    }
    return numbers[0] != 0;
  }

  void open(std::uint64_t period, const Anchors& anchors, std::uint64_t line) {
    listener_.on_period(period_);  // For samples whose closing line was lost.
    listener_.on_anchors(anchors, line);
    period_ = period_ != 0 ? period_ : period;
    release_held();
    listener_.on_period(period_);
    period_ = period;
  }

  void close(std::uint64_t samples, std::uint64_t dropped, std::uint64_t period) {
    log_.announced += samples;
    log_.dropped += dropped;
    log_.unclosed = 0;
    period_ = samples != 0 ? period : period_;
    for (; closed_ < held_.size(); ++closed_) {
      held_[closed_].period = period_;
    }
    listener_.on_period(period_);
  }

  void add_sample(Sample sample, std::uint64_t line) {
    ++log_.samples;
    ++log_.unclosed;
    if (!is_holding_) {
      return listener_.on_sample(sample, line);
    }
    held_bytes_ += sizeof sample + sample.task.size() + (sample.trace.returns.size() * 8);
    held_.push_back({std::move(sample), line, 0});
    if (held_bytes_ > most_held_bytes) {
      release_held();
    }
  }

  void release_held() {
    for (const Held& one : std::exchange(held_, {})) {
      listener_.on_sample(one.sample, one.line);
      if (one.period != 0) {
        listener_.on_period(one.period);
      }
    }
    is_holding_ = false;
  }

  /// A capture may begin in the middle of a print. Its samples wait for the next one's anchors.
  struct Held {
    Sample sample;
    std::uint64_t line;
    std::uint64_t period;
  };

  Listener& listener_;
  Log log_;
  std::uint64_t period_ = 0;
  std::vector<Held> held_;
  std::size_t closed_ = 0;  // How many of those have their period.
  std::size_t held_bytes_ = 0;
  bool is_holding_ = true;
};

}  // namespace

Log read_log(std::istream& input, Listener& listener) {
  constexpr std::string_view marker = line_format::marker;
  Reader reader{listener};
  text::for_each_line(input, [&](const text::Line& read) {
    const std::string& line = read.text;
    // A line that was cut off has the next one joined to it.
    for (auto begin = line.find(marker); begin != std::string::npos;) {
      begin += marker.size();
      const auto end = line.find(marker, begin);
      reader.add(std::string_view{line}.substr(begin, end - begin), read.number);
      begin = end;
    }
  });
  return reader.finish();
}

}  // namespace pmu::samples
