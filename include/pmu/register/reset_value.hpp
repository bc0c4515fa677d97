// The reset value of a register or a field, for a peripheral that has an address.
#pragma once

#include <cstdint>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/register/detail/reading.hpp>

namespace pmu {
namespace detail {

template <class What>
struct at_reset {
  using fields = fields_in<What>;
  using layout = layout_in<What>;
  static constexpr register_masks kinds = masks<layout>;

  /// A write cannot put a flag back, and would spend a write-once field that nobody named.
  static constexpr std::uint64_t named =
      (fields::named != 0 ? fields::named : ~kinds.any_write_acts) & kinds.writable &
      ~(kinds.acting | kinds.write_as_read);
  static constexpr std::uint64_t lacking = named & (~layout::reset.known | layout::no_default);
  static constexpr unsigned marks = (fields::marks & (mark::read_only | mark::system_only)) |
                                    ((named & ~kinds.readable) != 0 ? mark::write_only : 0) |
                                    ((named & layout::unlike_reset) != 0 ? mark::unlike_reset : 0);

  /// The fields of an array may each have another reset value.
  static constexpr fault cause = fault_if(
      named == 0 || lacking != 0 || has_mark<fields, mark::shifted>, fault::no_reset_value);
  using refused = naming<refusal<cause>, assignment<typename fields::target, lacking, 0, 0, 0>>;
  using type = conditional<
      cause == fault::none,
      assignment<typename fields::target, named, layout::reset.bits & named, fields::needs, marks>,
      assignment<typename fields::target, kinds.writable, 0, 0, 0>>;
};

}  // namespace detail

/// Gives a field its reset value, or each field of a register in which a write stores a value.
template <class What>
[[nodiscard]] PMU_INLINE_TAGS constexpr auto reset_value_of([[maybe_unused]] What what) {
  using namespace detail;
  if constexpr (!accepted<readable_refusal<What>>) {
    return what;
  } else if constexpr (accepted<typename at_reset<What>::refused> && is_choice<What>) {
    return chosen_part<decltype(what.Choice), typename at_reset<What>::type>{{}, what.Choice};
  } else {
    return typename at_reset<What>::type{};
  }
}

}  // namespace pmu
