// The callers of interrupted code, from its chain of frame records.
#pragma once

#include <cstdint>

namespace pmu {

template <unsigned Depth>
struct callers_t {};

/// Asks a `sampler` for up to `Depth` frame records with each sample.
template <unsigned Depth>
inline constexpr callers_t<Depth> callers{};

/// As the interrupt found them.
struct interrupted_registers {
  std::uint64_t address = 0;  ///< ELR_ELx
  std::uint64_t link = 0;     ///< x30, or lr
  std::uint64_t frame = 0;    ///< x29. On 32-bit Arm, r11 in A32 and r7 in T32
};

/// The interrupted code's stack. All of it must be readable, and nothing else is read.
struct stack_bounds {
  const void* begin = nullptr;
  const void* end = nullptr;  ///< One past its highest byte.
};

enum class trace_end : std::uint8_t {
  complete,  ///< At the top of the stack, or at the registers that a task began with.
  too_deep,  ///< There are more callers than places for them.
  broken,    ///< At a frame pointer that is misaligned, out of bounds, or not above the last.
};

template <unsigned Depth>
struct stack_trace {
  /// A leaf, a prologue or an epilogue has no frame record, so only this names its caller.
  /// Elsewhere it is stale or repeats `returns[0]`, and it takes the symbols to tell which.
  std::uintptr_t link = 0;
  std::uintptr_t returns[Depth]{};  ///< Return addresses, innermost first.
  unsigned size = 0;
  trace_end ended = trace_end::complete;
};

namespace detail {

/// GCC's 32-bit frame pointer points at one of two different words in A32, and at the locals in
/// T32.
#if defined(__arm__) && !defined(__clang__)
inline constexpr bool has_frame_records = false;
#else
inline constexpr bool has_frame_records = true;
#endif

/// Kernels fill a new task's registers with a repeated byte: FreeRTOS gives x29 0x2929292929292929.
/// All ones is more likely to be a number.
constexpr bool is_fill(std::uintptr_t word) {
  return word == (word & 0xFF) * (~std::uintptr_t{0} / 0xFF) && ~word != 0;
}

template <unsigned Depth>
void walk_frames(const interrupted_registers& from, stack_bounds stack, stack_trace<Depth>& into) {
  // A frame record is two words: the caller's frame pointer, and the return address.
  constexpr std::uintptr_t record_bytes = 2 * sizeof(std::uintptr_t);
  const auto end = reinterpret_cast<std::uintptr_t>(stack.end);
  auto lowest = reinterpret_cast<std::uintptr_t>(stack.begin);

  into.link = static_cast<std::uintptr_t>(from.link);
  into.size = 0;
  into.ended = trace_end::complete;
  for (auto frame = static_cast<std::uintptr_t>(from.frame); frame != 0;) {
    if (frame % sizeof(std::uintptr_t) != 0 || frame < lowest || frame > end ||
        end - frame < record_bytes) {
      // A record that is all fill has been overwritten.
      const bool is_first = into.size == 0
                                ? is_fill(frame)
                                : end - lowest < record_bytes ||
                                      (is_fill(frame) && into.returns[into.size - 1] != frame);
      into.ended = is_first ? trace_end::complete : trace_end::broken;
      return;
    }
    const auto* record = reinterpret_cast<const volatile std::uintptr_t*>(frame);
    const std::uintptr_t caller = record[1];
    if (caller == 0) {  // A FreeRTOS task begins so, with a frame pointer that is not 0.
      return;
    }
    if (into.size == Depth) {
      into.ended = trace_end::too_deep;
      return;
    }
    into.returns[into.size++] = caller;
    lowest = frame + record_bytes;  // The stack grows down, so a loop breaks this bound.
    frame = record[0];
  }
}

}  // namespace detail
}  // namespace pmu
