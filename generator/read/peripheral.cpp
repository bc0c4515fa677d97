// What a side file adds to a peripheral's registers.
#include <utility>

#include "read/side_file.hpp"

namespace pmu::gen {
namespace {

SystemView read_system_view(const Row& row) {
  const Names parts = split(row.text("encoding"));
  if (parts.size() != 5) {
    row.fail("an encoding is five numbers: op0, op1, CRn, CRm and op2");
  }
  const auto part = [&](std::size_t i) { return parse_number(parts[i], row.source()); };
  const SystemView view{
      part(0), part(1), part(2), part(3), part(4), row.number("read"), row.number("write")};
  if (view.op0 < 2 || view.op0 > 3 || view.op1 > 7 || view.crn > 15 || view.crm > 15 ||
      view.op2 > 7) {
    row.fail("no system register has the encoding " + row.text("encoding"));
  }
  if (view.lowest_reader > 3 || view.lowest_writer > 3) {
    row.fail("an exception level is 0 to 3");
  }
  return view;
}

class PeripheralReader {
 public:
  PeripheralReader(const Catalog& catalog, Peripheral& peripheral, Source source)
      : catalog_(&catalog), registers_(&peripheral.registers), source_(std::move(source)) {}

  void read(const Element& element) {
    for (const Element& child : element.children) {
      if (child.tag == "system") {
        const Row row(child, source_, {"register", "encoding", "read", "write"});
        Register& reg = row.find(*registers_, "register", row.text("register"));
        if (reg.system) {
          row.fail(reg.name + " already has an encoding");
        }
        reg.system = read_system_view(row);
      } else if (child.tag == "amend") {
        amend_registers(child);
      } else {
        add_register(child);
      }
    }
  }

 private:
  void add_register(const Element& element) {
    const Row row(element, source_,
                  {"name", "access", "needs", "encoding", "read", "write", "offset", "size",
                   "count", "stride", "fieldsOf"},
                  {"field", "amend"});
    Register reg = row.declare(*registers_);
    reg.properties.access =
        row.has("access") ? parse_access(row.text("access"), row.source()) : Access::read_write;
    reg.properties.size = row.has("offset") ? row.number("size") : 64;
    if (row.has("offset")) {
      reg.offset = row.number("offset");
    }
    if (row.has("encoding") || !reg.offset) {
      reg.system = read_system_view(row);
    }
    if (row.has("count")) {
      reg.dim = Dim{row.number("count"), reg.offset ? row.number("stride") : 0, {}};
    }
    if (row.has("fieldsOf")) {
      reg.fields = row.find(*registers_, "register", row.text("fieldsOf")).fields;
    }
    read_contents(element, row, reg);
    registers_->push_back(std::move(reg));
  }

  void amend_registers(const Element& element) {
    const Row row(element, source_, {"registers", "count", "needs"}, {"field", "amend"});
    for (const std::string& name : split(row.text("registers"))) {
      Register& reg = row.find(*registers_, "register", name);
      if (row.has("count")) {
        if (!reg.dim) {
          row.fail(name + " is not an array");
        }
        reg.dim->count = row.number("count");
      }
      read_contents(element, row, reg);
    }
  }

  void read_contents(const Element& element, const Row& row, Register& reg) const {
    row.add_features("needs", *catalog_, reg.needs);
    const Source scope = source_within(source_, element, reg.name);
    for (const Element& child : element.children) {
      if (child.tag == "field") {
        add_field(child, scope, reg);
      } else {
        amend_fields(child, scope, reg);
      }
    }
  }

  void add_field(const Element& element, const Source& scope, Register& reg) const {
    const Row row(element, scope,
                  {"name", "bits", "access", "oneActs", "needs", "systemOnly", "perElement"},
                  {"value"});
    Field field = row.declare(reg.fields);
    parse_bits(row.text("bits"), field);
    field.access =
        row.has("access") ? parse_access(row.text("access"), row.source()) : reg.properties.access;
    if (row.flag("oneActs")) {
      field.behaviour.write_effect = WriteEffect::one_acts;
    }
    read_marks(row, field);
    if (!element.children.empty()) {
      auto& values = field.enumerations.emplace_back().values;
      field.enumerations.back().source = field.source;
      for (const Element& child : element.children) {
        const Row value(child, field.source, {"name", "number"});
        values.push_back(value.declare(values));
        values.back().value = value.number("number");
      }
    }
    reg.fields.push_back(std::move(field));
  }

  void amend_fields(const Element& element, const Source& scope, Register& reg) const {
    const Row row(element, scope, {"fields", "width", "needs", "systemOnly", "perElement"});
    for (const std::string& name : split(row.text("fields"))) {
      Field& field = row.find(reg.fields, "field", name);
      if (row.has("width")) {
        field.width = row.number("width");
        field.source = source_within(scope, element, name);
      }
      read_marks(row, field);
    }
  }

  void read_marks(const Row& row, Field& field) const {
    row.add_features("needs", *catalog_, field.needs);
    field.system_only = row.flag("systemOnly", field.system_only);
    field.per_element = row.flag("perElement", field.per_element);
  }

  const Catalog* catalog_;
  std::vector<Register>* registers_;
  Source source_;
};

}  // namespace

void read_peripheral(const Element& element, const Source& file, const Catalog& catalog,
                     Device& device) {
  const Row row(element, file, {"name", "address", "registersOf"}, {"system", "amend", "register"});
  if (row.has("address")) {
    Peripheral added = row.declare(device.peripherals);
    added.serial = device.peripherals.size() + 1;
    added.offset = row.number("address");
    if (row.has("registersOf")) {
      const Peripheral& base = row.find(device.peripherals, "peripheral", row.text("registersOf"));
      added.same_registers_as = RegisterOwners(device).of(base).serial;
    }
    device.peripherals.push_back(added);
  } else if (row.has("registersOf")) {
    row.fail("only a new peripheral, which has an address, can take another's registers");
  }
  Peripheral& peripheral = row.find(device.peripherals, "peripheral", row.text("name"));
  if (peripheral.same_registers_as && !element.children.empty()) {
    row.fail("it has the registers of " + RegisterOwners(device).of(peripheral).name +
             ", so extend that instead");
  }
  PeripheralReader(catalog, peripheral, row.source()).read(element);
}

}  // namespace pmu::gen
