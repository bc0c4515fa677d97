// The GIC's PMU as a bank of counters.
#pragma once

#include <cstdint>

#include <gic_pmu/counter.hpp>
#include <gic_pmu/detail/register_rules.hpp>
#include <pmu/bus/detail/elements.hpp>
#include <pmu/counters/detail/bank.hpp>

namespace gic_pmu::detail {

/// The registers that select what counter `N` counts. The two views of a filter register are one
/// address, so either serves for whole values.
template <unsigned N>
struct selecting {
  using type = typename regs::gic_pmevtyper_t<N>::Layout;
  using controls = typename regs::gic_pmevfilt2r_its_t<N>::Layout;
  using ids = typename regs::gic_pmevfiltr_its_t<N>::Layout;
};

template <class Counter>
using one_counter_refusal = pmu::detail::either<refusal<counters_fault<Counter>>,
                                                pmu::detail::one_counter_refusal<Counter>>;

template <class Counter>
PMU_INLINE constexpr unsigned index_of([[maybe_unused]] Counter which) {
  if constexpr (is_index<Counter>) {
    return static_cast<unsigned>(which.value);
  } else {
    return counters_in<Counter>.index;
  }
}

struct description {
  using block = checked_block;
  using set = counter_set;
  static constexpr unsigned indexed = most_counters;

  using enable_set = regs::pmcntenset_t;
  using enable_clear = regs::pmcntenclr_t;
  using overflow_clear = regs::pmovsclr_t;
  using interrupt_set = regs::pmintenset_t;
  using interrupt_clear = regs::pmintenclr_t;

  using counts = pmu::detail::elements<regs::pmevcntr_t, most_counters>;
  template <class Counter>
  using count =
      pmu::detail::conditional<is_index<Counter>, counts,
                               pmu::detail::single<regs::pmevcntr_t<counters_in<Counter>.index>>>;
  /// A counter keeps PMCFGR.SIZE + 1 bits, so nothing here could check a `checked` number.
  template <class Counter>
  static constexpr std::uint64_t largest = ~std::uint64_t{0};

  template <class Counters>
  using Refusal = refusal<counters_fault<Counters>>;
  template <class Counters>
  using CountRefusal = Refusal<Counters>;
  template <class Start, class Origin>
  using StartRefusal = refusal<first_of(
      fault_if(Origin::kind == pmu::detail::number_kind::checked, fault::width_unknown),
      fault_if(!Origin::is_possible(), fault::period_of_zero))>;

  template <class Gic, class Counters>
  PMU_INLINE static void turn_on(const Gic& gic, Counters) {
    gic.modify(regs::pmcr.e(pmu::constant<1>));
  }

  template <class Bus, class Counters>
  PMU_INLINE static void zero(Bus bus, [[maybe_unused]] Counters which) {
    if constexpr (counters_in<Counters>.kind == pmu::detail::counter_kind::event) {
      count<Counters>::template store<0>(bus);
    } else {  // Only counters that exist have registers.
      const unsigned last = get<regs::pmcfgr_t::n>(bus.template load<regs::pmcfgr_t::Layout>());
      for (std::uint64_t left = counter_set{which}.bits() & pmu::detail::ones(last + 1); left != 0;
           left &= left - 1) {
        static_cast<void>(counts::store(bus, counter_at(__builtin_ctzll(left)), 0));
      }
    }
  }

  /// Any number may be an event here, so it is the hardware that says whether a counter has one.
  template <class Gic, class Counter>
  static bool in_use(const Gic& gic, Counter which) {
    const unsigned number = index_of(which);
    if ((gic.enabled().bits() >> number & 1) == 0 || gic.read(regs::pmcr.e) == 0) {
      return false;
    }
    const pmu::detail::usable_bus<decltype(gic.bus())> bus{gic.bus()};
    const auto at = bus.template element<counts::stride>(number);
    return get<typer::v>(at.template load<selecting<0>::type>()) != 0;
  }

  template <class Gic, class Counter>
  static unsigned width_now(const Gic& gic, Counter) {
    return gic.read(regs::pmcfgr.size) + 1;
  }
};

/// The bus on which counter 0 stands for this run-time one.
template <class Bus, class Counter>
PMU_INLINE auto moved_to(Bus bus, [[maybe_unused]] Counter which) {
  if constexpr (is_index<Counter>) {
    return bus.template element<description::counts::stride>(static_cast<unsigned>(which.value));
  } else {
    return bus;
  }
}

}  // namespace gic_pmu::detail
