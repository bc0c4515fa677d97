// What makes a backtrace from 32-bit Arm differ.
#pragma once

#include "image.hpp"
#include "log.hpp"

namespace pmu::samples::arm32 {

enum class Link { stale, caller, unsure };

/// A function returns by loading the program counter, so a stale link register may point into any
/// function that has returned. The calls themselves tell it from that of a prologue or a leaf.
Link judge_link(const Trace& trace, const Image& image);

/// A32 and T32 keep their frame pointers in different registers, so what the firmware read beyond a
/// change between them is left out.
Trace up_to_a_change_of_set(Trace trace, bool link_is_caller, const Image& image);

}  // namespace pmu::samples::arm32
