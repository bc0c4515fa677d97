// What a side file does to registers and clusters.
#include <type_traits>
#include <utility>

#include "read/amend.hpp"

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

CoprocessorView read_coprocessor_view(const Row& row) {
  std::vector<Number> parts;
  for (const std::string& part : split(row.text("coprocessor"))) {
    parts.push_back(parse_number(part, row.source()));
  }
  if (parts.size() != 4 && parts.size() != 2) {
    row.fail("a coprocessor encoding is opc1, CRn, CRm and opc2, or for 64 bits opc1 and CRm");
  }
  const CoprocessorView view = parts.size() == 2
                                   ? CoprocessorView{parts[0], 0, parts[1], 0, 64}
                                   : CoprocessorView{parts[0], parts[1], parts[2], parts[3], 32};
  if (view.opc1 > (view.bits == 64 ? 15 : 7) || view.crn > 15 || view.crm > 15 || view.opc2 > 7) {
    row.fail("no coprocessor register has the encoding " + row.text("coprocessor"));
  }
  return view;
}

void read_encodings(const Row& row, Register& reg) {
  if (row.has("coprocessor")) {
    reg.coprocessor = read_coprocessor_view(row);
  }
  if (row.has("encoding") || !reg.coprocessor) {
    reg.system = read_system_view(row);
  }
}

/// The name is a single one, since no two registers have one encoding.
void add_system_view(const Row& row, Cluster& cluster) {
  Register& reg = row.find(cluster.registers, "register", row.text("register"));
  if (reg.system || reg.coprocessor) {
    row.fail(reg.name + " already has an encoding");
  }
  read_encodings(row, reg);
}

void amend_dim(const Row& row, Node& item, CopyBudget& budget) {
  if (!row.has("dim") && !row.has("dimIncrement")) {
    return;
  }
  if (!item.dim) {
    row.fail(item.name + " is not an array");
  }
  Dim& dim = *item.dim;
  dim.stride = row.has("dimIncrement") ? correction(row, "dimIncrement", item) : dim.stride;
  dim.count = row.has("dim") ? row.number("dim") : dim.count;
  if (dim.count <= dim.labels.size()) {
    dim.labels.resize(dim.count);
  } else if (!dim.labels.empty()) {
    const auto first = first_index(dim);
    if (!first) {
      row.fail(item.name + " has labels, not numbers, so it cannot grow");
    }
    budget.spend(dim.count, sizeof(std::string), row.source());
    while (dim.labels.size() < dim.count) {
      dim.labels.push_back(std::to_string(*first + dim.labels.size()));
    }
  }
}

void amend_reset(const Row& row, Register& reg) {
  Properties& properties = reg.properties;
  const Number all = low_bits(properties.size.value_or(64));
  if (row.has("resetValue")) {
    properties.reset_value = correction(row, "resetValue", reg);
    reg.disputed_reset = 0;
    if (properties.reset_value > all) {
      row.fail("the resetValue is wider than " + reg.name);
    }
    if (properties.reset_mask.value_or(0) == 0) {
      properties.reset_mask = ~Number{0};
    }
  }
  if (row.has("resetMask")) {
    properties.reset_mask = correction(row, "resetMask", reg);
  }
  if (properties.reset_value <= all) {
    settle(reg, "reset");
  }
}

/// Gives what the row says of a register to those of its fields that do not state it.
void hand_down(const Row& row, Register& reg) {
  const auto give = [&](const std::string& tag, bool Stated::* stated, auto part, auto value) {
    if (!row.has(tag)) {
      return;
    }
    bool holds = reg.fields.empty();
    for (Field& field : reg.fields) {
      part(field) = field.stated.*stated ? part(field) : value;
      holds |= part(field) == value;
      if (part(field) == value) {
        settle(field, tag);
      }
    }
    if (!holds) {
      reg.warnings.emplace_back(row.source(), "each field of " + reg.name + " states another " +
                                                  tag + ", so amend the fields instead");
    }
  };
  give(
      "access", &Stated::access, [](Field& field) -> auto& { return field.access; },
      reg.properties.access);
  give(
      "modifiedWriteValues", &Stated::write_effect,
      [](Field& field) -> auto& { return field.behaviour.write_effect; },
      reg.behaviour.write_effect);
  give(
      "readAction", &Stated::read_action,
      [](Field& field) -> auto& { return field.behaviour.read_effect; }, reg.behaviour.read_effect);
}

