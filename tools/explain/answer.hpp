// What pmu-explain has to say, apart from how it is printed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pmu::explain {

struct Field {
  std::string name;
  unsigned lsb;
  unsigned width;
  std::uint64_t value;
  std::string enumerator{};  ///< A vendor's name for this value.
  std::string meaning{};
};

struct Drawing {
  std::string name;
  std::uint64_t value;
  std::vector<Field> fields;  ///< From the highest bit down, with the gaps between them.
};

struct Fact {
  std::string key;  ///< In lower case, with underscores.
  std::vector<std::string> items;
  bool is_list = false;
};

struct ListedEvent {
  unsigned number;
  std::string name;
  std::string summary;
};

/// Why a counter does not advance.
struct Cause {
  std::string name;  ///< That of the library's status, where there is one.
  std::string text;
};

struct Diagnosis {
  std::string counter;               ///< Its number, or "cycle" or "instruction".
  std::vector<Cause> stops;          ///< Each of these keeps it at zero.
  std::vector<Cause> limits;         ///< These hold it back only some of the time.
  std::vector<std::string> missing;  ///< Registers that might show another cause.
};

struct PassedOver {
  unsigned registers = 0;
  unsigned lines = 0;
};

struct Answer {
  std::vector<Drawing> registers;
  std::vector<Fact> facts;
  std::vector<ListedEvent> events;
  std::vector<std::string> notes;
  std::vector<std::string> warnings;

  // Only a dump has these.
  std::vector<Answer> explanations;
  std::vector<Diagnosis> diagnoses;
  std::vector<std::string> cannot_tell;
  std::optional<PassedOver> passed_over;

  void state(const std::string& key, const std::string& text) { facts.push_back({key, {text}}); }
};

std::string as_text(const Answer& answer);
std::string as_json(const Answer& answer);

}  // namespace pmu::explain
