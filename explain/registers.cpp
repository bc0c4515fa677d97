#include "registers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <iterator>
#include <map>
#include <regex>

#include <gic_pmu/counter.hpp>

namespace pmu::explain {
namespace {

template <class... Types>
void add(std::vector<Register>& all, describe::list<Types...>, bool is_gic) {
  (all.push_back({Types::Layout::name,
                  is_gic,
                  Types::Layout::bits,
                  Types::Layout::needs,
                  {std::begin(Types::Layout::fields), std::end(Types::Layout::fields)},
                  {}}),
   ...);
}

const std::vector<Register>& all_registers() {
  static const std::vector<Register> all = [] {
    std::vector<Register> found;
    add(found, regs::All{}, false);
    add(found, gic_pmu::regs::All{}, true);
    return found;
  }();
  return all;
}

std::string numbered(std::string name, const std::string& number) {
  const auto at = name.find("<n>");
  return at == std::string::npos ? name : name.replace(at, 3, number);
}

/// The GIC's registers that share a name with the CPU's take the prefix of its others.
std::string full_name(const Register& reg) {
  return reg.is_gic && reg.name.rfind("GIC_", 0) != 0 ? "GIC_" + reg.name : reg.name;
}

std::string gap_name(const Register& reg) {
  // Of the registers outside a PMU, only the fields that concern it are described.
  return reg.is_gic || reg.name.rfind("PM", 0) == 0 ? "RES0" : "-";
}

/// AArch32 has these under other names.
std::string aarch64_name(const std::string& name) {
  static const std::map<std::string, std::string> names{{"pmovsr", "pmovsclr"},
                                                        {"hdcr", "mdcr_el2"}};
  const auto found = names.find(name);
  return found == names.end() ? name : found->second;
}

}  // namespace

std::vector<Register> find_registers(const std::string& typed) {
  const std::string name = aarch64_name(
      std::regex_replace(normal_name(typed.substr(0, 200)), std::regex("^.*_pmu_cpu\\d_"), ""));
  std::vector<Register> found;
  for (Register reg : all_registers()) {
    const std::string whole = numbered(normal_name(full_name(reg)), "(?:<?(\\d{1,9})>?|<?n>?)?");
    const std::string pattern =
        std::regex_replace(whole, std::regex("_(el\\d|its|irs)"), "(?:_$1)?");
    if (std::smatch parts; std::regex_match(name, parts, std::regex(pattern))) {
      if (parts.size() > 1 && parts[1].matched) {
        reg.element = static_cast<unsigned>(std::stoul(parts[1]));
      }
      reg.name = numbered(full_name(reg), reg.element ? std::to_string(*reg.element) : "<n>");
      found.push_back(reg);
    }
  }
  if (found.size() > 1 && !found[0].is_gic) {
    throw Refusal(fmt::format("'{}' could be {} or {}", typed, found[0].name, found[1].name));
  }
  return found;
}

Words register_names() {
  Words names;
  for (const Register& reg : all_registers()) {
    names.push_back(full_name(reg));
  }
  return names;
}

void draw(const Core& cpu, const Register& reg, std::uint64_t value, Answer& answer) {
  const bool is_narrow = cpu.is_armv7() && !reg.is_gic;
  if (const unsigned bits = is_narrow ? 32 : reg.bits; value > detail::ones(bits)) {
    throw Refusal(fmt::format("{} does not fit {}, which has {} bits", hex(value), reg.name, bits));
  }
  if (!cpu.profile.has(reg.needs)) {
    answer.warnings.push_back(fmt::format("{} needs {}, which the core lacks.", reg.name,
                                          missing_feature(cpu, reg.needs)));
  }
  if (const unsigned count = reg.is_gic ? gic_pmu::detail::most_counters : cpu.profile.counters;
      reg.element >= count) {
    answer.warnings.push_back(
        fmt::format("There is no {}: the counters are 0 to {}.", reg.name, count - 1));
  }
  Drawing drawing{reg.name, value, {}};
  unsigned next = 0;
  std::uint64_t defined = 0;
  const auto add_up_to = [&](const std::string& name, unsigned end) {
    if (end > next) {
      drawing.fields.insert(drawing.fields.begin(),
                            {name, next, end - next, (value >> next) & detail::ones(end - next)});
    }
    next = end;
  };
  for (describe::field_facts field : reg.fields) {
    std::string name = upper_case(normal_name(field.name));
    if (detail::has(field, detail::traits::per_element)) {
      field.width = cpu.profile.counters;
    } else if (is_narrow && name == "EVTCOUNT") {
      field.width =
          static_cast<unsigned>(std::bitset<64>(detail::largest_event(cpu.profile)).count());
    }
    if (cpu.profile.has(field.needs)) {
      add_up_to(gap_name(reg), field.lsb);
      add_up_to(name, field.lsb + field.width);
      defined |= detail::mask_of(field);
    } else if ((value & detail::mask_of(field)) != 0) {
      answer.warnings.push_back(fmt::format("{} needs {}, which the core lacks.", name,
                                            missing_feature(cpu, field.needs)));
    }
  }
  add_up_to(gap_name(reg), next > 32 || value > detail::ones(32) ? 64 : 32);
  if ((value & ~defined) != 0 && gap_name(reg) != "-") {
    answer.warnings.push_back(
        fmt::format("Reserved bits are set in {}: {}.", reg.name, hex(value & ~defined)));
  }
  answer.registers.push_back(drawing);
}

}  // namespace pmu::explain
