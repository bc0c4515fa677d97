// One part of a selection, as plain data, so that the compiler and run time share its rules.
#pragma once

#include <cstddef>
#include <cstdint>

#include <gic_pmu/detail/register_rules.hpp>
#include <gic_pmu/range.hpp>

namespace gic_pmu::detail {

enum class topic {
  event,
  domains,
  its,
  device,
  event_id,
  interrupt,
  vm,
  processor,
  virtuality,
  direction
};

struct term {
  topic about;
  std::uint64_t first;
  std::uint64_t last;
  std::uint64_t
      choice;  ///< An event's class, an interrupt's type, a two-bit choice, or domain bits.
};

struct id_rule {
  std::uint64_t largest;
  fault too_wide;
  bool has_ranges;
};

constexpr id_rule rule_for(topic about) {
  switch (about) {
    case topic::event: return {row<typer::pmevtid>::largest, fault::event_too_wide, true};
    case topic::device: return {row<its_ids::device_id>::largest, fault::device_id_too_wide, true};
    case topic::event_id: return {row<its_ids::event_id>::largest, fault::id_too_wide, true};
    case topic::interrupt: return {row<irs_ids::id>::largest, fault::interrupt_too_wide, true};
    case topic::its: return {row<its_controls::itsid>::largest, fault::id_too_wide, false};
    case topic::vm: return {row<irs_ids::vm_id>::largest, fault::id_too_wide, false};
    case topic::processor: return {row<irs_controls::iaffid>::largest, fault::id_too_wide, false};
    default: return {0, fault::none, true};
  }
}

constexpr fault fault_in(const term& part) {
  const id_rule rule = rule_for(part.about);
  return first_of(fault_if(!rule.has_ranges && part.first != part.last, fault::no_range_form),
                  fault_if((part.first | part.last) > rule.largest, rule.too_wide),
                  fault_if(!is_one_range(part.first, part.last), fault::not_one_range));
}

constexpr registers bits_of(const term& part) {
  using its = its_controls;
  using irs = irs_controls;
  const std::uint64_t id = value_of(part.first, part.last);
  const std::uint64_t span = part.first != part.last ? 1 : 0;
  switch (part.about) {
    case topic::event: return {put<typer::pmevtype>(part.choice) | put<typer::pmevtid>(id), 0, 0};
    case topic::domains: return {domain_bits & ~part.choice, 0, 0};
    case topic::its: return {0, put<its::itsid>(id), 0};
    case topic::device:
      return {0, put<its::filter_did>() | put<its::filter_did_span>(span),
              put<its_ids::device_id>(id)};
    case topic::event_id:
      return {0, put<its::filter_eid>() | put<its::filter_eid_span>(span),
              put<its_ids::event_id>(id)};
    case topic::interrupt:
      return {0, put<irs::filter_intid>() | put<irs::filter_intid_span>(span),
              put<irs_ids::type>(part.choice) | put<irs_ids::id>(id)};
    case topic::vm:
      return {0,
              put<irs::filter_vm_id>() |
                  put<irs::filter_virt>(number_of(irs::filter_virt.virtual_only)),
              put<irs_ids::vm_id>(id)};
    case topic::processor: return {0, put<irs::filter_src_pe>() | put<irs::iaffid>(id), 0};
    case topic::virtuality: return {0, put<irs::filter_virt>(part.choice), 0};
    case topic::direction: return {0, put<irs::filter_rw>(part.choice), 0};
  }
  return {};
}

constexpr fault clash(const term& a, const term& b) {
  if (a.about != b.about || a.about == topic::domains) {
    return fault::none;
  }
  if (a.about == topic::virtuality || a.about == topic::direction) {
    return fault_if(a.choice != b.choice, fault::contradiction);
  }
  return a.about == topic::event ? fault::two_events : fault::named_twice;
}

/// The two views share their bits, so a filter of the wrong one would be another valid filter.
constexpr fault view_fault(const term& part, bool its_event) {
  if (part.about == topic::event || part.about == topic::domains) {
    return fault::none;
  }
  const bool its_filter =
      part.about == topic::its || part.about == topic::device || part.about == topic::event_id;
  return its_event ? fault_if(!its_filter, fault::irs_filter_on_its_event)
                   : fault_if(its_filter, fault::its_filter_on_irs_event);
}

struct verdict {
  registers values;
  fault cause;
};

template <std::size_t Count>
constexpr verdict judge(const term (&parts)[Count]) {
  verdict result{{}, fault::none};
  bool has_event = false;
  for (const term& part : parts) {
    result = {result.values | bits_of(part), first_of(result.cause, fault_in(part))};
    has_event = has_event || part.about == topic::event;
    for (const term* earlier = parts; earlier != &part; ++earlier) {
      result.cause = first_of(result.cause, clash(*earlier, part));
    }
  }
  result.cause = first_of(result.cause, fault_if(!has_event, fault::no_event));
  for (const term& part : parts) {
    result.cause = first_of(result.cause, view_fault(part, is_its(result.values.pmevtyper)));
  }
  return {result.values, first_of(result.cause, registers_fault(result.values))};
}

}  // namespace gic_pmu::detail
