// Measuring a block.
#pragma once

#include <cstdint>
#include <type_traits>

#include <pmu/measure/run.hpp>

#if __has_cpp_attribute(nodiscard) >= 201907L
#define PMU_DETAIL_NEEDS_A_NAME [[nodiscard]]
#else
#define PMU_DETAIL_NEEDS_A_NAME
#endif

namespace pmu {

/// Measures its own lifetime into `into`. One without a name would end at once, and gets a warning.
template <class Source, class Plan>
class scope {
 public:
  PMU_DETAIL_NEEDS_A_NAME PMU_INLINE scope(const Source& source, const Plan& planned,
                                           results<Plan>& into)
      : results_{&detail::private_access::state(into)}, run_{prepare(source, planned)} {
    using namespace detail;
    require<
        either<run_refusal<Source, Plan>,
               plan_refusal<fault_if((Plan::Layout::passes > 1), plan_fault::several_passes)>>>();
    step();
    run_.edges().open(run_.word());
  }

  PMU_INLINE ~scope() {
    run_.edges().close(run_.word());
    // A scope that lives in memory has loaded its word inside the window.
    run_.note_calibration(is_copied ? __builtin_constant_p(probe_) != 0 : detail::is_optimized());
    step();
    results_->outcome = run_.outcome();
    if (!results_->in_scope) {
      results_->mark_all(caveat::disturbed);
      results_->outcome = status::counter_disturbed;
    }
    results_->in_scope = false;
  }

  scope(const scope&) = delete;
  scope& operator=(const scope&) = delete;

 private:
  using driver = detail::driver<Source>;

  static constexpr bool is_copied = std::is_trivially_copyable_v<driver>;

  PMU_INLINE driver prepare(const Source& source, const Plan& planned) {
    // Without the last braces, GCC 12 crashes if two sources share a plan.
    *results_ = detail::results_state<Plan>{planned, status::not_measured, true, {}};
    detail::plan_view view = Plan::Layout::view(results_->plan);
    view.outcome = view.passes > 1 ? status::several_passes : view.outcome;
    if constexpr (is_copied) {
      const driver& built = detail::driver_for(source, view, *results_);
      return built;  // Built in place, it would give its address to a constructor.
    } else {
      return detail::driver_for(source, view, *results_);
    }
  }

  /// If the address of any member left the scope, the compiler would keep all of it in memory.
  PMU_INLINE void step() {
    if constexpr (is_copied) {
      driver copy = run_;
      step(copy);
      run_ = copy;
    } else {
      step(run_);
    }
  }

  /// Another measurement may have used the same results meanwhile.
  PMU_INLINE void step(driver& run) const {
    results_->in_scope ? static_cast<void>(run.next_pass()) : run.abandon();
  }

  detail::results_state<Plan>* results_;
  // GCC keeps a wholly const object in memory.
  mutable driver run_;
  mutable int probe_ = 1;
};

}  // namespace pmu

#undef PMU_DETAIL_NEEDS_A_NAME
