// TI's access words, which its files never define.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "read/targetdb/targetdb.hpp"

namespace pmu::gen::targetdb {
namespace {

struct AccessWord {
  std::string_view word;
  Access access;
  std::optional<WriteEffect> effect = {};
  const char* safe_reading = nullptr;  ///< Only where the meaning is unconfirmed.
};

// If any write may act, no value is safe to write unasked, so a write must name the field.
constexpr const char* must_be_named = "every write must name the field";
constexpr AccessWord unknown_word{{}, Access::read_write, WriteEffect::clears, must_be_named};

// W1TC and W1TS promise no read, but some such fields are status bits.
constexpr std::array access_words{
    AccessWord{"R/W", Access::read_write},
    AccessWord{"RW", Access::read_write},
    AccessWord{"R", Access::read_only},
    AccessWord{"RO", Access::read_only},
    AccessWord{"W", Access::write_only},
    AccessWord{"WO", Access::write_only},
    AccessWord{"R/W1TC", Access::read_write, WriteEffect::one_clears},
    AccessWord{"R/W1C", Access::read_write, WriteEffect::one_clears},
    AccessWord{"W1TC", Access::read_write, WriteEffect::one_clears},
    AccessWord{"W1C", Access::read_write, WriteEffect::one_clears},
    AccessWord{"R/W1TS", Access::read_write, WriteEffect::one_sets},
    AccessWord{"W1TS", Access::read_write, WriteEffect::one_sets},
    AccessWord{"R/NA", Access::read_only, {}, "the field is taken as read-only"},
    AccessWord{"NA/W", Access::write_only, {}, "the field is taken as write-only"},
    AccessWord{"R/WI", Access::read_write, WriteEffect::sets, must_be_named},
};

}  // namespace

void read_access(const std::string& word, Field& field) {
  const std::string wanted = upper_case(word);
  const auto* const found = std::find_if(access_words.begin(), access_words.end(),
                                         [&](const AccessWord& one) { return one.word == wanted; });
  const AccessWord& meaning = found != access_words.end() ? *found : unknown_word;
  field.access = meaning.access;
  field.behaviour.write_effect = meaning.effect;
  if (meaning.safe_reading != nullptr) {
    field.warnings.emplace_back(field.source,
                                fmt::format("the meaning of its access '{}' is unconfirmed, so {}",
                                            word, meaning.safe_reading),
                                meaning.effect ? "modifiedWriteValues" : "access");
  }
}

}  // namespace pmu::gen::targetdb
