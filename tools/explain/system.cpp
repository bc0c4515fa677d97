#include "system.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "read/side_file.hpp"
#include "stages.hpp"
#include "vendor.hpp"

namespace pmu::explain {
namespace {

std::vector<gen::Register> read_system_registers() {
  const gen::Source file = gen::whole_file("the built-in system registers");
  std::ostringstream messages;
  gen::Diagnostics diagnostics(messages, false);
  gen::Device device;
  gen::resolve(device, diagnostics);
  gen::CopyBudget budget;
  gen::NameIndex index;
  for (const char* text : system_register_texts()) {
    for (const gen::Element& row : gen::parse_xml_text(file, text).children) {
      if (row.tag != "include") {
        gen::read_peripheral(row, file, {}, device, budget, index);
      }
    }
  }
  gen::validate(device, diagnostics);
  return device.peripherals.at(0).registers;
}

Drawing drawn_as(const std::string& view, std::uint64_t value) {
  return drawing_of(view, *gen::find_named(system_registers(), view), value);
}

Field field_in(const Drawing& drawing, std::string_view name) {
  return *gen::find_named(drawing.fields, name);
}

/// A status is named as "TRANSLATION_LEVEL1" is. An instruction abort has those of a data abort.
void describe_fault(const Field& status, Answer& answer) {
  if (status.enumerator.empty()) {
    answer.state("fault",
                 fmt::format("status {}, which this program does not know", hex(status.value)));
    return;
  }
  constexpr std::string_view mark = "_LEVEL";
  const auto level = status.enumerator.find(mark);
  std::string kind = text::lower_case(status.enumerator.substr(0, level));
  std::replace(kind.begin(), kind.end(), '_', ' ');
  const bool is_whole =
      kind.find("abort") != std::string::npos || kind.find("error") != std::string::npos;
  answer.state("fault", is_whole ? kind : kind + " fault");
  if (level != std::string::npos) {
    answer.state("fault_level", status.enumerator.substr(level + mark.size()));
  }
}

void describe_abort(const Drawing& abort, bool is_data, Answer& answer) {
  const auto number = [&](std::string_view name) { return field_in(abort, name).value; };
  describe_fault(field_in(abort, "DFSC"), answer);
  if (!is_data) {
    answer.state("direction", "instruction fetch");
  } else if (number("CM") != 0) {
    answer.state("direction", "cache maintenance");
  } else {
    answer.state("direction", number("WnR") != 0 ? "write" : "read");
  }
  if (is_data && number("ISV") != 0) {
    answer.state("access", counted(std::size_t{1} << number("SAS"), "byte"));
  }
  if (number("FnV") != 0) {
    answer.notes.emplace_back("FAR does not hold the address that faulted.");
  }
}

/// The class chooses the view in which the rest of an ESR is drawn.
void describe_exception(const std::string& name, Drawing& drawing, Answer& answer) {
  const Field kind = field_in(drawing, "EC");
  answer.state("exception",
               kind.enumerator.empty()
                   ? fmt::format("Class {}, which Armv8.0 does not have.", hex(kind.value))
                   : kind.meaning);
  const bool is_data = starts_with(kind.enumerator, "DATA_ABORT");
  if (is_data || starts_with(kind.enumerator, "INSTRUCTION_ABORT")) {
    const Drawing abort = drawn_as(name + "_DATA_ABORT", drawing.value);
    describe_abort(abort, is_data, answer);
    drawing.fields = is_data ? abort.fields : drawing.fields;
  } else if (kind.enumerator == "SVC" || kind.enumerator == "HVC") {
    drawing.fields = drawn_as(name + "_SVC", drawing.value).fields;
    answer.state("immediate", hex(field_in(drawing, "IMM16").value));
  }
  gen::find_named(drawing.fields, "EC")->meaning.clear();  // It has a line of its own.
}

}  // namespace

const std::vector<gen::Register>& system_registers() {
  static const std::vector<gen::Register> all = read_system_registers();
  return all;
}

void explain_system_register(const gen::Register& reg, std::uint64_t value, Answer& answer) {
  Drawing& drawing = answer.registers.emplace_back(drawing_of(reg.name, reg, value));
  if (starts_with(reg.name, "ESR_")) {
    describe_exception(reg.name, drawing, answer);
  } else if (!reg.description.empty()) {
    answer.state("meaning", joined(text::split(reg.description, " \t\r\n"), " "));
  }
  if (const std::uint64_t missing = reg.system->res1 & ~value; missing != 0) {
    answer.warnings.push_back(
        fmt::format("Bits that are RES1 on Armv8.0 are 0 in {}: {}.", reg.name, hex(missing)));
  }
}

}  // namespace pmu::explain
