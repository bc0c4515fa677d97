// Setting up a counter and reading back what the hardware says of it. The hardware raises no error
// of its own for a filter that it lacks: it would just count more.
#pragma once

#include <cstdint>

#include <gic_pmu/detail/description.hpp>
#include <gic_pmu/encode.hpp>
#include <gic_pmu/id_widths.hpp>
#include <pmu/bus/mmio.hpp>

namespace gic_pmu::detail {

/// A range from 0 is cut down to the ids that exist. Any other id has to fit.
template <const auto& Id>
constexpr bool fit(std::uint64_t& bits, std::uint32_t is_span, unsigned width) {
  const std::uint64_t largest = pmu::detail::ones(width);
  const id_range ids = range_of(get<Id>(bits), is_span != 0);
  if (ids.first == 0 && ids.last > largest && width > 0) {
    bits = (bits & ~row<Id>::mask) | put<Id>(value_of(0, largest));
    return true;
  }
  return ids.last <= largest;
}

constexpr bool fit_ids(registers& values, const id_widths& widths) {
  auto& [type, controls, ids] = values;
  if (is_its(type)) {
    return fit<its_ids::device_id>(ids, get<its_controls::filter_did_span>(controls),
                                   widths.device_id) &&
           fit<its_ids::event_id>(ids, get<its_controls::filter_eid_span>(controls),
                                  widths.event_id);
  }
  return fit<irs_ids::id>(ids, get<irs_controls::filter_intid_span>(controls), widths.interrupt) &&
         fit<irs_ids::vm_id>(ids, 0, widths.vm) &&
         fit<irs_controls::iaffid>(controls, 0, widths.processor);
}

/// An ITS ignores the span bit of a 1-bit id.
constexpr bool spans_one_bit(const registers& values, const id_widths& widths) {
  return is_its(values.pmevtyper) &&
         ((widths.device_id == 1 && get<its_controls::filter_did_span>(values.pmevfilt2r) != 0) ||
          (widths.event_id == 1 && get<its_controls::filter_eid_span>(values.pmevfilt2r) != 0));
}

/// Also clears the bits of domains that do not exist, which are reserved.
constexpr status fit_frame(std::uint64_t& type, pmu::value<regs::gic_pmidr0_t> has) {
  constexpr auto id = regs::gic_pmidr0;
  if (has.bits() == 0) {
    return status::locked_out;
  }
  if (is_its(type) ? has[id.its_pmu] == 0 : has[id.irs_pmu] == 0) {
    return is_its(type) ? status::no_its_events : status::no_irs_events;
  }
  const std::uint64_t domains = put<typer::s>(has[id.dom_s]) | put<typer::ns>(has[id.dom_ns]) |
                                put<typer::el3>(has[id.dom_el3]) | put<typer::rl>(has[id.dom_rl]);
  if ((type & domain_bits) != 0 && (domains & ~type) == 0) {
    return status::counts_nowhere;
  }
  type &= domains | ~domain_bits;
  return (type & domain_bits) != 0 && has[id.oace] == 0 ? status::no_domain_filter : status::ok;
}

/// FS means something only with V, and FSPAN only with FS.
constexpr status event_support(const registers& wanted, std::uint64_t type_read) {
  const bool its_event = is_its(wanted.pmevtyper);
  const std::uint64_t filters =
      wanted.pmevfilt2r & ~(its_event ? row<its_controls::itsid>::mask : 0);
  const std::uint64_t spans =
      its_event ? put<its_controls::filter_did_span>() | put<its_controls::filter_eid_span>()
                : put<irs_controls::filter_intid_span>();
  if (get<typer::v>(type_read) == 0 ||
      get<typer::pmevtid>(type_read) != get<typer::pmevtid>(wanted.pmevtyper)) {
    return status::event_not_implemented;
  }
  if (filters != 0 && get<typer::fs>(type_read) == 0) {
    return status::event_not_filterable;
  }
  return (filters & spans) != 0 && get<typer::fspan>(type_read) == 0 ? status::no_range_filter
                                                                     : status::ok;
}

template <class Bus>
status write_and_confirm(Bus at, const registers& values) {
  using first = selecting<0>;
  at.template store<first::type>(values.pmevtyper);
  if (const status cause = event_support(values, at.template load<first::type>());
      cause != status::ok) {
    return cause;
  }
  at.template store<first::controls>(values.pmevfilt2r);
  at.template store<first::ids>(values.pmevfiltr);
  // Reserved bits may read as anything, so only those that were set are compared.
  const bool kept = (values.pmevfilt2r & ~at.template load<first::controls>()) == 0 &&
                    (values.pmevfiltr & ~at.template load<first::ids>()) == 0;
  return kept ? status::ok : status::filter_not_kept;
}

/// The three registers may be read-only while the PMU runs. Old values would then pass for new
/// ones, unless two different events are tried.
template <class Bus>
bool takes_writes(Bus at, std::uint64_t type) {
  const auto event_kept = [&](std::uint64_t written) {
    at.template store<selecting<0>::type>(written);
    return get<typer::pmevtid>(at.template load<selecting<0>::type>());
  };
  const std::uint32_t other = event_kept(type ^ put<typer::pmevtid>(1));
  return event_kept(type) != other;
}

template <class Bus>
status set_up(const pmu::detail::bank<description, Bus>& gic, unsigned number, registers values,
              const id_widths& widths) {
  if constexpr (pmu::detail::is_same<Bus, pmu::mmio_bus>) {
    if (gic.bus().base() % frame_alignment != 0) {
      return status::frame_misaligned;
    }
  }
  if (const status cause = fit_frame(values.pmevtyper, gic.read(regs::gic_pmidr0));
      cause != status::ok) {
    return cause;
  }
  const auto has = gic.read(regs::pmcfgr);
  if (number > has[regs::pmcfgr.n] ||
      (number == fixed_cycle_counter && has[regs::pmcfgr.cc] != 0)) {
    return status::no_such_counter;
  }
  if (!fit_ids(values, widths)) {
    return status::id_too_wide;
  }
  if (spans_one_bit(values, widths)) {
    return status::no_range_filter;
  }
  if (description::in_use(gic, counter_at(number))) {
    return status::counter_in_use;
  }
  const counter_set one{std::uint64_t{1} << number};
  gic.disable(one);
  const auto at = moved_to(pmu::detail::usable_bus<Bus>{gic.bus()}, counter_at(number));
  // The PMU is paused only if no other counter would miss events.
  const bool is_on = gic.read(regs::pmcr.e) != 0;
  const bool pause = is_on && gic.enabled().empty();
  if (pause) {
    gic.modify(regs::pmcr.e(pmu::constant<0>));
  } else if (is_on && !takes_writes(at, values.pmevtyper)) {
    return status::counter_in_use;
  }
  const status cause = write_and_confirm(at, values);
  static_cast<void>(gic.reset(counter_at(number)));
  gic.clear_overflows(one);
  if (pause) {
    gic.modify(regs::pmcr.e(pmu::constant<1>));
  }
  return cause;
}

}  // namespace gic_pmu::detail
