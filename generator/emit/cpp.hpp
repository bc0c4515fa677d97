// The parts of the C++ emitter. Each returns text that belongs inside the user's namespace.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "emit/names.hpp"
#include "model/catalog.hpp"

namespace pmu::gen {

/// One template for each set of named values, which all fields with that set share.
struct ValueSets {
  Scope scope;
  std::unordered_map<std::string, std::string> names;  ///< By their members.
  std::string declarations;
  std::string definitions;
  /// The sets whose values have other descriptions in another field, by `values_in`.
  std::unordered_set<std::string> reworded{};
  bool has_number = false;  ///< The one for fields without named values.
  bool has_plain = false;   ///< The one for registers without fields.
};

struct BlockState;

/// Finds the fields whose named values were all declared in one place, so that they share an enum.
class SharedEnums {
 public:
  SharedEnums(const Device& device, std::string regs_namespace, Diagnostics& diagnostics);

  /// The enum of a field, which is defined in `block` if need be. It is empty if the field shares
  /// none and is in no array. `body` is the definition after its name.
  std::string name_for(const Field& field, const std::string& wanted, bool in_array,
                       const std::string& body, BlockState& block);

 private:
  struct Users {
    const Field* first;
    const Peripheral* first_owner;
    bool are_several = false;
    bool are_declared_apart = false;  ///< They are more than copies of one field.
    bool have_several_owners = false;
  };

  void count_users(const Cluster& members, const Peripheral& owner);

  std::string namespace_;
  Scope scope_;
  std::unordered_map<std::string, Users> users_;        // By where the values were declared.
  std::unordered_map<std::string, std::string> names_;  // Of those that peripherals share.
};

/// What the declarations of one peripheral share.
struct BlockState {
  Diagnostics* diagnostics;
  SharedEnums* shared_enums;
  std::string name;
  bool offers_choices;  ///< Its arrays get `name_at`.
  Scope enum_scope;
  std::string enums;  ///< Those that fields or elements share, so outside all templates.
  ValueSets value_sets;
  std::unordered_map<std::string, Number> limit_indexes{};
  std::unordered_map<std::string, std::string> enum_names{};  ///< Of those that fields share.
  std::string common_enums{};  ///< Those that other peripherals have too.
  std::string regs{};          ///< The members of `Block::Regs`.
  std::string layouts{};       ///< Those that stand outside their registers.
  std::string limits{};        ///< The rows of `Block::limits`, after the default.
  Names types{};               ///< Of the registers outside clusters.
};

/// Where in its peripheral a register or cluster is declared.
struct Place {
  BlockState* block = nullptr;
  std::string indent;          ///< Empty outside any cluster.
  std::string path;            ///< The clusters around it, as in "CH[].".
  Number offset = 0;           ///< Theirs, at the first element of each array.
  std::string strides;         ///< The rest, as in " + 32 * C1".
  std::string elements;        ///< Which element of each array, as `array_element`s.
  unsigned arrays = 0;         ///< How many of them are arrays.
  bool may_be_chosen = false;  ///< It is inside an array that has `name_at`.
};

/// A register outside all arrays is a template too, so that a compiler works out its facts only
/// if they are used. This is that template's name, or else `type`.
std::string template_name(const Register& reg, const std::string& type, const Place& place);

/// The declarations inside a type, and the names of those that are not templates.
struct Members {
  Names names;
  std::string text;
};

struct NumberedArray {
  std::string name;
  std::string first_type;
  Number first;
  Number count;
  Number stride;  ///< In bytes, or for fields in bits.
  bool is_downwards = false;
};

/// For an array that has a `numbering_of`, and whose elements each have a name of their own.
NumberedArray labelled_array(const Node& array, std::string first_type);

/// Adds `name_at`. Call it when all other names are claimed, so that it gives way to them.
void add_chooser(const NumberedArray& array, Scope& scope, const Place& place, Members& members);
/// The members of `type`, and the same again for a chosen element if there can be one.
std::string with_chosen_members(const Members& members, const std::string& type,
                                const Place& place);

/// Whether it is more than a block of system registers that has no address.
bool is_placed(const Peripheral& peripheral);

struct BlockText {
  std::string common_enums;  ///< They go before the peripheral's namespace.
  std::string registers;
};
/// A peripheral's registers and clusters. `facts` are the members of its `Block`.
BlockText emit_block(const Peripheral& peripheral, const std::string& name,
                     const std::string& facts, SharedEnums& shared_enums, Diagnostics& diagnostics);

/// What `pmu::in_memory` needs to know of a layout. `types` are those of its words.
std::string emit_shape(const Peripheral& layout, const Names& types);
bool has_address_fields(const Cluster& members);

/// The members of a register's type. `place` is that of the members.
std::string emit_register(const Register& reg, const std::string& type, const Place& place);

/// The whole type of a register that has no fields and is in no array, or else nothing. It takes a
/// compiler less time than a struct of its own.
std::string emit_plain_register(const Register& reg, const std::string& type, const Place& place);

/// Whether their rows in the field table are the same, but for the name and the lowest bit.
bool differ_only_in_place(const Field& one, const Field& other);
/// The initializer of an `array_element`, for the element whose template parameter is `index`.
std::string array_element(const Dim& dim, const std::string& index);

/// Where the field lies, which the packed table does not show, and what it is for.
std::string field_comment(const Field& field);

/// The members for a register's fields, and the name that each has in the field table.
struct FieldMembers {
  Names names;
  std::string text;
};
FieldMembers emit_fields(const Register& reg, const std::string& type, const Place& place);

/// The type of a field with named values. `owner` is the register's type and the field's row.
/// Its enum is called `enum_name` if other fields share it, or the elements of an array.
std::string emit_values(const Field& field, const std::string& owner, const std::string& enum_name,
                        bool in_array, Scope scope, const Place& place);

/// Fills in `reworded`, so that those fields can share one template with no comments.
void find_reworded(const Cluster& peripheral, ValueSets& sets);
/// The descriptions of such a field's values, to go above it. For any other field it is empty.
std::string values_comment(const Field& field, const Place& place);

/// The type of a field without named values.
std::string emit_number(const std::string& owner, const Place& place);

/// The distance of the element numbered `index` from the first, as in " + 4 * (N - 1)".
std::string stride_term(const Dim& dim, std::string_view index);

std::string emit_constants(const Catalog& catalog);
std::string emit_features(const Catalog& catalog);
std::string emit_events(const Catalog& catalog);
std::string emit_event_catalog(const Catalog& catalog);

/// "feature_bit::el2 | feature_bit::el3", or "0".
std::string bit_set(std::string_view bit_namespace, const Names& names);

}  // namespace pmu::gen
