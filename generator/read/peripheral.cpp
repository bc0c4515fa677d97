// What a side file does to whole peripherals and their interrupts.
#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "read/amend.hpp"

namespace pmu::gen {

void respell(Element& element, const Source& file) {
  static const std::map<std::string, std::string> words{
      {"address", "baseAddress"}, {"offset", "addressOffset"}, {"count", "dim"},
      {"stride", "dimIncrement"}, {"width", "bitWidth"},       {"number", "value"}};
  if (element.tag == "value") {
    element.tag = "enumeratedValue";
  }
  for (Element::Attribute& attribute : element.attributes) {
    if (const auto word = words.find(attribute.name); word != words.end()) {
      if (element.attribute(word->second)) {
        throw Failure(source_within(file, element, element.tag),
                      word->first + " and " + word->second + " are the same attribute");
      }
      attribute.name = word->second;
    }
  }
  for (Element& child : element.children) {
    respell(child, file);
  }
}

namespace {

Peripheral& owner_of(const Peripheral& peripheral, Device& device) {
  const std::size_t serial = peripheral.same_registers_as.value_or(peripheral.serial);
  return *std::find_if(device.peripherals.begin(), device.peripherals.end(),
                       [&](const Peripheral& other) { return other.serial == serial; });
}

/// Gives the first of `sharers` a copy of the registers that they have from `owner`.
void copy_registers(const Peripheral& owner, const std::vector<Peripheral*>& sharers) {
  Peripheral& first = *sharers.front();
  first.properties = owner.properties;
  first.registers = owner.registers;
  first.clusters = owner.clusters;
  for (Peripheral* sharer : sharers) {
    sharer->same_registers_as = first.serial;
  }
  first.same_registers_as.reset();
}

using Sharers = std::map<Peripheral*, std::vector<Peripheral*>>;

/// Those of `peripherals` whose registers are held by one that is not among them, by that one.
Sharers apart_from_owners(const std::vector<Peripheral*>& peripherals, Device& device) {
  Sharers sharers;
  for (Peripheral* peripheral : peripherals) {
    if (peripheral->same_registers_as) {
      sharers[&owner_of(*peripheral, device)].push_back(peripheral);
    }
  }
  for (Peripheral* peripheral : peripherals) {
    sharers.erase(peripheral);
  }
  return sharers;
}

void remove_peripherals(const Row& row, Device& device, CopyBudget& budget) {
  const auto matches = select(row, "peripherals", std::vector{&device}, &Device::peripherals);
  const auto removed = items_of(matches);
  for (const Peripheral* peripheral : removed) {
    const Peripheral& owner = owner_of(*peripheral, device);
    budget.spend(1, footprint(owner), row.source());
    copy_registers(owner, {&device.removed.emplace_back(*peripheral)});
  }
  std::vector<Peripheral*> kept;
  for (Peripheral& peripheral : device.peripherals) {
    if (std::find(removed.begin(), removed.end(), &peripheral) == removed.end()) {
      kept.push_back(&peripheral);
    }
  }
  for (const auto& [owner, sharers] : apart_from_owners(kept, device)) {
    copy_registers(*owner, sharers);
  }
  remove_matches(matches, &Device::peripherals);
}

void amend_peripherals(const Row& row, Device& device, NameIndex& index) {
  const auto matches =
      select(row, "peripherals", std::vector{&device}, &Device::peripherals, index);
  amend_names(row, matches, &Device::peripherals, index);
  for (Peripheral* peripheral : items_of(matches)) {
    if (row.has("baseAddress")) {
      peripheral->offset = correction(row, "baseAddress", *peripheral);
    }
  }
}

/// Calls `visit` with each register, and the offset of each of its elements.
template <class Visit>
void each_element(Cluster& cluster, Number start, const Visit& visit) {
  for (Register& reg : cluster.registers) {
    for (Number i = 0; reg.offset && i < element_count(reg); ++i) {
      visit(reg, start + *reg.offset + element_offset(reg, i));
    }
  }
  for (Cluster& inner : cluster.clusters) {
    for (Number i = 0; inner.offset && has_registers(inner) && i < element_count(inner); ++i) {
      each_element(inner, start + *inner.offset + element_offset(inner, i), visit);
    }
  }
}

/// A type has one reset value, so a write must name the bits in which its instances differ.
void mark_disputed_resets(Peripheral& before, Peripheral& owner, CopyBudget& budget) {
  std::map<Number, std::map<std::string, const Register*>> views;
  each_element(before, 0, [&](const Register& reg, Number offset) {
    budget.spend(1, sizeof(Node), before.source);
    views[offset].emplace(reg.name, &reg);
  });
  each_element(owner, 0, [&](Register& reg, Number offset) {
    budget.spend(1, sizeof(Node), owner.source);
    if (const auto here = views.find(offset); here != views.end()) {
      const auto named = here->second.find(reg.name);
      const Register& own = *(named != here->second.end() ? named : here->second.begin())->second;
      reg.disputed_reset |= own.disputed_reset | (bits_at_reset(own) ^ bits_at_reset(reg));
    }
  });
}

/// The removed peripheral that had this one's address, or else its name.
Peripheral* predecessor_of(const Peripheral& added, Device& device) {
  Peripheral* const named = find_named(device.removed, added.name);
  if (named != nullptr && named->offset == added.offset) {
    return named;
  }
  const auto found =
      std::find_if(device.removed.begin(), device.removed.end(),
                   [&](const Peripheral& one) { return one.offset == added.offset; });
  return found != device.removed.end() ? &*found : named;
}

/// A peripheral that comes back with another's registers is still the same hardware.
void carry_over(Peripheral& before, Peripheral& added, Device& device, CopyBudget& budget) {
  added.description = added.description.empty() ? before.description : added.description;
  budget.spend(before.interrupts.size(), sizeof(Interrupt), added.source);
  added.interrupts = before.interrupts;
  for (Interrupt& interrupt : added.interrupts) {
    interrupt.is_carried_over = true;
  }
  mark_disputed_resets(before, owner_of(added, device), budget);
}

Peripheral new_peripheral(const Row& row, const Device& device) {
  Peripheral added = row.declare(device.peripherals);
  added.serial = device.peripherals.empty() ? 1 : device.peripherals.back().serial + 1;
  added.offset = 0;
  added.properties = device.properties;
  return added;
}

void add_peripheral(const Row& row, Device& device, CopyBudget& budget) {
  Peripheral added = new_peripheral(row, device);
  if (Pattern(added.name).has_wildcards()) {
    row.fail("a baseAddress makes a new peripheral, whose name cannot have *, ? or [...]");
  }
  added.offset = row.number("baseAddress");
  if (row.has("registersOf")) {
    const Peripheral& base = row.find(device.peripherals, "peripheral", row.text("registersOf"));
    added.same_registers_as = owner_of(base, device).serial;
    if (Peripheral* const before = predecessor_of(added, device)) {
      carry_over(*before, added, device, budget);
    }
  }
  device.peripherals.push_back(std::move(added));
}

void add_interrupt(const Row& row, std::vector<Interrupt>& interrupts) {
  const Number number = row.number("value", 31);
  const auto is_restated = [&](const Interrupt& one) {
    return one.is_carried_over && (one.name == row.text("name") || one.number == number);
  };
  const auto place =
      std::find_if(interrupts.begin(), interrupts.end(), is_restated) - interrupts.begin();
  remove_where(interrupts, is_restated);
  interrupts.insert(interrupts.begin() + place, row.declare(interrupts))->number = number;
}

void read_interrupt_row(const Element& element, const Source& scope,
                        const std::vector<Peripheral*>& peripherals, CopyBudget& budget) {
  if (element.tag == "interrupt") {
    const Row row(element, scope, {"name", "value"});
    for (Peripheral* peripheral : peripherals) {
      budget.spend(1, sizeof(Interrupt) + element.text.size(), row.source());
      add_interrupt(row, peripheral->interrupts);
    }
  } else if (element.tag == "remove") {
    const Row row(element, scope, {"interrupts"});
    remove_matches(select(row, "interrupts", peripherals, &Peripheral::interrupts),
                   &Peripheral::interrupts);
  } else {
    const Row row(element, scope, {"interrupts", "name", "description", "value"});
    const auto matches = select(row, "interrupts", peripherals, &Peripheral::interrupts);
    amend_names(row, matches, &Peripheral::interrupts);
    for (Interrupt* interrupt : items_of(matches)) {
      if (row.has("value")) {
        interrupt->number = correction(row, "value", *interrupt);
      }
    }
  }
}

/// Peripherals that are named without the one whose registers they share get a copy, which they
/// keep only if a row changes it.
void read_rows(const Row& row, const std::vector<Peripheral*>& named, Device& device,
               Amending& amending) {
  const Sharers apart = apart_from_owners(named, device);
  for (const auto& [owner, sharers] : apart) {
    amending.budget->spend(1, footprint(*owner), row.source());
    copy_registers(*owner, sharers);
    amending.index->clear();
  }
  std::vector<Cluster*> owners;
  std::copy_if(named.begin(), named.end(), std::back_inserter(owners),
               [](const Peripheral* peripheral) { return !peripheral->same_registers_as; });
  for (const Element& child : row.children()) {
    if (child.tag == "interrupt" || child.attribute("interrupts")) {
      read_interrupt_row(child, row.source(), named, *amending.budget);
    } else {
      read_member_row(child, row.source(), owners, amending);
    }
  }
  for (const auto& [owner, sharers] : apart) {
    if (amending.changed.count(sharers.front()) == 0) {
      sharers.front()->registers.clear();
      sharers.front()->clusters.clear();
      amending.index->clear();
      for (Peripheral* sharer : sharers) {
        sharer->same_registers_as = owner->serial;
      }
    }
  }
}

}  // namespace

void read_peripheral(Element element, const Source& file, const Catalog& catalog, Device& device,
                     CopyBudget& budget, NameIndex& index) {
  respell(element, file);
  if (element.tag == "remove") {
    remove_peripherals(Row(element, file, {"peripherals"}), device, budget);
    index.clear();
    return;
  }
  if (element.tag == "amend") {
    amend_peripherals(Row(element, file, {"peripherals", "name", "description", "baseAddress"}),
                      device, index);
    return;
  }
  if (element.tag == "systemRegisters") {
    const Row row(element, file, {"name"}, {"register"});
    Amending amending{&catalog, &budget, &index, {}};
    Peripheral& added = device.peripherals.emplace_back(new_peripheral(row, device));
    added.is_system = true;
    index.clear();
    read_rows(row, {&added}, device, amending);
    return;
  }
  const Row row(element, file, {"name", "baseAddress", "registersOf"},
                {"system", "register", "cluster", "interrupt", "amend", "remove", "gather"});
  if (row.has("baseAddress")) {
    add_peripheral(row, device, budget);
    index.clear();
  } else if (row.has("registersOf")) {
    row.fail("only a new peripheral, which has a baseAddress, can take another's registers");
  }
  Peripheral* const exact = index.find(device.peripherals, row.text("name"));
  Amending amending{&catalog, &budget, &index, {}};
  read_rows(row,
            exact != nullptr
                ? std::vector{exact}
                : items_of(select(row, "name", std::vector{&device}, &Device::peripherals, index)),
            device, amending);
}

}  // namespace pmu::gen
