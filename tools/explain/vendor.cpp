#include "vendor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "stages.hpp"

namespace pmu::explain {
namespace {

/// One register, or one element of an array of them.
struct Placed {
  std::string path;
  std::optional<std::uint64_t> address;
  const gen::Register* reg;
};

using Places = std::vector<Placed>;

void place(const gen::Cluster& cluster, const gen::Cluster& members, const std::string& prefix,
           std::uint64_t base, bool has_addresses, Places& all) {
  for (gen::Number i = 0; i < gen::element_count(cluster); ++i) {
    const std::string path = prefix + gen::element_name(cluster, i) + '.';
    const std::uint64_t start = base + cluster.offset.value_or(0) + gen::element_offset(cluster, i);
    for (const gen::Register& reg : members.registers) {
      for (gen::Number n = 0; n < gen::element_count(reg); ++n) {
        all.push_back({path + gen::element_name(reg, n), {}, &reg});
        if (reg.offset && has_addresses) {
          all.back().address = start + *reg.offset + gen::element_offset(reg, n);
        }
      }
    }
    for (const gen::Cluster& inner : members.clusters) {
      place(inner, inner, path, start, has_addresses, all);
    }
  }
}

/// "DMA->CH[2].CFG", "dma::ch<2>.cfg" and "DMA.CH2.CFG" are one name.
std::string dotted(std::string_view typed) {
  std::string name;
  while (!typed.empty()) {
    if (text::remove_prefix(typed, "->") || text::remove_prefix(typed, "::")) {
      name += '.';
    } else {
      name.append(std::string_view("[]<>").find(typed[0]) == std::string_view::npos ? 1 : 0,
                  typed[0]);
      typed.remove_prefix(1);
    }
  }
  return name;
}

/// The lower the number that a spelling is filed under, the closer it is to the whole name.
using Spellings = std::multimap<std::string, std::pair<unsigned, const Placed*>>;

void add_spellings(const Placed& one, Spellings& all) {
  std::string name = text::lower_case(dotted(one.path));
  all.insert({name, {0, &one}});
  for (auto dot = name.find('.'); dot != std::string::npos; dot = name.find('.', dot + 1)) {
    all.insert({name.substr(dot + 1), {1, &one}});
  }
  if (name.find('.') != name.rfind('.')) {
    all.insert({name.substr(0, name.find('.')) + name.substr(name.rfind('.')), {1, &one}});
  }
  std::replace(name.begin(), name.end(), '.', '_');
  all.insert({name, {1, &one}});
  if (one.address) {
    all.insert({hex(*one.address), {0, &one}});
  }
}

/// A name cannot begin with a digit.
std::optional<std::uint64_t> address_in(const std::string& typed, Words& warnings) {
  return is_digits(typed.substr(0, 1)) ? try_number(typed, warnings) : std::nullopt;
}

const gen::Enumerator* enumerator_of(const gen::Enumeration& names, std::uint64_t value) {
  const gen::Enumerator* otherwise = nullptr;
  for (const gen::Enumerator& one : names.values) {
    if (one.value && ((*one.value ^ value) & ~one.dont_care) == 0) {
      return &one;
    }
    otherwise = one.value ? otherwise : &one;
  }
  return otherwise;
}

Field decoded(const gen::Field& field, std::uint64_t whole) {
  const auto lsb = static_cast<unsigned>(*field.lsb);
  const auto width = static_cast<unsigned>(*field.width);
  Field result{field.name, lsb, width, (whole >> lsb) & gen::low_bits(width)};
  Words names;
  Words meanings;
  for (const gen::Enumeration& enumeration : field.enumerations) {
    if (const gen::Enumerator* found = enumerator_of(enumeration, result.value)) {
      const bool is_read = enumeration.usage == gen::Access::read_only;
      const bool is_written = enumeration.usage == gen::Access::write_only;
      const char* when = is_read ? " when read" : " when written";
      const bool has_two_uses = gen::is_readable(field) && gen::is_writable(field);
      names.push_back(found->name + (has_two_uses && (is_read || is_written) ? when : ""));
      if (!found->description.empty()) {
        meanings.push_back(joined(text::split(found->description, " \t\r\n"), " "));
      }
    }
  }
  result.enumerator = joined(names, ", ");
  result.meaning = joined(meanings, " / ");
  if (field.holds_address) {
    result.meaning = "the address " + hex(result.value << lsb);
  } else if (names.empty() && field.is_signed && result.value >> (width - 1) != 0) {
    result.meaning = fmt::format("-{}", (0 - result.value) & gen::low_bits(width));
  } else if (names.empty() && !field.enumerations.empty()) {
    result.meaning = hex(result.value) + ", for which the file has no name";
  }
  return result;
}

void draw(const Placed& one, std::uint64_t value, Answer& answer) {
  std::uint64_t undescribed = value;
  for (const gen::Field& field : one.reg->fields) {
    undescribed &= ~(gen::low_bits(*field.width) << *field.lsb);
  }
  answer.registers.push_back(drawing_of(one.path, *one.reg, value));
  if (undescribed != 0) {
    answer.warnings.push_back(
        fmt::format("Bits that are in no field are set in {}: {}.", one.path, hex(undescribed)));
  }
}

}  // namespace

Drawing drawing_of(const std::string& name, const gen::Register& reg, std::uint64_t value) {
  Drawing drawing{name, value, {}};
  unsigned next = 0;
  const auto gap_up_to = [&](gen::Number end) {
    if (end > next) {
      const auto width = static_cast<unsigned>(end - next);
      drawing.fields.push_back({"-", next, width, (value >> next) & gen::low_bits(width)});
    }
  };
  for (const gen::Field& field : reg.fields) {
    gap_up_to(*field.lsb);
    const Field& drawn = drawing.fields.emplace_back(decoded(field, value));
    next = std::max(next, drawn.lsb + drawn.width);
  }
  gap_up_to(gen::value_bits(reg));
  std::reverse(drawing.fields.begin(), drawing.fields.end());
  return drawing;
}

struct VendorFile::Contents {
  std::string path;
  gen::Device device;
  Words defects;
  Places places;
  Spellings spellings;
  std::map<std::uint64_t, std::multimap<gen::Number, const Placed*>> by_address_and_size;

