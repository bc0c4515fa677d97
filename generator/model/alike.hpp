// Whether two items can be elements of one array, or stand behind one type. Their own names and
// places do not count, nor do descriptions and reset values.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/device.hpp"

namespace pmu::gen {

/// The first thing in which they differ, such as "the access of EN", or nothing.
std::string difference(const Field& a, const Field& b);
std::string difference(const Register& a, const Register& b);
std::string difference(const Cluster& a, const Cluster& b);

/// Whether they have the same enumerated values, in any order.
bool have_same_values(const Field& a, const Field& b);

/// Leaves an array's reset value known only in the bits on which this element agrees.
void merge_resets(Register& array, const Register& element);

/// Sets `family`, `resets_differ` and `unlike_reset` in a valid device.
void find_like_peripherals(Device& device);

/// The positions in `items` of each unrolled array's elements, if an index can still reach them:
/// a side file may have renamed, moved, changed or removed one.
template <class Item>
std::vector<std::vector<std::size_t>> intact_arrays(const std::vector<Item>& items) {
  std::vector<std::vector<std::size_t>> arrays;
  std::map<const Node*, std::size_t> known;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (items[at].labelled) {
      const std::size_t number =
          known.emplace(items[at].labelled.get(), known.size()).first->second;
      arrays.resize(known.size());
      arrays[number].push_back(at);
    }
  }
  remove_where(arrays, [&](const std::vector<std::size_t>& elements) {
    const Item& first = items[elements.front()];
    const Node& array = *first.labelled;
    bool intact =
        elements.size() == element_count(array) && numbering_of(array.dim.value_or(Dim{}));
    for (std::size_t i = 0; intact && i < elements.size(); ++i) {
      const Item& item = items[elements[i]];
      intact = item.name == element_name(array, i) && difference(first, item).empty() &&
               place_of(item) == place_of(first).value_or(0) + element_offset(array, i);
    }
    return !intact;
  });
  return arrays;
}

}  // namespace pmu::gen
