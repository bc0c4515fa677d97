// A side file's <layout>: words in memory, which have fields as registers do.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "read/amend.hpp"

namespace pmu::gen {
namespace {

bool is_power_of_two(Number number) { return number != 0 && (number & (number - 1)) == 0; }

Number bytes_in(const Register& word) { return word.properties.size.value_or(0) / 8; }

/// Where the words so far end.
Number end_of(const Peripheral& layout) {
  Number end = 0;
  for (const Register& word : layout.registers) {
    end = std::max(end, word.offset.value_or(0) + bytes_in(word));
  }
  return end;
}

Number word_size(const Row& row, Number otherwise) {
  const Number size = row.has("size") ? row.number("size") : otherwise;
  if (size < 8 || size > 64 || !is_power_of_two(size)) {
    row.fail("the size of a word is 8, 16, 32 or 64 bits");
  }
  return size;
}

void place_word(const Row& row, const Peripheral& layout, Register& word) {
  if (row.has("viewOf")) {
    if (row.has("size") || row.has("addressOffset")) {
      row.fail("a view has the size and the offset of its word");
    }
    const Register& other = row.find(layout.registers, "word", row.text("viewOf"));
    word.offset = other.offset;
    word.properties.size = other.properties.size;
    word.alternate = true;
    return;
  }
  word.properties.size = word_size(row, layout.properties.size.value_or(0));
  const Number end = end_of(layout);
  const Number offset = row.has("addressOffset") ? row.number("addressOffset") : end;
  if (offset < end) {
    row.fail(fmt::format(
        "the words before it reach offset {}, so list them in order, or give it viewOf", end));
  }
  if (offset % bytes_in(word) != 0) {
    row.fail(
        fmt::format("its offset, {}, is not a multiple of its {} bytes", offset, bytes_in(word)));
  }
  if (offset >= max_layout_bytes) {
    row.fail(fmt::format("a layout has at most {} bytes", max_layout_bytes));
  }
  word.offset = offset;
}

/// WORD is in the same layout, and LAYOUT.WORD in an earlier one.
const Register& word_named(const Row& row, const Peripheral& layout, const Device& device) {
  const std::string name = row.text("fieldsOf");
  const auto dot = name.find('.');
  if (dot == std::string::npos) {
    return row.find(layout.registers, "word", name);
  }
  const Peripheral& other = row.find(device.layouts, "layout", name.substr(0, dot));
  return row.find(other.registers, "word", name.substr(dot + 1));
}

void add_word(const Row& row, Peripheral& layout, const Device& device, Amending& amending) {
  if (layout.registers.size() == max_layout_words) {
    row.fail(fmt::format("a layout has at most {} words and views", max_layout_words));
  }
  Register word = row.declare(layout.registers);
  place_word(row, layout, word);
  word.properties.access = Access::read_write;
  word.properties.reset_value = 0;
  word.properties.reset_mask = ~Number{0};
  if (row.has("fieldsOf")) {
    const Register& other = word_named(row, layout, device);
    word.fields = other.fields;
    word.properties.reset_value = other.properties.reset_value;
  }
  if (row.has("default")) {
    word.properties.reset_value = row.number("default");
  }
  if (word.properties.reset_value > low_bits(8 * bytes_in(word))) {
    row.fail("the default is wider than " + word.name);
  }
  amending.budget->spend(1, footprint(word), row.source());
  for (const Element& child : row.children()) {
    read_field_row(child, row.source(), {&word}, amending);
  }
  layout.registers.push_back(std::move(word));
}

/// As for any C++ type, the size is a multiple of the alignment.
Extent extent_of(const Row& row, const Peripheral& layout) {
  Number widest = 1;
  for (const Register& word : layout.registers) {
    widest = std::max(widest, bytes_in(word));
  }
  const Number alignment = row.has("alignment") ? row.number("alignment") : widest;
  if (!is_power_of_two(alignment) || alignment < widest || alignment > max_layout_bytes) {
    row.fail(fmt::format("the alignment must be a power of two from {} to {}", widest,
                         max_layout_bytes));
  }
  const Number least = (end_of(layout) + alignment - 1) / alignment * alignment;
  const Number bytes = row.has("bytes") ? row.number("bytes") : least;
  if (bytes < least || bytes % alignment != 0 || bytes > max_layout_bytes) {
    row.fail(fmt::format("bytes must be a multiple of {} from {} to {}", alignment, least,
                         max_layout_bytes));
  }
  return {bytes, alignment};
}

}  // namespace

void read_layout(Element element, const Source& file, const Catalog& catalog, Device& device,
                 CopyBudget& budget, NameIndex& index) {
  respell(element, file);
  const Row row(element, file, {"name", "size", "bytes", "alignment"}, {"word"});
  if (device.layouts.size() == max_layouts) {
    row.fail(fmt::format("there may be at most {} layouts", max_layouts));
  }
  Peripheral layout = row.declare(device.layouts);
  layout.offset = 0;
  layout.properties.size = word_size(row, 32);
  Amending amending{&catalog, &budget, &index, {}};
  for (const Element& child : row.children()) {
    add_word(
        Row(child, row.source(), {"name", "addressOffset", "size", "default", "viewOf", "fieldsOf"},
            {"field", "amend", "remove"}),
        layout, device, amending);
  }
  if (layout.registers.empty()) {
    row.fail("a layout needs at least one <word>");
  }
  layout.extent = extent_of(row, layout);
  device.layouts.push_back(std::move(layout));
}

void join_layouts(Device& device) {
  std::set<std::string> taken;
  std::size_t serial = 0;
  for (const Peripheral& peripheral : device.peripherals) {
    taken.insert(peripheral.name);
    serial = std::max(serial, peripheral.serial);
  }
  for (Peripheral& layout : std::exchange(device.layouts, {})) {
    if (taken.count(layout.name) != 0) {
      throw Failure(layout.source, "a peripheral has this name");
    }
    layout.serial = ++serial;
    device.peripherals.push_back(std::move(layout));
  }
}

}  // namespace pmu::gen