/// What a new register and an amended one have in common.
void read_contents(const Row& row, const Source& scope, const std::vector<Register*>& registers,
                   Amending& amending) {
  for (Register* reg : registers) {
    amend_reset(row, *reg);
    amend_behaviour(row, *reg, reg->properties.access, reg->behaviour);
    row.add_features("needs", *amending.catalog, reg->needs);
  }
  for (const Element& child : row.children()) {
    read_field_row(child, scope, registers, amending);
  }
  for (Register* reg : registers) {
    hand_down(row, *reg);
  }
}

/// Declares `item` to be another view of the sibling that the attribute names.
template <class Items, class Item>
void read_alternate(const Row& row, Items& siblings, Item& item) {
  constexpr bool is_register = std::is_same_v<Item, Register>;
  const std::string_view attribute = is_register ? "alternateRegister" : "alternateCluster";
  if (!row.has(attribute)) {
    return;
  }
  if (&row.find(siblings, is_register ? "register" : "cluster", row.text(attribute)) == &item) {
    row.fail(item.name + " cannot be another view of itself");
  }
  item.alternate = true;
}

void add_register(const Row& row, Cluster& cluster, Amending& amending) {
  Register reg = row.declare(cluster.registers);
  reg.properties.access = Access::read_write;
  reg.properties.size = 64;
  const bool has_encoding = row.has("encoding") || row.has("coprocessor");
  if (cluster.is_system && (row.has("addressOffset") || row.has("coprocessor"))) {
    row.fail("a register in <systemRegisters> has an encoding, and no other view");
  }
  if (cluster.is_system && !has_encoding) {
    reg.system = row.has("alternateRegister")
                     ? row.find(cluster.registers, "register", row.text("alternateRegister")).system
                     : read_system_view(row);
  } else if (row.has("addressOffset") || !has_encoding) {
    reg.offset = row.number("addressOffset");
    reg.properties.size = row.has("size") ? row.number("size") : cluster.properties.size;
  }
  if (has_encoding) {
    read_encodings(row, reg);
  }
  if (row.has("dim")) {
    reg.dim = Dim{row.number("dim"), reg.offset ? row.number("dimIncrement") : 0, {}};
  }
  if (row.has("fieldsOf")) {
    reg.fields = row.find(cluster.registers, "register", row.text("fieldsOf")).fields;
    remove_where(reg.fields, [](const Field& field) { return field.is_implied; });
    for (Field& field : reg.fields) {
      field.stated.access = true;
    }
  }
  read_alternate(row, cluster.registers, reg);
  amending.budget->spend(1, footprint(reg), row.source());
  read_contents(row, row.source(), {&reg}, amending);
  read_system_facts(row, cluster, reg);
  cluster.registers.push_back(std::move(reg));
}

void add_cluster(const Row& row, Cluster& outer, Amending& amending) {
  if (outer.is_system) {
    row.fail("system registers have no addresses, so they form no cluster");
  }
  Cluster cluster = row.declare(outer.clusters);
  cluster.properties = outer.properties;
  cluster.offset = row.number("addressOffset");
  if (row.has("dim") || row.has("dimIncrement")) {
    cluster.dim = Dim{row.number("dim"), row.number("dimIncrement"), {}};
    if (!has_placeholder(cluster.name)) {
      row.fail("it is an array, so its name needs a %s");
    }
  }
  read_alternate(row, outer.clusters, cluster);
  amending.budget->spend(1, footprint(cluster), row.source());
  outer.clusters.push_back(std::move(cluster));
  for (const Element& child : row.children()) {
    read_member_row(child, row.source(), {&outer.clusters.back()}, amending);
  }
}

