// A set-up: a Hana sequence of steps, in the order in which they are applied.
#pragma once

#include <type_traits>
#include <utility>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/bool.hpp>

#include <pmu/base/detail/compiler.hpp>
#include <pmu/setup/detail/sequence.hpp>
#include <pmu/setup/step.hpp>

namespace pmu {
namespace detail {

/// The steps that a step or a set-up contributes. Hana's `flatten` would cost far more to compile.
template <class... Steps>
struct step_list {
  static constexpr boost::hana::basic_tuple<Steps...> value{};

  template <class... More>
  step_list<Steps..., More...> operator+(step_list<More...>) const;

  /// Adds a step only if it is the first to its register.
  template <class Step, class Where = typename step_facts<Step>::where>
  conditional<(std::is_void_v<typename Where::target> || ... ||
               same_view<typename step_facts<Steps>::where, Where>),
              step_list, step_list<Steps..., Step>> operator&(step_list<Step>) const;

  /// Most set-ups need no `sequence`, which would cost instructions at -O0.
  template <class... Mapping>
  PMU_INLINE static auto apply([[maybe_unused]] Mapping&... mapping) {
    if constexpr (((step_facts<Steps>::order.owes || step_facts<Steps>::waits) || ...)) {
      return sequence<std::index_sequence_for<Steps...>, Steps...>::apply(mapping...);
    } else {
      (step_facts<Steps>::apply(mapping...), ...);
    }
  }

  template <class Peripheral, class Part>
  static constexpr bool leaves =
      effect_of_all<register_view<Peripheral, typename Part::target>, Steps...>()
          .template gives<Part>();
};

template <class T>
inline constexpr bool is_setup = false;
template <class... Steps>
inline constexpr bool is_setup<boost::hana::basic_tuple<Steps...>> =
    std::conjunction_v<std::bool_constant<is_step<Steps>>...>;

template <class Step>
struct steps_in {
  using type = conditional<is_step<Step>, step_list<Step>, step_list<>>;
};
template <class... Steps>
struct steps_in<boost::hana::basic_tuple<Steps...>> {
  using type = step_list<Steps...>;
};

template <class Setup>
using list_refusal = step_refusal<fault_if(!is_setup<Setup>, step_fault::not_a_setup)>;

template <class... Items>
using items_refusal = step_refusal<fault_if(
    !((is_step<Items> || is_setup<Items> || std::is_same_v<Items, refused_step>) && ...),
    step_fault::not_a_step)>;

}  // namespace detail

/// Joins steps, and other set-ups, in order.
template <class... Items>
PMU_INLINE_TAGS constexpr auto setup(Items...) {
  if constexpr (detail::accepted<detail::items_refusal<Items...>>) {
    using all = decltype((detail::step_list<>{} + ... + typename detail::steps_in<Items>::type{}));
    return all::value;
  } else {
    return boost::hana::basic_tuple<>{};
  }
}

/// Makes the accesses of each step, in order. None is merged or dropped, and the only barriers
/// that are added are the ISBs that system registers need. With a wait, it returns a `status`.
template <class Setup>
PMU_INLINE_TAGS auto apply(Setup) {
  if constexpr (detail::accepted<detail::list_refusal<Setup>>) {
    return detail::steps_in<Setup>::type::apply();
  }
}

/// The same on `mapping.attach(peripheral)`. A host recorder is such a mapping.
template <class Setup, class Mapping>
PMU_INLINE auto apply(const Setup&, [[maybe_unused]] Mapping&& mapping) {
  if constexpr (detail::accepted<detail::list_refusal<Setup>>) {
    return detail::steps_in<Setup>::type::apply(mapping);
  }
}

/// Whether the last values that the set-up gives these fields are these. It is false for a field
/// that no step decides.
template <class Setup, class Peripheral, class... Parts>
[[nodiscard]] constexpr auto leaves(const Setup&, Peripheral, Parts...) {
  using question = detail::step_refusal<detail::question_fault<Peripheral, Parts...>()>;
  if constexpr (detail::accepted<detail::either<detail::list_refusal<Setup>, question>>) {
    using steps = typename detail::steps_in<Setup>::type;
    return boost::hana::bool_c<(steps::template leaves<Peripheral, Parts> && ...)>;
  } else {
    return boost::hana::true_c;
  }
}

}  // namespace pmu
