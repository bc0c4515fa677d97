#include "contexts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include <pmu/cpu/detail/filter_bits.hpp>
#include <pmu/cpu/detail/names.hpp>

namespace pmu::explain {
namespace {

namespace context = detail::context;
using Atoms = std::vector<std::pair<std::string, unsigned>>;

constexpr std::pair<const char*, unsigned> named_states[] = {
    {"non_secure", context::non_secure}, {"secure", context::secure}, {"realm", context::realm}};

constexpr std::pair<const char*, unsigned> named_levels[] = {{"el0", context::level(0)},
                                                             {"el1", context::level(1)},
                                                             {"el2", context::level(2)},
                                                             {"el3", context::level(3)}};

/// Whole states and levels first, and then the single contexts that are left.
std::string expression(unsigned counted, unsigned present) {
  if (counted == present) {
    return "pmu::everywhere";
  }
  Atoms candidates(std::begin(named_levels), std::end(named_levels));
  for (const auto& [state, in_state] : named_states) {
    candidates.emplace(candidates.begin(), state, in_state);
    for (const auto& [level, at_level] : named_levels) {
      candidates.emplace_back(fmt::format("{} & pmu::{}", state, level), in_state & at_level);
    }
  }
  Words terms;
  unsigned left = counted;
  for (const auto& [name, contexts] : candidates) {
    if ((contexts & left) != 0 && (contexts & present & ~counted) == 0) {
      left &= ~contexts;
      const bool needs_brackets =
          name.find('&') != std::string::npos && (left != 0 || !terms.empty());
      terms.push_back(needs_brackets ? "(pmu::" + name + ')' : "pmu::" + name);
    }
  }
  return joined(terms, " | ");
}

Atoms every_atom() {
  Atoms all{{"everywhere", context::all},
            {"root", context::root},
            {"ns", context::non_secure},
            {"nonsecure", context::non_secure}};
  all.insert(all.end(), std::begin(named_states), std::end(named_states));
  all.insert(all.end(), std::begin(named_levels), std::end(named_levels));
  for (const detail::context_name& one : detail::context_names) {
    all.emplace_back(normal_name(one.brief), one.contexts);
    all.emplace_back(normal_name(one.full), one.contexts);
  }
  return all;
}

}  // namespace

bool is_context(const std::string& word) {
  const Atoms all = every_atom();
  return std::any_of(all.begin(), all.end(),
                     [&](const auto& atom) { return atom.first == normal_name(word); });
}

unsigned contexts_called(const std::string& word) {
  Words known;
  for (const auto& [name, contexts] : every_atom()) {
    if (known.emplace_back(name) == normal_name(word)) {
      return contexts;
    }
  }
  throw unknown("context", word, known);
}

Words context_titles(unsigned contexts) {
  Words names;
  for (const detail::context_name& one : detail::context_names) {
    if ((contexts & one.contexts) != 0) {
      names.emplace_back(one.full);
    }
  }
  return names;
}

unsigned counted_by(const Core& cpu, std::uint64_t raw) {
  return detail::counted_contexts(
      cpu.profile, raw & detail::present_bits<detail::filter_register::Layout>(cpu.profile));
}

std::optional<std::string> describe_filter(const Core& cpu, std::uint64_t raw, Answer& answer) {
  const unsigned counted = counted_by(cpu, raw);
  answer.facts.push_back({"counts_in", context_titles(counted), true});
  if (counted == 0) {
    answer.warnings.emplace_back("This filter counts nowhere on this core.");
    return std::nullopt;
  }
  return expression(counted, detail::contexts_of(cpu.profile));
}

}  // namespace pmu::explain
