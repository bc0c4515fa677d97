// From the three registers' values to what they match.
#pragma once

#include <cstdint>

#include <gic_pmu/detail/register_rules.hpp>
#include <gic_pmu/range.hpp>

namespace gic_pmu {

/// A filter that is off gives the whole range of its id, or both of its alternatives.
struct decoded {
  const char* problem = nullptr;  ///< The first rule that the values break, as a sentence.

  bool its_event = false;
  bool impdef = false;
  std::uint32_t event = 0;
  bool secure = true;
  bool non_secure = true;
  bool el3 = true;
  bool realm = true;

  // For an ITS event.
  std::uint32_t its = 0;
  id_range device_ids{0, detail::row<detail::its_ids::device_id>::largest};
  id_range event_ids{0, detail::row<detail::its_ids::event_id>::largest};

  // For an IRS event.
  bool spi = true;
  bool lpi = true;
  id_range interrupts{0, detail::row<detail::irs_ids::id>::largest};
  bool physical = true;
  bool virtual_ = true;
  id_range vms{0, detail::row<detail::irs_ids::vm_id>::largest};
  bool reads = true;
  bool writes = true;
  id_range processors{0, detail::row<detail::irs_controls::iaffid>::largest};
};

namespace detail {

constexpr const char* sentence(fault cause) {
  switch (cause) {
    case fault::reserved_bits: return "A reserved bit is set.";
    case fault::reserved_class: return "PMEVTYPE is reserved.";
    case fault::no_domain: return "Every domain is excluded.";
    case fault::event_id_without_device: return "FILTER_EID does nothing without FILTER_DID.";
    case fault::span_without_filter: return "A span bit is set without its filter.";
    case fault::vm_not_virtual:
      return "FILTER_VM_ID does nothing unless only virtual interrupts are counted.";
    case fault::reserved_choice: return "FILTER_VIRT or FILTER_RW has a reserved value.";
    case fault::reserved_type: return "TYPE is neither LPI nor SPI.";
    case fault::value_without_filter: return "An id is set, but its filter is off.";
    case fault::range_of_all_ones: return "A range is all ones, whose meaning is unknown.";
    default: return nullptr;
  }
}

constexpr void decode_its(std::uint64_t controls, std::uint64_t ids, decoded& result) {
  using c = its_controls;
  result.its = get<c::itsid>(controls);
  if (get<c::filter_did>(controls) == 0) {
    return;
  }
  result.device_ids =
      range_of(get<its_ids::device_id>(ids), get<c::filter_did_span>(controls) != 0);
  if (get<c::filter_eid>(controls) != 0) {
    result.event_ids =
        range_of(get<its_ids::event_id>(ids), get<c::filter_eid_span>(controls) != 0);
  }
}

constexpr void decode_irs(std::uint64_t controls, std::uint64_t ids, decoded& result) {
  using c = irs_controls;
  if (get<c::filter_intid>(controls) != 0) {
    result.spi = get<irs_ids::type>(ids) == number_of(irs_ids::type.spi);
    result.lpi = get<irs_ids::type>(ids) == number_of(irs_ids::type.lpi);
    result.interrupts = range_of(get<irs_ids::id>(ids), get<c::filter_intid_span>(controls) != 0);
  }
  result.physical = get<c::filter_virt>(controls) != number_of(c::filter_virt.virtual_only);
  result.virtual_ = get<c::filter_virt>(controls) != number_of(c::filter_virt.physical_only);
  if (!result.physical && get<c::filter_vm_id>(controls) != 0) {
    result.vms = range_of(get<irs_ids::vm_id>(ids), false);
  }
  result.reads = get<c::filter_rw>(controls) != number_of(c::filter_rw.writes);
  result.writes = get<c::filter_rw>(controls) != number_of(c::filter_rw.reads);
  if (get<c::filter_src_pe>(controls) != 0) {
    result.processors = range_of(get<c::iaffid>(controls), false);
  }
}

}  // namespace detail

/// On hardware that has every filter. V, FS and FSPAN may be set, as in a value that was read.
[[nodiscard]] constexpr decoded decode(registers values) {
  using namespace detail;
  values.pmevtyper &= masks<typer>.writable | ~masks<typer>.readable;
  const std::uint64_t type = values.pmevtyper;
  const std::uint32_t kind = get<typer::pmevtype>(type);
  decoded result;
  result.problem = sentence(registers_fault(values));
  result.its_event = is_its(type);
  result.impdef = kind == number_of(typer::pmevtype.its_impdef) ||
                  kind == number_of(typer::pmevtype.irs_impdef);
  result.event = get<typer::pmevtid>(type);
  result.secure = get<typer::s>(type) == 0;
  result.non_secure = get<typer::ns>(type) == 0;
  result.el3 = get<typer::el3>(type) == 0;
  result.realm = get<typer::rl>(type) == 0;
  if (result.its_event) {
    decode_its(values.pmevfilt2r, values.pmevfiltr, result);
  } else {
    decode_irs(values.pmevfilt2r, values.pmevfiltr, result);
  }
  return result;
}

}  // namespace gic_pmu
