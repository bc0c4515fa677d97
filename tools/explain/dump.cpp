#include "dump.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "readings.hpp"
#include "values.hpp"
#include "zeros.hpp"

namespace pmu::explain {
namespace {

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
  const std::vector<Reading> readings = readings_in(input, vendor, answer);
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
      answer.warnings.push_back(left_out(one.name, cause.what()));
      continue;
    }
    if (!one.views.empty() && !one.views[0].is_gic && one.views[0].outside_pmu == nullptr) {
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
