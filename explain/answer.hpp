// What pmu-explain has to say, apart from how it is printed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pmu::explain {

struct Field {
  std::string name;
  unsigned lsb;
  unsigned width;
  std::uint64_t value;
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

struct Answer {
  std::vector<Drawing> registers;
  std::vector<Fact> facts;
  std::vector<ListedEvent> events;
  std::vector<std::string> warnings;

  void state(const std::string& key, const std::string& text) { facts.push_back({key, {text}}); }
};

std::string as_text(const Answer& answer);
std::string as_json(const Answer& answer);

}  // namespace pmu::explain
