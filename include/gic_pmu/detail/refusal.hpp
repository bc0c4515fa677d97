// Every wrong set-up, with the sentence that the compiler prints for it.
#pragma once

#include <pmu/register/refusal.hpp>

namespace gic_pmu::detail {

using pmu::detail::avoids;
using pmu::detail::fault_if;
using pmu::detail::first_of;

enum class fault {
  none,
  no_such_counter,
  not_a_counter,
  frame_misaligned,
  not_memory_mapped,
  not_a_selection,
  no_event,
  two_events,
  named_twice,
  contradiction,
  reserved_class,
  event_too_wide,
  read_only_bits,
  reserved_bits,
  its_filter_on_irs_event,
  irs_filter_on_its_event,
  event_id_without_device,
  span_without_filter,
  vm_not_virtual,
  reserved_choice,
  reserved_type,
  value_without_filter,
  device_id_too_wide,
  interrupt_too_wide,
  id_too_wide,
  no_range_form,
  not_one_range,
  range_of_all_ones,
  no_domain,
  width_unknown,
  period_of_zero,
  run_time_encode,
};

template <fault F>
struct refusal {
  static constexpr bool none = F == fault::none;

  static void explain() {
    // clang-format off
    static_assert(avoids(F, fault::no_such_counter), "The GICv5 PMU has at most 64 counters, numbered from 0.");
    static_assert(avoids(F, fault::not_a_counter), "Name counters as gic_pmu::counter<n> or gic_pmu::counter_at(i).");
    static_assert(avoids(F, fault::frame_misaligned), "The frame's address must be a multiple of 64 KiB.");
    static_assert(avoids(F, fault::not_memory_mapped), "The GICv5 PMU is memory-mapped, so it needs pmu::mmio.");
    static_assert(avoids(F, fault::not_a_selection), "Say what to count as gic_pmu::its_event<n> or gic_pmu::irs_event<n>, joined to filters with &.");
    static_assert(avoids(F, fault::no_event), "A filter needs an event: add gic_pmu::its_event<n> or gic_pmu::irs_event<n>.");
    static_assert(avoids(F, fault::two_events), "A counter counts only one event.");
    static_assert(avoids(F, fault::named_twice), "A filter is given twice, and a counter has only one of each kind.");
    static_assert(avoids(F, fault::contradiction), "Nothing is both physical and virtual, or both a read and a write, so name one or neither.");
    static_assert(avoids(F, fault::reserved_class), "PMEVTYPE above 3 is reserved.");
    static_assert(avoids(F, fault::event_too_wide), "An event number has at most 12 bits.");
    static_assert(avoids(F, fault::read_only_bits), "V, FS and FSPAN report on the event, and cannot be written.");
    static_assert(avoids(F, fault::reserved_bits), "A reserved bit is set.");
    static_assert(avoids(F, fault::its_filter_on_irs_event), "An IRS event cannot be filtered by ITS, DeviceID or EventID.");
    static_assert(avoids(F, fault::irs_filter_on_its_event), "An ITS event cannot be filtered by interrupt, VM, processor, direction, or as physical or virtual.");
    static_assert(avoids(F, fault::event_id_without_device), "An EventID filter works only together with a DeviceID filter.");
    static_assert(avoids(F, fault::span_without_filter), "A span bit works only with its filter's enable bit.");
    static_assert(avoids(F, fault::vm_not_virtual), "A VM filter works only on virtual interrupts.");
    static_assert(avoids(F, fault::reserved_choice), "FILTER_VIRT and FILTER_RW cannot be 0b11.");
    static_assert(avoids(F, fault::reserved_type), "An interrupt filter's TYPE must be LPI or SPI.");
    static_assert(avoids(F, fault::value_without_filter), "An id is given without the bit that enables its filter, so the hardware would ignore it.");
    static_assert(avoids(F, fault::device_id_too_wide), "A DeviceID has at most 32 bits.");
    static_assert(avoids(F, fault::interrupt_too_wide), "An interrupt number has at most 24 bits.");
    static_assert(avoids(F, fault::id_too_wide), "An EventID, VM id, ITS id or processor id has at most 16 bits.");
    static_assert(avoids(F, fault::no_range_form), "A VM, an ITS or a processor is matched exactly, and has no range.");
    static_assert(avoids(F, fault::not_one_range), "A range must be one aligned power of two: gic_pmu::split gives the ranges that make up any other.");
    static_assert(avoids(F, fault::range_of_all_ones), "A range value of all ones has no known meaning.");
    static_assert(avoids(F, fault::no_domain), "Every domain is excluded, so nothing would be counted.");
    static_assert(avoids(F, fault::width_unknown), "Only PMCFGR knows a counter's width, so give a constant or pmu::truncated(x).");
    static_assert(avoids(F, fault::period_of_zero), "A counter can overflow after at least one event.");
    static_assert(avoids(F, fault::run_time_encode), "Run-time ids may break a rule, so call encode(selection, values) and check its status.");
    // clang-format on
  }
};

}  // namespace gic_pmu::detail
