// The lines of a recorder's trace.
#pragma once

#include <cstdint>
#include <sstream>
#include <string>

#include <pmu/host/bus.hpp>
#include <pmu/register/masks.hpp>

namespace pmu::host::detail {

struct traced_access {
  enum class kind : std::uint8_t { load, store, other };

  kind what;
  location at;
  std::uint64_t bits;
};

inline std::string hex(std::uint64_t number) {
  std::ostringstream text;
  text << "0x" << std::hex << std::uppercase << number;
  return text.str();
}

inline std::string full_name(const location& at) {
  return at.storage.attached() ? at.name + '@' + hex(at.storage.byte) : at.name;
}

inline std::string instruction(const traced_access& made) {
  const bool stores = made.what == traced_access::kind::store;
  if (made.at.memory_mapped) {
    return (stores ? "str" : "ldr") + std::to_string(made.at.bits);
  }
  return stores ? "msr" : "mrs";
}

inline std::string short_line(const traced_access& made) {
  if (made.what == traced_access::kind::other) {
    return made.at.name;
  }
  const std::string line = instruction(made) + ' ' + made.at.name;
  return made.what == traced_access::kind::store ? line + ' ' + hex(made.bits) : line;
}

inline std::string field_text(const describe::field_facts& field, std::uint64_t bits) {
  const std::uint64_t number = (bits & pmu::detail::mask_of(field)) >> field.lsb;
  if (!pmu::detail::has(field, describe::field_traits::twos_complement)) {
    return number < 10 ? std::to_string(number) : hex(number);
  }
  const std::uint64_t sign = std::uint64_t{1} << (field.width - 1);
  return std::to_string(static_cast<std::int64_t>((number ^ sign) - sign));
}

inline std::string decoded_line(const traced_access& made) {
  using traits = describe::field_traits;
  if (made.what == traced_access::kind::other) {
    return made.at.name;
  }
  std::string line = instruction(made) + ' ' + full_name(made.at) + ' ' + hex(made.bits);
  if (made.at.storage.facts == nullptr) {
    return line;
  }
  const unsigned reached =
      made.what == traced_access::kind::store ? traits::write_only : traits::read_only;
  for (const describe::field_facts& field : *made.at.storage.facts) {
    const bool in_view = field.lsb < made.at.bits &&
                         !(made.at.memory_mapped && pmu::detail::has(field, traits::system_only));
    if (in_view && pmu::detail::has(field, reached)) {
      line.append(" ").append(field.name).append("=").append(field_text(field, made.bits));
    }
  }
  return line;
}

}  // namespace pmu::host::detail
