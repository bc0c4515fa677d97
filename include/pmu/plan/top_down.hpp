// Level 1 of Arm's top-down method: four shares of all the slots in which the core could issue.
#pragma once

#include <pmu/plan/formula.hpp>
#include <pmu/plan/metrics.hpp>

namespace pmu {
namespace detail {

enum class slot_use { frontend_bound, backend_bound, retiring, bad_speculation };

template <class Core, slot_use Use>
constexpr auto top_down_formula() {
  using namespace event;
  constexpr describe::top_down_facts known = model_of<Core>::facts.top_down;
  [[maybe_unused]] constexpr auto slots = constant<known.slots> * cpu_cycles;
  [[maybe_unused]] constexpr auto penalties = raw_event(constant<known.penalty_event>) / cpu_cycles;
  [[maybe_unused]] constexpr auto busy = constant<1> - corrected(stall_slot) / slots;

  if constexpr (Use == slot_use::frontend_bound) {
    return corrected(stall_slot_frontend) / slots - constant<known.frontend_penalty> * penalties;
  } else if constexpr (Use == slot_use::backend_bound && known.backend_penalty == 0) {
    return corrected(stall_slot_backend) / slots;  // It spares a counter.
  } else if constexpr (Use == slot_use::backend_bound) {
    return corrected(stall_slot_backend) / slots - constant<known.backend_penalty> * penalties;
  } else if constexpr (Use == slot_use::retiring) {
    return busy * op_retired / op_spec;
  } else {
    return busy * (constant<1> - op_retired / op_spec) +
           constant<known.frontend_penalty + known.backend_penalty> * penalties;
  }
}

constexpr bool has_events(const profile& cpu, const describe::core_facts& model,
                          const item_facts& item) {
  bool all = true;
  for (unsigned i = 0; i < item.terms; ++i) {
    all = all && event_fault(cpu, model, item.events[i]) == setup_fault::none;
  }
  return all;
}

template <class Core, class... Items>
constexpr bool can_count(Items...) {
  return (has_events(profile_of<Core>, model_of<Core>::facts, facts_of_item<Items>) && ...);
}

/// Each refusal names what the core has instead.
template <class Core>
constexpr plan_fault top_down_fault() {
  using namespace metric;
  if (model_of<Core>::facts.top_down.slots != 0) {
    return plan_fault::none;
  }
  if (can_count<Core>(event::stall_slot, event::stall_slot_frontend, event::stall_slot_backend)) {
    return plan_fault::top_down_unknown;
  }
  if (can_count<Core>(frontend_stall_share, interlock_stall_share, load_stall_share,
                      store_stall_share)) {
    return plan_fault::only_stall_shares;
  }
  return can_count<Core>(frontend_stalled_cycles, backend_stalled_cycles)
             ? plan_fault::only_stalled_cycles
             : plan_fault::no_stall_metrics;
}

/// Stands for its formula until the core is known.
template <slot_use Use>
struct slot_share {};

template <slot_use Use>
struct operand<slot_share<Use>> {
  static constexpr bool valid = true;
  static constexpr bool counts = true;

  template <class Core>
  static constexpr void append(formula_steps& to) {
    if constexpr (top_down_fault<Core>() == plan_fault::none) {
      operand<decltype(top_down_formula<Core, Use>())>::template append<Core>(to);
    } else {
      to.refuse(top_down_fault<Core>());
    }
  }
};

template <slot_use Use>
using top_down_item = formula_item<slot_share<Use>>;

}  // namespace detail

namespace metric {

inline constexpr detail::top_down_item<detail::slot_use::frontend_bound> frontend_bound{
    "frontend_bound"};
inline constexpr detail::top_down_item<detail::slot_use::backend_bound> backend_bound{
    "backend_bound"};
inline constexpr detail::top_down_item<detail::slot_use::retiring> retiring{"retiring"};
inline constexpr detail::top_down_item<detail::slot_use::bad_speculation> bad_speculation{
    "bad_speculation"};

}  // namespace metric
}  // namespace pmu
