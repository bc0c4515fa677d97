// The value syntax that SVD and side files share. Text that is none of it is a `Defect`.
#pragma once

#include <string>
#include <string_view>

#include "model/device.hpp"

namespace pmu::gen {

/// Decimal, 0x hexadecimal, or binary after 0b or #.
Number parse_number(std::string_view text, const Source& source);
/// The same, perhaps times the power of 1,024 that its last letter names.
Number parse_scaled(std::string_view text, const Source& source);
Access parse_access(const std::string& text, const Source& source);
/// A word of modifiedWriteValues.
WriteEffect parse_effect(const std::string& text, const Source& source);
/// A word of readAction, or nothing. One that is not known still says that a read acts.
ReadEffect parse_read_effect(std::string_view text);
/// "msb:lsb" or a single bit.
void parse_bits(std::string_view text, Field& field);

}  // namespace pmu::gen
