// Which writes to system registers need an ISB, and how long it may be put off.
#pragma once

#include <pmu/base/detail/type_traits.hpp>

namespace pmu::describe {

/// A plain call follows all but `none` with an ISB. They differ in a set-up.
enum class isb {
  none,
  shared,  ///< The writes that follow it may come before its ISB.
  after,   ///< They may not.
  around,  ///< Nor may it come before the ISB of an earlier write.
};

}  // namespace pmu::describe

namespace pmu::detail {

struct ordering {
  bool relies = false;  ///< Earlier writes must have taken effect.
  bool owes = false;    ///< An ISB must follow,
  bool urgent = false;  ///< and before anything else.
  bool pays = false;    ///< It is an ISB.
};

constexpr ordering ordering_of(describe::isb needed) {
  using describe::isb;
  return {needed == isb::none || needed == isb::around, needed != isb::none,
          needed == isb::after || needed == isb::around};
}

/// A register from a description that does not say, such as MDCR_EL2, is taken to need one.
template <class Layout, class = void>
inline constexpr describe::isb isb_of = describe::isb::shared;
template <class Layout>
inline constexpr describe::isb isb_of<Layout, void_t<decltype(Layout::isb)>> = Layout::isb;

}  // namespace pmu::detail
