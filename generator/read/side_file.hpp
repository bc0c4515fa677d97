// Side files are ours, so unlike a vendor's SVD they are read strictly: a misspelling is an error.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "model/catalog.hpp"
#include "model/limits.hpp"
#include "read/name_index.hpp"
#include "read/values.hpp"
#include "read/xml.hpp"

namespace pmu::gen {

/// An element of a side file, checked against the attributes and children that it may have.
class Row {
 public:
  using Words = std::initializer_list<std::string_view>;

  Row(const Element& element, const Source& parent, Words attributes, Words children = {})
      : element_(&element),
        source_(source_within(parent, element, element.attribute("name").value_or(element.tag))) {
    for (const auto& attribute : element.attributes) {
      if (std::find(attributes.begin(), attributes.end(), attribute.name) == attributes.end()) {
        fail("<" + element.tag + "> has no attribute called " + attribute.name);
      }
    }
    for (const Element& child : element.children) {
      if (std::find(children.begin(), children.end(), child.tag) == children.end()) {
        throw Failure(source_within(source_, child, child.tag),
                      "<" + child.tag + "> does not belong in <" + element.tag + ">");
      }
    }
  }

  [[noreturn]] void fail(const std::string& cause) const { throw Failure(source_, cause); }

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const std::vector<Element>& children() const { return element_->children; }
  [[nodiscard]] bool has(std::string_view name) const {
    return element_->attribute(name).has_value();
  }

  [[nodiscard]] std::string text(std::string_view name) const {
    if (const auto value = element_->attribute(name)) {
      return with_plain_spaces(*value);
    }
    fail("the attribute " + std::string(name) + " is missing");
  }

  [[nodiscard]] Number number(std::string_view name, Number bits = 64) const {
    const Number value = parse_scaled(text(name), source_);
    if (value > low_bits(bits)) {
      fail(std::string(name) + " has at most " + std::to_string(bits) + " bits");
    }
    return value;
  }

  [[nodiscard]] Names words(std::string_view name) const {
    return has(name) ? split(text(name)) : Names{};
  }

  [[nodiscard]] bool flag(std::string_view name, bool otherwise = false) const {
    if (has(name) && text(name) != "true" && text(name) != "false") {
      fail(std::string(name) + " must be true or false");
    }
    return has(name) ? text(name) == "true" : otherwise;
  }

  /// The item that this row declares, which must not be among `siblings` yet.
  template <class Items, class Item = typename Items::value_type>
  [[nodiscard]] Item declare(const Items& siblings) const {
    Item item;
    item.name = text("name");
    item.description = element_->text;
    item.source = source_;
    if (find_named(siblings, item.name) != nullptr) {
      fail("this name is already taken");
    }
    return item;
  }

  template <class Items>
  auto& find(Items& items, std::string_view kind, const std::string& name) const {
    if (auto* item = find_named(items, name)) {
      return *item;
    }
    Names known;
    for (const auto& item : items) {
      known.push_back(item.name);
    }
    fail_to_find(kind, name, known);
  }

  [[noreturn]] void fail_to_find(std::string_view kind, const std::string& name,
                                 const Names& known) const {
    // A short name is near to any other.
    const auto nearest = name.size() > 3 ? pmu::text::nearest(name, known) : std::nullopt;
    fail("there is no " + std::string(kind) + " called " + name +
         (nearest ? "; the nearest is " + known[*nearest] : ""));
  }

  /// Adds to `features` those that the attribute lists.
  void add_features(std::string_view attribute, const Catalog& catalog, Names& features) const {
    for (const std::string& name : words(attribute)) {
      features.push_back(find(catalog.features, "feature", name).name);
    }
  }

 private:
  const Element* element_;
  Source source_;
};

/// A <peripheral> or <systemRegisters>, or an <amend> or <remove> of peripherals.
void read_peripheral(Element element, const Source& file, const Catalog& catalog, Device& device,
                     CopyBudget& budget, NameIndex& index);
void read_layout(Element element, const Source& file, const Catalog& catalog, Device& device,
                 CopyBudget& budget, NameIndex& index);
/// Adds the layouts to the peripherals, once no row can select them as such.
void join_layouts(Device& device);
/// Puts the SVD's words in place of their short forms.
void respell(Element& element, const Source& file);
void read_constant(const Element& element, const Source& file, Catalog& catalog,
                   const Device* device);
void read_feature(const Element& element, const Source& file, Catalog& catalog);
void read_events(const Element& element, const Source& file, Catalog& catalog);
void read_core(const Element& element, const Source& file, Catalog& catalog);

}  // namespace pmu::gen
