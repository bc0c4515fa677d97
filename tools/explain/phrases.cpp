#include "phrases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>

#include <pmu/cpu/filter.hpp>

#include "contexts.hpp"

namespace pmu::explain {
namespace {

namespace context = detail::context;

constexpr std::size_t longest = 500;

Refusal ambiguous() {
  return Refusal{
      "these contexts can be read two ways; which do you mean? Write & for 'in both' and | for 'in "
      "either', as in 'non_secure & (el0 | el1)'"};
}

bool is_made_of(unsigned set, std::initializer_list<unsigned> parts) {
  for (const unsigned part : parts) {
    set &= (set & part) == part ? ~part : ~0U;
  }
  return set == 0;
}

struct Term {
  unsigned set;
  bool is_negated = false;

  /// Root and EL3 are single contexts, so neither narrows the other words.
  [[nodiscard]] bool is_state() const {
    return is_made_of(set, {context::secure, context::non_secure, context::realm});
  }
  [[nodiscard]] bool is_level() const {
    return is_made_of(set, {context::level(0), context::level(1), context::level(2)});
  }
};

using Terms = std::vector<Term>;

template <class Test>
unsigned union_of(const Terms& terms, Test test) {
  unsigned set = 0;
  for (const Term& term : terms) {
    set |= test(term) ? term.set : 0;
  }
  return set;
}

unsigned union_of(const Terms& terms) {
  return union_of(terms, [](const Term&) { return true; });
}
unsigned states_in(const Terms& terms) {
  return union_of(terms, [](const Term& term) { return term.is_state(); });
}
unsigned levels_in(const Terms& terms) {
  return union_of(terms, [](const Term& term) { return term.is_level(); });
}

/// "and" lists things of one kind, and narrows a state by a level.
unsigned listed_or_narrowed(const Terms& terms) {
  const unsigned states = states_in(terms);
  const unsigned levels = levels_in(terms);
  const unsigned others =
      union_of(terms, [](const Term& term) { return !term.is_state() && !term.is_level(); });
  if (states != 0 && levels != 0) {
    const auto is_like_first = [&](const Term& term) {
      return term.is_state() == terms[0].is_state();
    };
    const bool in_two_lists = std::is_partitioned(terms.begin(), terms.end(), is_like_first);
    return in_two_lists && others == 0 ? states & levels : throw ambiguous();
  }
  // In "secure and non-secure el0" the level may go with both states, and in "ns-el0 and el1" the
  // state with both levels.
  const bool may_share =
      (states != 0 || (levels != 0 && !terms[0].is_level())) && (others & ~context::level(3)) != 0;
  return may_share || (states & others) != 0 ? throw ambiguous() : union_of(terms);
}

/// A negated term takes its contexts away from the rest.
unsigned meaning_of_and(const Terms& terms) {
  if (terms.size() == 1) {
    return terms[0].set;
  }
  Terms wanted;
  unsigned allowed = context::all;
  for (const Term& term : terms) {
    if (term.is_negated) {
      allowed &= term.set;
    } else {
      wanted.push_back(term);
    }
  }
  const unsigned set = wanted.empty() ? context::all : listed_or_narrowed(wanted);
  const bool takes_nothing = allowed != context::all && (set & allowed) == set;
  return takes_nothing ? throw ambiguous() : set & allowed;
}

Words tokens_of(const std::string& text) {
  std::string spaced;
  for (const char c : text) {
    const bool is_mark = std::string_view("&|,~()").find(c) != std::string_view::npos;
    spaced += is_mark ? std::string{' ', c, ' '} : std::string{c};
  }
  Words tokens = text::split(text::lower_case(spaced), " \t\r\n");
  std::replace(tokens.begin(), tokens.end(), std::string("or"), std::string("|"));
  std::replace(tokens.begin(), tokens.end(), std::string("not"), std::string("~"));
  return tokens;
}

bool is_one_of(const std::string& word, std::initializer_list<const char*> names) {
  return std::find(names.begin(), names.end(), normal_name(word)) != names.end();
}
bool is_state(const std::string& word) {
  return is_one_of(word, {"secure", "non_secure", "nonsecure", "ns", "realm"});
}
bool is_level(const std::string& word) { return is_one_of(word, {"el0", "el1", "el2", "el3"}); }

class Parser {
 public:
  Parser(const std::string& text, Words& warnings)
      : tokens_(tokens_of(text)), warnings_(&warnings) {
    join_pairs();
  }

