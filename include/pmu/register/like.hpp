// Like peripherals, which are described apart but have the same layout. Each keeps register types
// of its own, with its own reset values.
#pragma once

#include <cstdint>

#include <pmu/register/refusal.hpp>

namespace pmu {

/// In place of `Block`, it stands for any peripheral with that layout.
template <class Block>
struct like : Block {
  static constexpr unsigned interrupts = Block::like_interrupts;
};

namespace detail {

template <class Block>
inline constexpr bool is_like = false;
template <class Block>
inline constexpr bool is_like<like<Block>> = true;

template <class A, class B>
inline constexpr bool are_alike =
    is_same<typename A::Registers::Family, typename B::Registers::Family>;

/// Whether a type with the block `To` may stand for another, `From`. A core's rules are no
/// family's.
template <class To, class From, class = void>
inline constexpr bool is_other_alike = false;
template <class To, class From>
inline constexpr bool is_other_alike<To, From, void_t<typename To::Family, typename From::Family>> =
    !is_same<To, From> && are_alike<To, From>;

/// Only `like` may stand for a peripheral with other reset values.
template <class To, class From>
using like_refusal = refusal<fault_if(
    !is_same<To, From> && !is_like<To> && From::Registers::resets_differ, fault::needs_like)>;

/// The bits whose reset value in `Layout` may not be that of a peripheral with `Block`.
template <class Block, class Layout>
inline constexpr std::uint64_t unlike_reset =
    is_same<typename Layout::block, typename Block::Registers> && !is_like<Block>
        ? 0
        : Layout::unlike_reset;

}  // namespace detail
}  // namespace pmu
