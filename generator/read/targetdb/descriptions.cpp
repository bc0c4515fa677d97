// What a field's description says of reads and writes, where its access word says otherwise.
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <initializer_list>

#include "read/targetdb/targetdb.hpp"

namespace pmu::gen::targetdb {
namespace {

/// The words that matter, each as one letter, so that a phrase is a short string to search for:
///   w write   r read   c clear   s set   1   0   n no   e effect   o only   b by or on
/// A full stop ends a sentence, and any other word is a hyphen.
char letter_for(std::string_view word) {
  const auto is_any = [&](std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
  };
  if (is_any({"a", "an", "of", "the", "value", "will", "to", "this", "bit", "has", "is", "b1"})) {
    return '\0';
  }
  if (word.find("writ") != std::string_view::npos) {  // Lines are often run together.
    return 'w';
  }
  if (is_any({"read", "reads", "reading"})) {
    return 'r';
  }
  if (is_any({"clear", "clears", "cleared"})) {
    return 'c';
  }
  if (is_any({"set", "sets"})) {
    return 's';
  }
  if (is_any({"1", "one", "0x1", "1h"})) {
    return '1';
  }
  if (is_any({"0", "zero", "0x0", "0h"})) {
    return '0';
  }
  if (is_any({"by", "on", "upon", "when", "with"})) {
    return 'b';
  }
  return is_any({"no", "effect", "only"}) ? word.front() : '-';
}

std::string outline(const std::string& description) {
  std::string letters = ".";
  std::string word;
  for (const char c : description + '.') {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0) {
      word += static_cast<char>(std::tolower(c));
      continue;
    }
    if (const char letter = word.empty() ? '\0' : letter_for(word); letter != '\0') {
      letters += letter;
    }
    word.clear();
    letters += c == '.' ? "." : "";
  }
  return letters;
}

/// Most descriptions are passed over here, which saves most of the time.
bool may_speak_of_access(const std::string& description) {
  const auto has = [&](std::string_view part) {
    return std::string_view(description).find(part) != std::string_view::npos;
  };
  return has("writ") || has("Writ") || has("WRIT") || has("-only") || has("d only") ||
         ((has("lear") || has("LEAR")) && (has("ead") || has("EAD")));
}

struct Claim {
  const char* words = nullptr;
  const char* tag = "modifiedWriteValues";
};

Claim contradiction(const Field& field) {
  const std::string letters = outline(field.description);
  const auto says = [&](std::initializer_list<std::string_view> phrases) {
    return std::any_of(phrases.begin(), phrases.end(), [&](std::string_view phrase) {
      return letters.find(phrase) != std::string::npos;
    });
  };
  const WriteEffect effect = field.behaviour.write_effect.value_or(WriteEffect::stores);
  const bool stores = field.access == Access::read_write && effect == WriteEffect::stores;
  const bool one_sets = says({"w1s", "w1-s", "w11--s", "sbw1"});
  // A read-only flag is often "cleared by writing 1" to another register.
  const bool one_clears = says({"w1c"}) || (is_writable(field) && says({"w1-c", "w11--c", "cbw1"}));
  if (one_clears &&
      (stores || !is_writable(field) || (effect == WriteEffect::one_sets && !one_sets))) {
    return {"writing 1 clears", is_writable(field) ? "modifiedWriteValues" : "access"};
  }
  // Of a plain bit, too, it may be said that writing 1 sets it and writing 0 clears it.
  if (one_sets && !one_clears && !says({"w0c"}) && (stores || effect == WriteEffect::one_clears)) {
    return {"writing 1 sets"};
  }
  if (stores && says({"w0ne", "w0-ne", "w0----ne"})) {
    return {"writing 0 does nothing"};
  }
  if (stores && says({"cbw0"})) {
    return {"writing 0 clears"};
  }
  if (stores && says({".ro", ".wo", "w-ne"})) {
    return {says({".wo"}) ? "it is write-only" : "it is read-only", "access"};
  }
  if (is_readable(field) && field.behaviour.read_effect == ReadEffect::none &&
      says({"cbr", "rc"})) {
    return {"a read clears", "readAction"};
  }
  return {};
}

}  // namespace

void check_description(Field& field) {
  if (!may_speak_of_access(field.description)) {
    return;
  }
  if (const Claim claim = contradiction(field); claim.words != nullptr) {
    field.warnings.emplace_back(
        field.source,
        fmt::format("its description says that {}, but its access does not; if so, amend its {}",
                    claim.words, claim.tag),
        claim.tag);
  }
}

}  // namespace pmu::gen::targetdb
