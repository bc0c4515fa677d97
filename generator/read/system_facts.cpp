// What only a register in <systemRegisters> may state: its RES1 bits and its barrier.
#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "read/amend.hpp"

namespace pmu::gen {
namespace {

Number read_res1(const Row& row, const Register& reg) {
  const Number res1 = row.number("res1");
  if (reg.fields.empty() && res1 != 0) {
    row.fail("a register with res1 needs fields, or a write could not tell which bits are its own");
  }
  for (const Field& field : reg.fields) {
    const Number lsb = field.lsb.value_or(0);
    if (lsb < 64 && (res1 >> lsb & low_bits(field.width.value_or(0))) != 0) {
      row.fail(fmt::format("res1 has bits of the field {}", field.name));
    }
  }
  return res1;
}

/// Whether any of their elements have the same encoding.
bool collide(const Register& a, const Register& b) {
  const SystemView one = a.system.value_or(SystemView{});
  const SystemView other = b.system.value_or(SystemView{});
  const Number first = (one.crm * 8) + one.op2;
  const Number second = (other.crm * 8) + other.op2;
  return std::tie(one.op0, one.op1, one.crn) == std::tie(other.op0, other.op1, other.crn) &&
         (first < second ? second - first < element_count(a) : first - second < element_count(b));
}

}  // namespace

void read_system_facts(const Row& row, const Cluster& owner, Register& reg) {
  if (!owner.is_system || !reg.system) {
    if (row.has("res1") || row.has("isb")) {
      row.fail("only a register in <systemRegisters> takes res1 or isb");
    }
    return;
  }
  SystemView& view = *reg.system;
  if (row.has("res1")) {
    view.res1 = read_res1(row, reg);
  }
  if (row.has("isb") || view.isb.empty()) {
    view.isb = row.has("isb") ? row.text("isb") : "around";  // Right for any register.
  }
  static const Names kinds = split("none shared after around");
  if (std::find(kinds.begin(), kinds.end(), view.isb) == kinds.end()) {
    row.fail("isb is none, shared, after or around");
  }
  for (const Register& other : owner.registers) {
    if (!reg.alternate && collide(reg, other)) {
      row.fail(
          fmt::format("it has the encoding of {}, but is not its alternateRegister", other.name));
    }
  }
}

}  // namespace pmu::gen
