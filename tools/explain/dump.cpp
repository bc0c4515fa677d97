#include "dump.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <istream>
#include <set>

#include "paste.hpp"
#include "values.hpp"
#include "zeros.hpp"

namespace pmu::explain {
namespace {

constexpr std::size_t longest_line = 2000;

struct Reading {
  std::string name;
  std::vector<Register> views;  ///< Empty for a vendor's register.
  std::uint64_t value;
};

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

/// A wrong value would mislead the diagnosis, so bare digits count only if zeros pad them to the
/// length of a register, as %08x does.
std::uint64_t certain_value(Pasted line) {
  if (line.rest.size() == 1) {
    std::string& digits = line.rest[0];
    const bool is_padded = digits[0] == '0' && (digits.size() == 8 || digits.size() == 16);
    digits.insert(0, is_padded && is_digits(digits) ? "0x" : "");
  }
  Words doubts;
  const auto value = value_in(line, doubts);
  if (!doubts.empty()) {
    throw Refusal(fmt::format("is {} hexadecimal? Write 0x before it if so", line.rest[0]));
  }
  return value ? *value : throw Refusal("it has no value that can be read");
}

bool looks_like_register(const Pasted& line) {
  // gdb prints vectors in braces, and OpenOCD more than 64 bits.
  return !line.name.empty() && !is_digits(line.name) && !line.rest.empty() &&
         (is_digits(line.rest[0].substr(0, 1)) || starts_with(line.rest[0], "{"));
}

void pass_over(const std::string& name, const Refusal& cause, Answer& answer) {
  const std::string text = cause.what();
  answer.warnings.push_back(
      fmt::format("{} is left out: {}{}", name, text, text.back() == '?' ? "" : "."));
}

void read_line(const Line& line, const VendorFile* vendor, std::vector<Reading>& readings,
               Answer& answer) {
  const Pasted pasted = split_line(line.text);
  try {
    if (vendor != nullptr && vendor->has(pasted.name)) {
      readings.push_back({pasted.name, {}, certain_value(pasted)});
    } else if (auto views = find_registers(pasted.name); !views.empty()) {
      readings.push_back({views[0].name, views, certain_value(pasted)});
    } else if (looks_like_register(pasted)) {
      ++answer.passed_over->registers;
    } else if (!line.had_prompt) {
      ++answer.passed_over->lines;
    }
  } catch (const Refusal& cause) {
    pass_over(pasted.name, cause, answer);
  }
}

std::vector<Reading> readings_in(const std::string& text, const VendorFile* vendor,
                                 Answer& answer) {
  std::vector<Reading> readings;
  for (const std::string& raw : text::split(text, "\r\n")) {
    if (raw.size() > longest_line) {
      ++answer.passed_over->lines;
    } else if (const Line line = cleaned(raw); !line.text.empty()) {
      read_line(line, vendor, readings, answer);
    }
  }
  return readings;
}

Core core_of(const std::vector<Reading>& readings, const CoreChoice& choice, Answer& answer) {
  const auto midr = std::find_if(readings.rbegin(), readings.rend(),
                                 [](const Reading& one) { return one.name == "MIDR_EL1"; });
  if (midr == readings.rend()) {
    return find_core(choice);
  }
  const std::string name = core_with_id(midr->value);
  Core cpu = find_core(choice, name.empty() ? "pmuv3" : name);
  if (name.empty() && choice.name.empty()) {
    answer.warnings.emplace_back("MIDR_EL1 is that of no named core; see --core and --with.");
  } else if (!name.empty() && cpu.is_named() && name != cpu.model->name) {
    answer.warnings.push_back(fmt::format("MIDR_EL1 is that of the {}, not of the {}.",
                                          find_core({}, name).title, cpu.title));
  }
  return cpu;
}

Answer explained(const Core& cpu, const Reading& one, const VendorFile* vendor) {
  Answer part;
  if (one.views.empty()) {
    vendor->explain(one.name, one.value, part);
  } else {
    explain_value(cpu, one.views, one.value, part);
  }
  // The dump's answer names the core once.
  const auto is_core = [](const Fact& fact) { return fact.key == "core"; };
  part.facts.erase(std::remove_if(part.facts.begin(), part.facts.end(), is_core), part.facts.end());
  return part;
}

}  // namespace

Answer explain_dump(std::istream& input, const CoreChoice& choice, const VendorFile* vendor) {
  Answer answer;
  answer.passed_over = PassedOver{};
  const std::vector<Reading> readings = readings_in(all_of(input), vendor, answer);
  const Core cpu = core_of(readings, choice, answer);
  std::set<std::pair<std::string, std::uint64_t>> seen;
  std::set<std::string> changed;
  Values values;
  for (const Reading& one : readings) {
    try {
      if (seen.count({one.name, one.value}) == 0) {
        answer.explanations.push_back(explained(cpu, one, vendor));
        seen.emplace(one.name, one.value);
      }
    } catch (const Refusal& cause) {
      pass_over(one.name, cause, answer);
      continue;
    }
    if (!one.views.empty() && !one.views[0].is_gic) {
      if (values.emplace(one.name, one.value).first->second != one.value) {
        changed.insert(one.name);
      }
      values[one.name] = one.value;
    }
  }
  if (answer.explanations.empty()) {
    throw Refusal("the dump has no known register with a value; " +
                  (answer.warnings.empty() ? "see --help" : answer.warnings[0]));
  }
  if (!changed.empty()) {
    answer.warnings.push_back(
        fmt::format("The dump has several values of {}. The verdicts use the last.",
                    in_words({changed.begin(), changed.end()})));
  }
  if (!values.empty()) {
    answer.state("core", cpu.title);
    diagnose(cpu, values, answer);
  }
  return answer;
}

}  // namespace pmu::explain
