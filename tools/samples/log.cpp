#include "log.hpp"

#include <charconv>
#include <istream>
#include <optional>
#include <string>

#include <pmu/sample/detail/sample_line.hpp>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace pmu::samples {
namespace {

namespace line_format = detail::sample_line;

std::optional<std::uint64_t> hexadecimal(std::string_view word) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number, 16);
  return error == std::errc{} && end == word.data() + word.size() ? std::optional{number}
                                                                  : std::nullopt;
}

/// The words before the checksum, or none if it does not hold.
std::vector<std::string> checked_words(std::string_view record) {
  const std::string_view body = record.substr(0, record.find(line_format::before_checksum));
  record.remove_prefix(body.size());
  detail::crc32_sum sum;
  for (const char c : body) {
    sum.add(c);
  }
  const bool holds = text::remove_prefix(record, line_format::before_checksum) &&
                     hexadecimal(record.substr(0, line_format::checksum_digits)) == sum.value();
  return holds ? text::split(body) : std::vector<std::string>{};
}

/// Adds what follows a marker, and returns whether it was sound.
bool add_record(std::string_view record, Log& log) {
  const std::vector<std::string> words = checked_words(record);
  std::vector<std::uint64_t> numbers;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const auto number = hexadecimal(words[i]);
    if (!number) {
      return false;
    }
    numbers.push_back(*number);
  }
  if (numbers.size() == 3 && words[0] == line_format::closing) {
    log.announced += numbers[0];
    log.dropped += numbers[1];
    if (numbers[0] != 0) {
      log.period_lengths.insert(numbers[2]);
    }
    log.unclosed = 0;
    return true;
  }

  static const std::map<std::string, Kind> stacks{{line_format::whole_stack, Kind::whole},
                                                  {line_format::deep_stack, Kind::too_deep},
                                                  {line_format::broken_stack, Kind::broken}};
  Trace trace;
  if (numbers.size() == 2 && words[0] == line_format::address_only) {
    trace.address = numbers[1];
  } else if (numbers.size() >= 3 && stacks.count(words[0]) != 0) {
    trace = {stacks.at(words[0]), numbers[1], numbers[2], {numbers.begin() + 3, numbers.end()}};
  } else {
    return false;
  }
  if (numbers[0] == 0) {
    return false;
  }
  log.periods[trace] += numbers[0];
  ++log.samples;
  ++log.unclosed;
  return true;
}

}  // namespace

Log read_log(std::istream& input) {
  constexpr std::string_view marker = line_format::marker;
  Log log;
  text::for_each_line(input, [&](const text::Line& read) {
    const std::string& line = read.text;
    // A line that was cut off has the next one joined to it.
    for (auto begin = line.find(marker); begin != std::string::npos;) {
      begin += marker.size();
      const auto end = line.find(marker, begin);
      if (!add_record(std::string_view{line}.substr(begin, end - begin), log) &&
          log.damaged++ == 0) {
        log.first_damaged_line = read.number;
      }
      begin = end;
    }
  });
  return log;
}

}  // namespace pmu::samples
