// Replaces arrays by their elements.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "model/limits.hpp"

namespace pmu::gen {

/// Unrolls each array for which `wanted` holds. `place` is the member that the stride adds to.
template <class Item, class Wanted>
void unroll(std::vector<Item>& items, std::optional<Number> Item::* place, CopyBudget& budget,
            Wanted wanted) {
  if (std::none_of(items.begin(), items.end(), wanted)) {
    return;
  }
  std::vector<Item> result;
  for (Item& item : items) {
    if (!wanted(item)) {
      result.push_back(std::move(item));
      continue;
    }
    const Node array = item;
    item.dim.reset();
    budget.spend(element_count(array), footprint(item), item.source);
    check_last_element((item.*place).value_or(0), array);
    const auto first = first_index(*array.dim);
    item.labelled = first ? nullptr : std::make_shared<const Node>(array);
    for (Number i = 0; i < element_count(array); ++i) {
      Item& element = result.emplace_back(item);
      element.name = element_name(array, i);
      if constexpr (std::is_same_v<Item, Field>) {
        if (first) {
          element.array = ArrayPlace{item.name, *first + i, element_offset(array, i)};
        }
      }
      if (auto& position = element.*place) {
        *position += element_offset(array, i);
      }
    }
  }
  items = std::move(result);
}

inline void unroll_fields(Register& reg, CopyBudget& budget) {
  unroll(reg.fields, &Field::lsb, budget,
         [](const Field& field) { return field.dim && !field.defect; });
}

}  // namespace pmu::gen