  [[nodiscard]] Places find(const std::string& typed, Words& warnings) const {
    const auto address = address_in(typed, warnings);
    const std::string name = dotted(typed);
    std::map<unsigned, Places> by_distance;
    for (auto [one, end] = spellings.equal_range(address ? hex(*address) : text::lower_case(name));
         one != end; ++one) {
      const auto& [distance, placed] = one->second;
      by_distance[dotted(placed->path) == name ? 0 : distance + 1].push_back(*placed);
    }
    return by_distance.empty() ? Places{} : by_distance.begin()->second;
  }

  /// The generator's warnings about the element with this dotted name, or about its parts.
  [[nodiscard]] Words defects_of(const std::string& element) const {
    Words found;
    const std::string name = text::lower_case(element);
    for (const std::string& defect : defects) {
      const std::string line = text::lower_case(defect);
      const auto at = line.find(name);
      if (at != std::string::npos && at > 0 && line.find_first_of(" .", at - 1) == at - 1 &&
          line.find_first_of(":.", at + name.size()) == at + name.size()) {
        found.push_back(defect);
      }
    }
    return found;
  }

  [[nodiscard]] Refusal not_found(const std::string& typed) const {
    Words unused;
    const auto address = address_in(typed, unused);
    Words names;
    for (const Placed& one : places) {
      if (address && one.address && *address - *one.address < *one.reg->properties.size / 8) {
        return Refusal{fmt::format("{} lies inside {}; do you mean {}?", hex(*address), one.path,
                                   hex(*one.address))};
      }
      const bool is_dotted = dotted(typed).find('.') != std::string::npos;
      names.push_back(upper_case(is_dotted ? one.path : one.path.substr(one.path.rfind('.') + 1)));
    }
    if (address) {
      return Refusal{fmt::format("{} has no register at {}{}", path, hex(*address),
                                 unused.empty() ? "" : "; do you mean 0x" + typed + '?')};
    }
    if (const Words causes = defects_of(dotted(typed)); !causes.empty()) {
      return Refusal{fmt::format("no register called '{}' could be read: {}", typed, causes[0])};
    }
    const auto nearest = text::nearest(upper_case(dotted(typed)), names);
    return Refusal{fmt::format(
        "{} has no register called '{}'; {}", path, typed,
        nearest ? "the nearest is " + places[*nearest].path : "pmu-gen list shows them all")};
  }
};

VendorFile::VendorFile(const std::string& path, const std::string& cpu, const Words& side_files)
    : contents_(std::make_unique<Contents>()) {
  Contents& file = *contents_;
  std::ostringstream messages;
  gen::Diagnostics diagnostics(messages, false);
  file.path = path;
  file.device = gen::read_device(path, cpu, diagnostics);
  gen::resolve(file.device, diagnostics);
  gen::read_extensions(side_files, file.device);
  gen::validate(file.device, diagnostics);
  file.defects = text::split(messages.str(), "\n");
  const gen::RegisterOwners owners(file.device);
  for (const gen::Peripheral& peripheral : file.device.peripherals) {
    place(peripheral, owners.of(peripheral), "", 0, !peripheral.extent, file.places);
  }
  for (const Placed& one : file.places) {
    add_spellings(one, file.spellings);
    if (one.address) {
      file.by_address_and_size[*one.address].emplace((*one.reg->properties.size + 7) / 8, &one);
    }
  }
}

VendorFile::~VendorFile() = default;

bool VendorFile::has(const std::string& typed) const {
  Words unused;
  const auto address = address_in(typed, unused);
  return contents_->spellings.find(address ? hex(*address) : text::lower_case(dotted(typed))) !=
         contents_->spellings.end();
}

std::vector<HeldValue> VendorFile::registers_in(const Memory& memory) const {
  const auto& all = contents_->by_address_and_size;
  std::vector<HeldValue> found;
  for (auto here = all.lower_bound(memory.address); here != all.end() && here->first < memory.end();
       ++here) {
    const auto& [address, by_size] = *here;
    const bool has_one_size = by_size.count(by_size.begin()->first) == by_size.size();
    for (const auto& [bytes, one] : by_size) {
      HeldValue& held =
          found.emplace_back(HeldValue{has_one_size ? hex(address) : one->path, 0, ""});
      const std::uint64_t start = address - memory.address;
      const bool is_one_word = bytes == memory.bytes_each && start % bytes == 0;
      if (bytes > memory.end() - address) {
        held.doubt =
            fmt::format("the dump shows only {} of its {} bytes", memory.end() - address, bytes);
      } else if (!is_one_word && contents_->device.may_be_big_endian) {
        held.doubt = fmt::format("the chip may be big-endian, so dump it {} at a time",
                                 counted(bytes, "byte"));
      }
      for (std::uint64_t at = start + bytes; held.doubt.empty() && at-- > start;) {
        const std::uint64_t word = memory.words[at / memory.bytes_each];
        held.value = held.value << 8U | (word >> (8 * (at % memory.bytes_each)) & 0xFFU);
      }
      if (has_one_size) {
        break;
      }
    }
  }
  return found;
}

void VendorFile::explain(const std::string& typed, std::uint64_t value, Answer& answer) const {
  const Places found = contents_->find(typed, answer.warnings);
  if (found.empty()) {
    throw contents_->not_found(typed);
  }
  if (Words unused; found.size() > 1 && !address_in(typed, unused)) {
    constexpr std::size_t most_shown = 6;
    Words names;
    for (std::size_t i = 0; i < std::min(found.size(), most_shown); ++i) {
      names.push_back(found[i].path);
    }
    if (found.size() > most_shown) {
      names.push_back(counted(found.size() - most_shown, "other"));
    }
    throw Refusal(
        fmt::format("'{}' could be {}; which do you mean?", typed, in_words(names, "or")));
  }
  for (const Placed& one : found) {
    if (value <= gen::low_bits(gen::value_bits(*one.reg))) {
      draw(one, value, answer);
      const Words defects = contents_->defects_of(one.reg->source.element);
      answer.notes.insert(answer.notes.end(), defects.begin(), defects.end());
    }
  }
  const Placed& first = found[0];
  if (answer.registers.empty()) {
    throw Refusal(fmt::format("{} does not fit {}, which has {} bits", hex(value), first.path,
                              gen::value_bits(*first.reg)));
  }
  if (first.address) {
    answer.state("address", hex(*first.address));
  }
  if (found.size() > 1) {
    answer.notes.push_back(fmt::format("{} registers share this address.", found.size()));
  } else if (!first.reg->description.empty()) {
    answer.state("meaning", joined(text::split(first.reg->description, " \t\r\n"), " "));
  }
}

}  // namespace pmu::explain
