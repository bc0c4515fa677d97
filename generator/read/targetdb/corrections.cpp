// Unlike a side file, a correction that finds nothing to change is no error: chips differ.
#include "read/targetdb/corrections.hpp"

#include <algorithm>

#include "read/built_in.hpp"
#include "read/pattern.hpp"
#include "read/targetdb/targetdb.hpp"
#include "read/values.hpp"

namespace pmu::gen::targetdb {
namespace {

Number number_of(const Element& row, std::string_view attribute) {
  return parse_number(value_of(row, attribute), whole_file("the built-in corrections"));
}

/// Whatever words of a prefix are left before it.
bool is_called(std::string_view name, std::string_view wanted) {
  const std::size_t start = name.size() - wanted.size();
  return name.size() >= wanted.size() && name.substr(start) == wanted &&
         (start == 0 || name[start - 1] == '_');
}

std::vector<Register*> select_registers(const Element& row, Peripheral& peripheral) {
  std::vector<Register*> found;
  for (const std::string& word : split(value_of(row, "registers"))) {
    const bool is_plain = word.find('*') == std::string::npos;
    const Pattern pattern(word);
    each_register(peripheral, [&](Register& reg) {
      if (is_plain ? is_called(reg.name, word) : pattern.match(reg.name).has_value()) {
        found.push_back(&reg);
      }
    });
  }
  return found;
}

/// Each of the row's fields is written as NAME:LSB.
bool holds(const Element& row, const Peripheral& peripheral) {
  const Number offset = number_of(row, "offset");
  const Names fields = split(value_of(row, "fields"));
  return std::any_of(peripheral.registers.begin(), peripheral.registers.end(), [&](auto& reg) {
    return reg.offset == offset && is_called(reg.name, value_of(row, "register")) &&
           std::all_of(fields.begin(), fields.end(), [&](const std::string& word) {
             const Names parts = split(word, ":");
             const Field* field = find_named(reg.fields, parts.at(0));
             return field != nullptr && field->lsb == parse_number(parts.at(1), reg.source);
           });
  });
}

void amend_field(const Element& row, Field& field) {
  if (const auto word = row.attribute("access")) {
    field.access = parse_access(*word, field.source);
  }
  if (const auto word = row.attribute("modifiedWriteValues"); word && is_writable(field)) {
    field.behaviour.write_effect = parse_effect(*word, field.source);
  }
  if (const auto word = row.attribute("readAction")) {
    field.behaviour.read_effect = parse_read_effect(*word);
  }
  if (row.attribute("bitOffset")) {
    field.lsb = number_of(row, "bitOffset");
  }
  for (const Element& child : row.children) {
    field.enumerations.resize(1);
    Enumerator& item = field.enumerations.front().values.emplace_back();
    item.name = value_of(child, "name");
    item.source = field.source;
    item.value = number_of(child, "value");
  }
  field.description = row.text.empty() ? field.description : row.text;
}

void amend_register(const Element& row, Register& reg) {
  if (reg.fields.empty()) {
    reg.fields.push_back(implied_field(reg));
  }
  const Names names = split(value_of(row, "fields"));
  for (Field& field : reg.fields) {
    if (names.empty() || std::find(names.begin(), names.end(), field.name) != names.end()) {
      amend_field(row, field);
    }
  }
  // A field that moves may have had a reset value of its own.
  if (row.attribute("bitOffset") && bits_at_reset(reg) != 0) {
    reg.properties.reset_mask = 0;
  }
}

/// For the bits whose only two values have the names that the row lists.
void amend_by_values(const Element& row, Peripheral& peripheral) {
  const Names zeros = split(value_of(row, "zero"));
  const Names ones = split(value_of(row, "one"));
  const auto is_listed = [&](const Enumerator& item) {
    const Names& names = item.value == 0U ? zeros : ones;
    return std::find(names.begin(), names.end(), item.name) != names.end();
  };
  each_register(peripheral, [&](Register& reg) {
    for (Field& field : reg.fields) {
      if (field.width == 1U && !field.behaviour.write_effect && !field.enumerations.empty()) {
        const auto& values = field.enumerations.front().values;
        if (values.size() == 2 && std::all_of(values.begin(), values.end(), is_listed)) {
          amend_field(row, field);
        }
      }
    }
  });
}

void apply_row(const Element& row, Peripheral& peripheral, Diagnostics& diagnostics) {
  if (row.tag == "bits") {
    amend_by_values(row, peripheral);
  }
  for (Register* reg : select_registers(row, peripheral)) {
    if (row.tag == "amend") {
      amend_register(row, *reg);
    } else if (row.tag == "doubt") {
      reg->warnings.emplace_back(reg->source, row.text);
    } else if (!reg->dim) {
      diagnostics.note(reg->source,
                       "only this first element is described; a side file can add the array");
    }
  }
}

}  // namespace

Corrections::Corrections()
    : root_(parse_xml_text(whole_file("the built-in corrections"), built_in_corrections)) {}

Corrections::Blocks Corrections::apply(Peripheral& peripheral, Diagnostics& diagnostics) const {
  Blocks blocks;
  for (const Element& block : root_.children) {
    if (std::all_of(block.children.begin(), block.children.end(), [&](const Element& row) {
          return row.tag != "has" || holds(row, peripheral);
        })) {
      blocks.push_back(&block);
    }
  }
  for (const Element* block : blocks) {
    for (const Element& row : block->children) {
      apply_row(row, peripheral, diagnostics);
    }
    if (block->child("amend") != nullptr) {
      diagnostics.note(peripheral.source, "known errors in the description of {} are corrected",
                       {value_of(*block, "title")});
    }
  }
  return blocks;
}

void check_base(const Corrections::Blocks& blocks, Peripheral& peripheral) {
  for (const Element* block : blocks) {
    const Element* row = block->child("doubtfulBase");
    if (row != nullptr &&
        (*peripheral.offset & number_of(*row, "mask")) == number_of(*row, "value")) {
      peripheral.warnings.emplace_back(peripheral.source, row->text, "baseAddress");
    }
  }
}

}  // namespace pmu::gen::targetdb
