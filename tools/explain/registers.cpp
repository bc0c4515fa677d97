#include "registers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <iterator>
#include <map>
#include <string_view>

#include <gic_pmu/counter.hpp>
#include <pmu/cpu/encode.hpp>

#include "system.hpp"

namespace pmu::explain {
namespace {

template <class... Types>
void add(std::vector<Register>& all, describe::list<Types...>, bool is_gic) {
  (all.push_back({Types::Layout::name,
                  is_gic,
                  Types::Layout::bits,
                  Types::Layout::needs,
                  {std::begin(Types::Layout::fields), std::end(Types::Layout::fields)},
                  Types::Layout::system,
                  {}}),
   ...);
}

void add_system_registers(std::vector<Register>& all) {
  for (const gen::Register& reg : system_registers()) {
    if (reg.system && !reg.alternate) {
      const auto part = [](gen::Number number) { return static_cast<unsigned>(number); };
      const gen::SystemView& at = *reg.system;
      all.push_back({reg.name,
                     false,
                     64,
                     0,
                     {},
                     {part(at.op0), part(at.op1), part(at.crn), part(at.crm), part(at.op2)},
                     {},
                     &reg});
    }
  }
}

const std::vector<Register>& all_registers() {
  static const std::vector<Register> all = [] {
    std::vector<Register> found;
    add(found, regs::All{}, false);
    add(found, gic_pmu::regs::All{}, true);
    add_system_registers(found);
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
  static const std::map<std::string, std::string> names{
      {"pmovsr", "pmovsclr"}, {"hdcr", "mdcr_el2"}, {"sdcr", "mdcr_el3"}};
  const auto found = names.find(name);
  return found == names.end() ? name : found->second;
}

/// What one way to write a name stands for.
struct Spelling {
  const Register* reg;
  std::optional<unsigned> element;
};

/// The whole name, and the name less its exception level or its GIC view.
Words short_forms(const std::string& name) {
  Words forms{name};
  for (const std::string_view part : {"_el0", "_el1", "_el2", "_el3", "_its", "_irs"}) {
    for (const std::string& form : Words(forms)) {
      if (const auto at = form.find(part); at != std::string::npos) {
        forms.push_back(std::string(form).erase(at, part.size()));
      }
    }
  }
  return forms;
}

std::multimap<std::string, Spelling> list_spellings() {
  std::multimap<std::string, Spelling> all;
  for (const Register& reg : all_registers()) {
    // Less their levels, names such as FAR and CTR are words, or other chips' registers.
    const std::string name = normal_name(full_name(reg));
    for (const std::string& form : reg.outside_pmu != nullptr ? Words{name} : short_forms(name)) {
      all.insert({form, {&reg, {}}});
      if (form != numbered(form, "")) {
        all.insert({numbered(form, ""), {&reg, {}}});
        all.insert({numbered(form, "n"), {&reg, {}}});
      }
    }
    // The elements of an array take consecutive values of CRm:op2.
    const bool is_array = reg.name != numbered(reg.name, "");
    const describe::system_view& at = reg.system;
    for (unsigned n = 0; at.op0 != 0 && n < (is_array ? detail::most_counters : 1); ++n) {
      all.insert({fmt::format("s{}_{}_c{}_c{}_{}", at.op0, at.op1, at.crn,
                              at.crm + ((at.op2 + n) / 8), (at.op2 + n) % 8),
                  {&reg, is_array ? std::optional{n} : std::nullopt}});
    }
  }
  return all;
}

std::vector<Register> spelled(const std::string& name, std::optional<unsigned> element) {
  static const std::multimap<std::string, Spelling> all = list_spellings();
  std::vector<Register> found;
  for (auto [one, end] = all.equal_range(name); one != end; ++one) {
    Register& reg = found.emplace_back(*one->second.reg);
    reg.element = element ? element : one->second.element;
    reg.name = numbered(full_name(reg), reg.element ? std::to_string(*reg.element) : "<n>");
  }
  return found;
}

/// Tries each run of digits as the number of an element, with or without angle brackets.
std::vector<Register> spelled_with_element(const std::string& name) {
  constexpr const char* marks = "<0123456789>";
  for (auto at = name.find_first_of(marks); at != std::string::npos;) {
    const auto length = name.find_first_not_of(marks, at) - at;
    const Words digits = text::split(name.substr(at, length), "<>");
    if (digits.size() == 1 && digits[0].size() <= 9) {
      auto found = spelled(std::string(name).replace(at, length, "<n>"),
                           static_cast<unsigned>(std::stoul(digits[0])));
      if (!found.empty()) {
        return found;
      }
    }
    at = name.find_first_of(marks, at + length);
  }
  return {};
}

std::string without_ti_prefix(const std::string& name) {
  constexpr std::string_view mark = "_pmu_cpu";
  const auto at = name.rfind(mark);
  const auto end = at == std::string::npos ? at : name.find('_', at + mark.size());
  return end == std::string::npos ? name : name.substr(end + 1);
}

}  // namespace

std::vector<Register> find_registers(const std::string& typed) {
  const std::string name = aarch64_name(without_ti_prefix(normal_name(typed.substr(0, 200))));
  std::vector<Register> found = spelled(name, {});
  if (found.empty()) {
    found = spelled_with_element(name);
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