  unsigned whole() {
    const unsigned set = either();
    return next_ == tokens_.size() ? set : throw Refusal("the contexts have a ) too many");
  }

 private:
  [[nodiscard]] bool at(const char* token) const {
    return next_ < tokens_.size() && tokens_[next_] == token;
  }
  [[nodiscard]] bool at_end() const { return next_ == tokens_.size() || at(")"); }

  bool take(const char* token) {
    const bool found = at(token);
    next_ += found ? 1 : 0;
    return found;
  }

  unsigned either() {
    Terms terms;
    bool has_comma = false;
    bool has_narrowed = false;
    bool has_lone_word = false;
    do {
      const Terms run = and_run();
      const Term term{meaning_of_and(run), run.size() == 1 && run[0].is_negated};
      const bool narrows = term.set != union_of(run);
      has_narrowed = has_narrowed || narrows;
      has_lone_word = has_lone_word || (!narrows && (term.is_state() || term.is_level()));
      has_comma = has_comma || at(",");
      terms.push_back(term);
    } while (take_separator());
    if (has_narrowed && has_lone_word) {
      throw ambiguous();
    }
    const bool has_negation = union_of(terms, [](const Term& one) { return one.is_negated; }) != 0;
    if (has_comma && (has_negation || (states_in(terms) != 0 && levels_in(terms) != 0))) {
      warnings_->emplace_back("A comma is read as 'in either'; write & if you mean 'in both'.");
    }
    return union_of(terms);
  }

  bool take_separator() {
    if (!take(",")) {
      return take("|");
    }
    static_cast<void>(take("and") || take("|"));  // As in "a, b, and c".
    return true;
  }

  /// Terms with "and", or nothing, between them.
  Terms and_run() {
    Terms run{both()};
    while (!at_end() && !at("|") && !at(",")) {
      if (!take("and") && has_lone_state_) {
        throw ambiguous();
      }
      run.push_back(both());
    }
    return run;
  }

  Term both() {
    const bool is_negated = at("~");
    Term term{one(), is_negated};
    while (take("&")) {
      term.is_negated = term.is_negated && at("~");
      term.set &= one();
    }
    return term;
  }

  unsigned one() {
    if (take("~")) {
      return context::all & ~one();
    }
    if (take("(")) {
      const unsigned set = either();
      return take(")") ? set : throw Refusal("the contexts lack a )");
    }
    return next_ < tokens_.size() ? contexts_called(tokens_[next_++])
                                  : throw Refusal("a context is missing at the end");
  }

  /// A state beside a level, as in "secure el1", is one context.
  void join_pairs() {
    Words paired;
    bool has_pair = false;
    bool has_lone_level = false;
    tokens_.emplace_back();
    for (std::size_t i = 0; i + 1 < tokens_.size(); ++i) {
      const std::string& word = tokens_[i];
      const std::string& next = tokens_[i + 1];
      const bool starts_next_pair = i + 2 < tokens_.size() && is_level(tokens_[i + 2]);
      if ((is_state(word) && is_level(next)) ||
          (is_level(word) && is_state(next) && !starts_next_pair)) {
        if (i > 0 && tokens_[i - 1] == "~") {
          warnings_->push_back(fmt::format(
              "This is read as ~({0} & {1}); write ~{0} & {1} if you mean that.", word, next));
        }
        paired.insert(paired.end(), {"(", word, "&", next, ")"});
        has_pair = true;
        ++i;
      } else {
        paired.push_back(word);
        has_lone_state_ = has_lone_state_ || is_state(word);
        has_lone_level = has_lone_level || (is_level(word) && normal_name(word) != "el3");
      }
    }
    if (has_pair && has_lone_level) {
      throw ambiguous();
    }
    tokens_ = paired;
  }

  Words tokens_;
  Words* warnings_;
  std::size_t next_ = 0;
  bool has_lone_state_ = false;
};

}  // namespace

unsigned parse_contexts(const std::string& text, Words& warnings) {
  if (text.size() > longest) {
    throw Refusal(fmt::format("the contexts take more than {} characters", longest));
  }
  return Parser(text, warnings).whole();
}

}  // namespace pmu::explain
