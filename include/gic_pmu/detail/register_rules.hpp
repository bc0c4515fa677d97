// What the register descriptions forbid in a counter's three values.
#pragma once

#include <cstdint>

#include <gic_pmu/detail/refusal.hpp>
#include <gic_pmu/regs.hpp>

namespace gic_pmu::detail {

inline constexpr std::uint64_t domain_bits =
    put<typer::s>() | put<typer::ns>() | put<typer::el3>() | put<typer::rl>();

template <class Register>
inline constexpr pmu::detail::register_masks masks = pmu::detail::masks<typename Register::Layout>;

constexpr bool is_its(std::uint64_t type) {
  return get<typer::pmevtype>(type) >= number_of(typer::pmevtype.its);
}

/// Whether `field` is set although the bit that it needs is not.
constexpr bool lacks(std::uint32_t field, std::uint32_t needed) {
  return field != 0 && needed == 0;
}

constexpr fault type_fault(std::uint64_t bits) {
  return first_of(fault_if((bits & ~masks<typer>.readable) != 0, fault::reserved_bits),
                  fault_if((bits & ~masks<typer>.writable) != 0, fault::read_only_bits),
                  fault_if(get<typer::pmevtype>(bits) > number_of(typer::pmevtype.its_impdef),
                           fault::reserved_class),
                  fault_if((bits & domain_bits) == domain_bits, fault::no_domain));
}

constexpr fault its_controls_fault(std::uint64_t bits) {
  using c = its_controls;
  return first_of(fault_if((bits & ~masks<c>.writable) != 0, fault::reserved_bits),
                  fault_if(lacks(get<c::filter_eid>(bits), get<c::filter_did>(bits)),
                           fault::event_id_without_device),
                  fault_if(lacks(get<c::filter_did_span>(bits), get<c::filter_did>(bits)) ||
                               lacks(get<c::filter_eid_span>(bits), get<c::filter_eid>(bits)),
                           fault::span_without_filter));
}

constexpr fault irs_controls_fault(std::uint64_t bits) {
  using c = irs_controls;
  const std::uint32_t kind = get<c::filter_virt>(bits);
  return first_of(
      fault_if((bits & ~masks<c>.writable) != 0, fault::reserved_bits),
      fault_if(get<c::filter_vm_id>(bits) != 0 && kind != number_of(c::filter_virt.virtual_only),
               fault::vm_not_virtual),
      fault_if(kind > number_of(c::filter_virt.physical_only) ||
                   get<c::filter_rw>(bits) > number_of(c::filter_rw.writes),
               fault::reserved_choice),
      fault_if(lacks(get<c::filter_intid_span>(bits), get<c::filter_intid>(bits)),
               fault::span_without_filter),
      fault_if(lacks(get<c::iaffid>(bits), get<c::filter_src_pe>(bits)),
               fault::value_without_filter));
}

template <const auto& Id>
constexpr fault id_fault(std::uint64_t ids, std::uint32_t enabled, std::uint32_t is_span) {
  return first_of(
      fault_if(lacks(get<Id>(ids), enabled), fault::value_without_filter),
      fault_if(is_span != 0 && get<Id>(ids) == row<Id>::largest, fault::range_of_all_ones));
}

constexpr fault its_ids_fault(std::uint64_t controls, std::uint64_t ids) {
  using c = its_controls;
  return first_of(fault_if((ids & ~masks<its_ids>.writable) != 0, fault::reserved_bits),
                  id_fault<its_ids::device_id>(ids, get<c::filter_did>(controls),
                                               get<c::filter_did_span>(controls)),
                  id_fault<its_ids::event_id>(ids, get<c::filter_eid>(controls),
                                              get<c::filter_eid_span>(controls)));
}

constexpr bool is_interrupt_type(std::uint32_t type) {
  return type == number_of(irs_ids::type.lpi) || type == number_of(irs_ids::type.spi);
}

constexpr fault irs_ids_fault(std::uint64_t controls, std::uint64_t ids) {
  using c = irs_controls;
  const std::uint32_t by_interrupt = get<c::filter_intid>(controls);
  return first_of(fault_if((ids & ~masks<irs_ids>.writable) != 0, fault::reserved_bits),
                  fault_if(by_interrupt != 0 && !is_interrupt_type(get<irs_ids::type>(ids)),
                           fault::reserved_type),
                  id_fault<irs_ids::type>(ids, by_interrupt, 0),
                  id_fault<irs_ids::id>(ids, by_interrupt, get<c::filter_intid_span>(controls)),
                  id_fault<irs_ids::vm_id>(ids, get<c::filter_vm_id>(controls), 0));
}

constexpr fault registers_fault(const registers& values) {
  const auto [type, controls, ids] = values;
  return is_its(type) ? first_of(type_fault(type), its_controls_fault(controls),
                                 its_ids_fault(controls, ids))
                      : first_of(type_fault(type), irs_controls_fault(controls),
                                 irs_ids_fault(controls, ids));
}

constexpr fault no_rule(std::uint64_t) { return fault::none; }

constexpr fault interrupt_type_fault(std::uint64_t ids) {
  const bool named = get<irs_ids::type>(ids) != 0 || get<irs_ids::id>(ids) != 0;
  return fault_if(named && !is_interrupt_type(get<irs_ids::type>(ids)), fault::reserved_type);
}

template <class Register>
inline constexpr auto write_rule = no_rule;
template <unsigned N>
inline constexpr auto write_rule<regs::gic_pmevtyper_t<N>> = type_fault;
template <unsigned N>
inline constexpr auto write_rule<regs::gic_pmevfilt2r_its_t<N>> = its_controls_fault;
template <unsigned N>
inline constexpr auto write_rule<regs::gic_pmevfilt2r_irs_t<N>> = irs_controls_fault;
template <unsigned N>
inline constexpr auto write_rule<regs::gic_pmevfiltr_irs_t<N>> = interrupt_type_fault;

/// A constant write of raw fields is held to the rules that concern its own register.
struct checked_block {
  using Registers = regs::Block;

  template <pmu::detail::operation Op, class Fields>
  using Refusal = refusal<Op == pmu::detail::operation::write &&
                                  (Fields::marks & pmu::detail::mark::varies) == 0
                              ? write_rule<typename Fields::target>(Fields::fixed)
                              : fault::none>;
};

}  // namespace gic_pmu::detail
