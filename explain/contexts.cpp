#include "contexts.hpp"

#include <fmt/format.h>

#include <regex>
#include <utility>

#include <pmu/cpu/detail/filter_bits.hpp>
#include <pmu/cpu/detail/names.hpp>

namespace pmu::explain {
namespace {

namespace context = detail::context;
using Atoms = std::vector<std::pair<std::string, unsigned>>;

Atoms states() {
  return {
      {"non_secure", context::non_secure}, {"secure", context::secure}, {"realm", context::realm}};
}

Atoms levels() {
  return {{"el0", context::level(0)},
          {"el1", context::level(1)},
          {"el2", context::level(2)},
          {"el3", context::level(3)}};
}

unsigned atom(const std::string& word) {
  Atoms all{{"everywhere", context::all},
            {"root", context::root},
            {"ns", context::non_secure},
            {"nonsecure", context::non_secure}};
  for (const Atoms& some : {states(), levels()}) {
    all.insert(all.end(), some.begin(), some.end());
  }
  for (const detail::context_name& one : detail::context_names) {
    all.emplace_back(normal_name(one.brief), one.contexts);
    all.emplace_back(normal_name(one.full), one.contexts);
  }
  Words known;
  for (const auto& [name, contexts] : all) {
    if (known.emplace_back(name) == normal_name(word)) {
      return contexts;
    }
  }
  throw unknown("context", word, known);
}

class Parser {
 public:
  explicit Parser(const std::string& text) {
    if (text.size() > longest) {
      throw Refusal(fmt::format("the contexts take more than {} characters", longest));
    }
    const std::regex token(R"([&|,~()]|[^&|,~()\s]+)");
    tokens_.assign(std::sregex_token_iterator(text.begin(), text.end(), token), {});
    join_pairs();
  }

  unsigned whole() {
    const unsigned set = either();
    if (next_ != tokens_.size()) {
      throw Refusal("the contexts have a ) too many");
    }
    return set;
  }

 private:
  static constexpr std::size_t longest = 500;

  bool take(const char* token) {
    const bool found = next_ < tokens_.size() && tokens_[next_] == token;
    next_ += found ? 1 : 0;
    return found;
  }

  unsigned either() {
    unsigned set = both();
    while (next_ < tokens_.size() && tokens_[next_] != ")") {
      if (!take("|") && !take(",") && !take("and") && has_lone_state_) {
        throw ambiguous();
      }
      set |= both();
    }
    return set;
  }

  unsigned both() {
    unsigned set = one();
    while (take("&")) {
      set &= one();
    }
    return set;
  }

  static Refusal ambiguous() {
    return Refusal{
        "these contexts can be read two ways: write them out, as in 'non_secure & (el0 | el1)'"};
  }

  static bool is_state(const std::string& word) {
    return std::regex_match(normal_name(word), std::regex("(non_?)?secure|realm|ns"));
  }

  static bool is_level(const std::string& word) {
    return std::regex_match(normal_name(word), std::regex("el[0-3]"));
  }

  /// A state beside a level, as in "secure el1", is one context.
  void join_pairs() {
    Words joined;
    bool has_pair = false;
    bool has_lone_level = false;
    tokens_.emplace_back();
    for (std::size_t i = 0; i + 1 < tokens_.size(); ++i) {
      const std::string& word = tokens_[i];
      const bool starts_next_pair = i + 2 < tokens_.size() && is_level(tokens_[i + 2]);
      if ((is_state(word) && is_level(tokens_[i + 1])) ||
          (is_level(word) && is_state(tokens_[i + 1]) && !starts_next_pair)) {
        joined.insert(joined.end(), {"(", word, "&", tokens_[i + 1], ")"});
        has_pair = true;
        ++i;
      } else {
        joined.push_back(word);
        has_lone_state_ = has_lone_state_ || is_state(word);
        has_lone_level = has_lone_level || (is_level(word) && normal_name(word) != "el3");
      }
    }
    if (has_pair && has_lone_level) {
      throw ambiguous();
    }
    tokens_ = joined;
  }

  unsigned one() {
    if (take("~")) {
      return context::all & ~one();
    }
    if (take("(")) {
      const unsigned set = either();
      return take(")") ? set : throw Refusal("the contexts lack a )");
    }
    return next_ < tokens_.size() ? atom(tokens_[next_++])
                                  : throw Refusal("a context is missing at the end");
  }

  Words tokens_;
  std::size_t next_ = 0;
  bool has_lone_state_ = false;
};

/// Whole states and levels first, and then the single contexts that are left.
std::string expression(unsigned counted, unsigned present) {
  if (counted == present) {
    return "pmu::everywhere";
  }
  Atoms candidates = levels();
  for (const auto& [state, in_state] : states()) {
    candidates.emplace(candidates.begin(), state, in_state);
    for (const auto& [level, at_level] : levels()) {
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
  return fmt::format("{}", fmt::join(terms, " | "));
}

}  // namespace

unsigned parse_contexts(const std::string& text) { return Parser(text).whole(); }

unsigned parse_perf_modifiers(const std::string& letters) {
  if (letters.empty() || letters.find_first_not_of("ukh") != std::string::npos) {
    throw Refusal(fmt::format("':{}' is not made of perf's modifiers u, k and h", letters));
  }
  const auto has = [&](char letter) { return letters.find(letter) != std::string::npos; };
  return detail::perf_levels{has('u'), has('k'), has('h')}.contexts();
}

std::optional<std::string> describe_filter(const Core& cpu, std::uint64_t raw, Answer& answer) {
  const unsigned counted = detail::counted_contexts(
      cpu.profile, raw & detail::present_bits<detail::filter_register::Layout>(cpu.profile));
  Words names;
  for (const detail::context_name& one : detail::context_names) {
    if ((counted & one.contexts) != 0) {
      names.emplace_back(one.full);
    }
  }
  answer.facts.push_back({"counts_in", names, true});
  if (counted == 0) {
    answer.warnings.emplace_back("This filter counts nowhere on this core.");
    return std::nullopt;
  }
  return expression(counted, detail::contexts_of(cpu.profile));
}

}  // namespace pmu::explain
