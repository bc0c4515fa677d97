// How an SVD file spells the parts that all its items share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/device.hpp"
#include "model/limits.hpp"
#include "read/xml.hpp"

namespace pmu::gen {

Device read_svd(const Element& root, const Source& file, Diagnostics& diagnostics);

/// Empty if there is no such child.
const std::string& text_in(const Element& element, std::string_view tag);
/// Null if it is absent or empty. Two that disagree are a `Defect`.
const Element* sole_child(const Element& element, std::string_view tag, const Node& owner);
std::string base_named_by(const Element& element);
bool flag_in(const Element& element, std::string_view tag);
std::optional<Number> number_in(const Element& element, std::string_view tag, const Node& owner);
std::optional<Dim> dim_in(const Element& element, const Node& owner, CopyBudget& budget);

/// The children called `tag`, and those of each child called `wrapper`, in the file's order.
std::vector<const Element*> items_in(const Element& element, std::string_view tag,
                                     std::string_view wrapper = {});

/// Warns of each item that stands where no reader looks for it.
void report_misplaced(const Element& element, const Source& file, Diagnostics& diagnostics);

Source line_of(const Element& element, const Node& owner);

}  // namespace pmu::gen