template <class Items>
auto select_members(const Row& row, std::string_view attribute,
                    const std::vector<Cluster*>& clusters, Items Cluster::* members,
                    Amending& amending) {
  auto matches = select(row, attribute, clusters, members, *amending.index);
  for (const auto& match : matches) {
    amending.changed.insert(match.parent);
  }
  return matches;
}

/// Finds the members that an <amend> names, and changes their names and places.
template <class Items>
auto amend_members(const Row& row, std::string_view attribute,
                   const std::vector<Cluster*>& clusters, Items Cluster::* members,
                   Amending& amending) {
  const auto matches = select_members(row, attribute, clusters, members, amending);
  amend_names(row, matches, members, *amending.index);
  for (auto* item : items_of(matches)) {
    amend_dim(row, *item, *amending.budget);
    if (row.has("addressOffset")) {
      item->offset = correction(row, "addressOffset", *item);
    }
  }
  for (const auto& match : matches) {
    read_alternate(row, match.parent->*members, *match.item);
  }
  return items_of(matches);
}

void amend_registers(const Element& element, const Source& scope,
                     const std::vector<Cluster*>& clusters, Amending& amending) {
  const Row row(element, scope,
                {"registers", "name", "description", "addressOffset", "dim", "dimIncrement", "size",
                 "resetValue", "resetMask", "access", "modifiedWriteValues", "readAction", "needs",
                 "alternateRegister"},
                {"field", "amend", "remove", "gather"});
  const auto registers = amend_members(row, "registers", clusters, &Cluster::registers, amending);
  for (Register* reg : registers) {
    if (row.has("size")) {
      reg->properties.size = correction(row, "size", *reg);
    }
  }
  read_contents(row, source_within(scope, element, row.words("registers").front()), registers,
                amending);
}

void amend_clusters(const Element& element, const Source& scope,
                    const std::vector<Cluster*>& clusters, Amending& amending) {
  const Row row(element, scope,
                {"clusters", "name", "description", "addressOffset", "dim", "dimIncrement",
                 "alternateCluster"},
                {"register", "cluster", "amend", "remove", "gather"});
  const auto inner = amend_members(row, "clusters", clusters, &Cluster::clusters, amending);
  for (const Element& child : element.children) {
    read_member_row(child, source_within(scope, element, row.words("clusters").front()), inner,
                    amending);
  }
}

void add_member(const Element& element, const Source& scope, Cluster& cluster, Amending& amending) {
  amending.changed.insert(&cluster);
  if (element.tag == "system") {
    add_system_view(Row(element, scope, {"register", "encoding", "coprocessor", "read", "write"}),
                    cluster);
  } else if (element.tag == "cluster") {
    add_cluster(
        Row(element, scope, {"name", "addressOffset", "dim", "dimIncrement", "alternateCluster"},
            {"register", "cluster"}),
        cluster, amending);
  } else {
    add_register(
        Row(element, scope,
            {"name", "addressOffset", "dim", "dimIncrement", "size", "resetValue", "resetMask",
             "access", "modifiedWriteValues", "readAction", "needs", "encoding", "coprocessor",
             "read", "write", "fieldsOf", "alternateRegister", "res1", "isb"},
            {"field", "amend", "remove", "gather"}),
        cluster, amending);
  }
}

}  // namespace

void read_member_row(const Element& element, const Source& scope,
                     const std::vector<Cluster*>& clusters, Amending& amending) {
  const bool of_clusters = element.attribute("clusters").has_value();
  if (element.tag == "amend") {
    (of_clusters ? amend_clusters : amend_registers)(element, scope, clusters, amending);
    return;
  }
  if (element.tag == "gather") {
    gather_members(element, scope, clusters, amending);
  } else if (element.tag == "remove") {
    const auto remove = [&](std::string_view attribute, auto members) {
      const Row row(element, scope, {attribute});
      remove_matches(select_members(row, attribute, clusters, members, amending), members);
    };
    of_clusters ? remove("clusters", &Cluster::clusters) : remove("registers", &Cluster::registers);
  } else {
    for (Cluster* cluster : clusters) {
      add_member(element, scope, *cluster, amending);
    }
  }
  amending.index->clear();
}

}  // namespace pmu::gen
