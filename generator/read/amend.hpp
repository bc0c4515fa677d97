// The rows of a side file that change a device. Each works on all the items that the row around it
// named, so that a word need only fit in one of them.
#pragma once

#include <set>
#include <vector>

#include "read/select.hpp"

namespace pmu::gen {

struct Amending {
  const Catalog* catalog;
  CopyBudget* budget;
  NameIndex* index;
  std::set<const Cluster*> changed;  ///< Those in which a row has found or added a member.
};

/// A row within a peripheral or a cluster.
void read_member_row(const Element& element, const Source& scope,
                     const std::vector<Cluster*>& clusters, Amending& amending);
/// A row within a register.
void read_field_row(const Element& element, const Source& scope,
                    const std::vector<Register*>& registers, Amending& amending);

void gather_members(const Element& element, const Source& scope,
                    const std::vector<Cluster*>& clusters, Amending& amending);
void gather_fields(const Element& element, const Source& scope,
                   const std::vector<Register*>& registers);

/// Reads what only a register in <systemRegisters> may state. Call it once it has its encoding.
void read_system_facts(const Row& row, const Cluster& owner, Register& reg);

/// Applies access, modifiedWriteValues and readAction, and returns which of them the row has.
Stated amend_behaviour(const Row& row, Node& item, std::optional<Access>& access,
                       Behaviour& behaviour);

/// The attribute's number, which puts right whatever was wrong with the SVD's.
inline Number correction(const Row& row, std::string_view tag, Node& item) {
  settle(item, tag);
  return row.number(tag);
}

}  // namespace pmu::gen
