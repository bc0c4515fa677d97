// The value syntax that SVD and side files share. Text that is none of it is a `Defect`.
#pragma once

#include <string>
#include <string_view>

#include "model/device.hpp"

namespace pmu::gen {

/// Decimal, 0x hexadecimal, or binary after 0b or #.
Number parse_number(std::string_view text, const Source& source);
Access parse_access(const std::string& text, const Source& source);
/// "msb:lsb" or a single bit.
void parse_bits(std::string_view text, Field& field);

}  // namespace pmu::gen
