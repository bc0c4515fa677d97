#include "read/targetdb/names.hpp"

#include <strings.h>

#include <algorithm>
#include <cctype>

namespace pmu::gen::targetdb {
namespace {

constexpr std::string_view numerals = "0123456789";
constexpr auto nowhere = std::string_view::npos;

/// Whether `name` begins with these words, in any case, and has more.
bool goes_on_from(std::string_view name, std::string_view words) {
  return !words.empty() && name.size() > words.size() + 1 && name[words.size()] == '_' &&
         strncasecmp(name.data(), words.data(), words.size()) == 0;  // NOLINT(*-data-usage)
}

/// Where `name` goes on after a bus's path and the last words of the module's name, or else 0.
std::size_t after_module(std::string_view name, std::string_view module) {
  const auto path = name.rfind("__");
  const std::size_t start = path == nowhere ? 0 : path + 2;
  for (auto word = module; !word.empty();
       word.remove_prefix(std::min(word.find('_'), word.size() - 1) + 1)) {
    if (goes_on_from(name.substr(start), word)) {
      return start + word.size() + 1;
    }
  }
  return start;
}

}  // namespace

std::string_view shared_prefix(const std::vector<std::string_view>& names,
                               std::string_view module) {
  if (names.empty()) {
    return {};
  }
  std::string_view shared = names.front();
  for (const std::string_view name : names) {
    const auto end = std::mismatch(shared.begin(), shared.end(), name.begin(), name.end()).first;
    shared = shared.substr(0, static_cast<std::size_t>(end - shared.begin()));
  }
  const std::size_t words = shared.rfind('_') + 1;
  // One or two names, such as COUNT_LO and COUNT_HI, do not show where their prefix ends.
  const std::size_t named = std::min(after_module(names.front(), module), words);
  const bool ends_in_path = named > 1 && shared.substr(named - 2, 2) == "__";
  const bool is_few = names.size() == 1 || (names.size() == 2 && named != 0 && !ends_in_path);
  return shared.substr(0, is_few ? named : words);
}

std::string name_from(std::string_view name, std::size_t start) {
  // C++ reserves "__". In the GIC a serial number follows it.
  const auto after_serial = name.find_first_not_of(numerals, start);
  if (start > 1 && name.substr(start - 2, 2) == "__" && after_serial != nowhere &&
      name[after_serial] == '_') {
    start = after_serial + 1;
  }
  while (start != 0 && (start >= name.size() || numerals.find(name[start]) != nowhere)) {
    start = start < 2 ? 0 : name.rfind('_', start - 2) + 1;
  }
  std::string plain(name.substr(start));
  for (auto at = plain.find("__"); at != nowhere; at = plain.find("__", at)) {
    const auto next = plain.find_first_not_of(numerals, at + 2);
    plain.erase(at, next != nowhere && plain[next] == '_' ? next - at : 1);
  }
  return plain;
}

std::string name_within(std::string_view name, std::string_view owner_id, std::string_view owner) {
  if (name == owner_id) {
    return std::string(owner);
  }
  for (const std::string_view prefix : {owner_id, owner}) {
    if (goes_on_from(name, prefix)) {
      return name_from(name, prefix.size() + 1);
    }
  }
  // As in PADCONFIG0_MUXMODE_PROXY, a field of PADCONFIG0_PROXY.
  const auto last = owner.rfind('_');
  const auto own_last = name.rfind('_');
  if (last != nowhere && own_last != nowhere && owner.substr(last) == name.substr(own_last) &&
      goes_on_from(name.substr(0, own_last), owner.substr(0, last))) {
    return name_from(name.substr(0, own_last), last + 1);
  }
  return name_from(name, 0);
}

bool is_made_up(std::string_view name, Number lsb, Number width) {
  const auto last = name.rfind("__");
  return last != nowhere && name.substr(last) == fmt::format("__{}_{}", lsb, width);
}

std::string name_in(std::string_view description) {
  constexpr std::size_t longest = 64;
  // "NS: EnableGrp1 S: EnableGrp0" gives a name for each security state; the last is taken.
  const auto label = description.rfind("S: ");
  description.remove_prefix(label == nowhere ? 0 : label + 3);
  std::string name;
  for (const char c : description.substr(0, std::min(description.find_first_of("[(."), longest))) {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0) {
      name += c;
    } else if (!name.empty() && name.back() != '_') {
      name += '_';
    }
  }
  return name.substr(0, name.find_last_not_of('_') + 1);
}

bool is_reserved(std::string_view field, std::string_view description) {
  const std::string name = upper_case(std::string(field));
  const std::string_view stem(name.data(), name.find_last_not_of(numerals) + 1);
  if (stem == "RESERVED" || stem == "RSVD" || stem == "NOT_USED") {
    return true;
  }
  for (const std::string_view first : {"RESERVED", "RSVD", "RES0", "RES1"}) {
    if (goes_on_from(name, first)) {
      return true;
    }
  }
  // These could be real fields, as a bare RES is.
  const std::string_view last = stem.substr(stem.rfind('_') + 1);
  const bool may_be =
      name == "RES0" || name == "RES1" || stem == "RSV" || last == "RSVD" || last == "RESV";
  return may_be &&
         (description.empty() || lower_case(std::string(description)).find("reserved") != nowhere);
}

}  // namespace pmu::gen::targetdb
