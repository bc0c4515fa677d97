// A GICv5 PMU in software. It shares only the register descriptions with the rest of the library.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include <gic_pmu/host/traffic.hpp>
#include <gic_pmu/regs.hpp>
#include <pmu/host/bus.hpp>

namespace gic_pmu::host {

/// What is UNKNOWN at reset starts as all ones, less PMCR.E. An access to no register throws.
class model : public pmu::host::device {
 public:
  explicit model(hardware chip = {}) : chip_{std::move(chip)} {
    counters_.assign(chip_.counters,
                     {pmu::detail::ones(chip_.counter_bits), writable_type(), all, all});
    enabled_ = interrupts_ = overflows_ = existing();
  }

  void deliver(const its_traffic& traffic) { count(traffic, kinds.its, kinds.its_impdef); }
  void deliver(const irs_traffic& traffic) { count(traffic, kinds.irs, kinds.irs_impdef); }

  /// The level of the overflow interrupt.
  [[nodiscard]] bool interrupt() const { return running_ && (overflows_ & interrupts_) != 0; }

  std::uint64_t load(const pmu::host::location& from) override {
    if (chip_.locked_out) {
      return 0;
    }
    if (const counter* one = element<regs::gic_pmevtyper_t>(from)) {
      const support level = support_for(*one);
      return one->type | detail::put<typer::v>(level >= support::unfiltered) |
             detail::put<typer::fs>(level >= support::exact) |
             detail::put<typer::fspan>(level == support::ranges);
    }
    if (const counter* one = element<regs::gic_pmevfilt2r_its_t>(from)) {
      return controls_in_effect(*one);
    }
    if (const counter* one = element<regs::gic_pmevfiltr_its_t>(from)) {
      return ids_in_effect(*one);
    }
    if (const counter* one = element<regs::pmevcntr_t>(from)) {
      return one->count;
    }
    if (is<regs::gic_pmidr0_t>(from)) {
      return identity();
    }
    if (is<regs::pmcfgr_t>(from)) {
      return detail::put<regs::pmcfgr_t::n>(chip_.counters - 1) |
             detail::put<regs::pmcfgr_t::size>(chip_.counter_bits - 1);
    }
    return is<regs::pmcr_t>(from) ? detail::put<regs::pmcr_t::e>(running_) : flags_at(from);
  }

  void store(const pmu::host::location& to, std::uint64_t bits) override {
    const bool selects = element<regs::gic_pmevtyper_t>(to) != nullptr ||
                         element<regs::gic_pmevfilt2r_its_t>(to) != nullptr ||
                         element<regs::gic_pmevfiltr_its_t>(to) != nullptr;
    if (chip_.locked_out || (selects && running_ && chip_.read_only_while_running)) {
      return;
    }
    if (counter* typed = element<regs::gic_pmevtyper_t>(to)) {
      typed->type = bits & writable_type();
    } else if (counter* controlled = element<regs::gic_pmevfilt2r_its_t>(to)) {
      controlled->controls = bits;
    } else if (counter* matched = element<regs::gic_pmevfiltr_its_t>(to)) {
      matched->ids = bits;
    } else if (counter* counted = element<regs::pmevcntr_t>(to)) {
      counted->count = bits & pmu::detail::ones(chip_.counter_bits);
    } else if (is<regs::pmcr_t>(to)) {
      running_ = detail::get<regs::pmcr_t::e>(bits) != 0;
      for (counter& one : counters_) {
        one.count = detail::get<regs::pmcr_t::p>(bits) != 0 ? 0 : one.count;
      }
    } else if (is<regs::pmcntenset_t, regs::pmintenset_t, regs::pmovsset_t>(to)) {
      flags_at(to) |= bits & existing();
    } else if (is<regs::pmcntenclr_t, regs::pmintenclr_t, regs::pmovsclr_t>(to)) {
      flags_at(to) &= ~bits;
    } else {
      flags_at(to) = bits & existing();
    }
  }

  void synchronize() override {}

 private:
  using typer = detail::typer;
  using its = detail::its_controls;
  using irs = detail::irs_controls;

  static constexpr auto kinds = typer::pmevtype;
  static constexpr std::uint64_t all = ~std::uint64_t{0};

  struct counter {
    std::uint64_t count;
    std::uint64_t type;
    std::uint64_t controls;
    std::uint64_t ids;
  };

  template <class... Registers>
  static bool is(const pmu::host::location& at) {
    return ((at.address == Registers::Layout::memory.offset) || ...);
  }

  template <template <unsigned> class Array>
  counter* element(const pmu::host::location& at) {
    const std::uint64_t index =
        (at.address - Array<0>::Layout::memory.offset) / sizeof(std::uint64_t);
    return index < chip_.counters ? &counters_.at(index) : nullptr;
  }

  std::uint64_t& flags_at(const pmu::host::location& at) {
    if (is<regs::pmcntenset_t, regs::pmcnten_t, regs::pmcntenclr_t>(at)) {
      return enabled_;
    }
    if (is<regs::pmintenset_t, regs::pminten_t, regs::pmintenclr_t>(at)) {
      return interrupts_;
    }
    if (is<regs::pmovsset_t, regs::pmovs_t, regs::pmovsclr_t>(at)) {
      return overflows_;
    }
    throw std::out_of_range{"The model has no such access to " + at.name + "."};
  }

  [[nodiscard]] std::uint64_t existing() const { return pmu::detail::ones(chip_.counters); }

  [[nodiscard]] std::uint64_t identity() const {
    using detail::put;
    using id = regs::gic_pmidr0_t;
    return put<id::irs_pmu>(chip_.irs) | put<id::its_pmu>(chip_.its) |
           put<id::oace>(chip_.domain_filter) | put<id::dom_s>() | put<id::dom_ns>() |
           put<id::dom_el3>() | put<id::dom_rl>(chip_.realm);
  }

  [[nodiscard]] std::uint64_t writable_type() const {
    using detail::put;
    const std::uint64_t domains =
        put<typer::s>() | put<typer::ns>() | put<typer::el3>() | put<typer::rl>(chip_.realm);
    return put<typer::pmevtid>(all) | put<typer::pmevtype>(all) |
           (chip_.domain_filter ? domains : 0);
  }

  static bool has_its_view(const counter& one) {
    const std::uint32_t kind = detail::get<typer::pmevtype>(one.type);
    return kind == number_of(kinds.its) || kind == number_of(kinds.its_impdef);
  }

  [[nodiscard]] support support_for(const counter& one) const {
    const bool reserved = detail::get<typer::pmevtype>(one.type) > number_of(kinds.its_impdef);
    if (reserved || !(has_its_view(one) ? chip_.its : chip_.irs)) {
      return support::absent;
    }
    const auto listed = chip_.events.find(detail::get<typer::pmevtid>(one.type));
    return listed == chip_.events.end() ? support::ranges : listed->second;
  }

  /// A control that the event lacks reads as 0 and does nothing.
  [[nodiscard]] std::uint64_t controls_in_effect(const counter& one) const {
    using detail::put;
    const bool its_view = has_its_view(one);
    if (support_for(one) < support::exact) {
      return its_view ? one.controls & put<its::itsid>(all) : 0;
    }
    const std::uint64_t spans = its_view ? put<its::filter_did_span>() | put<its::filter_eid_span>()
                                         : put<irs::filter_intid_span>();
    return support_for(one) == support::ranges ? one.controls : one.controls & ~spans;
  }

  [[nodiscard]] std::uint64_t ids_in_effect(const counter& one) const {
    const std::uint64_t absent =
        detail::put<detail::irs_ids::id>(~pmu::detail::ones(chip_.interrupt_bits));
    return has_its_view(one) ? one.ids : one.ids & ~absent;
  }

  /// A span skips bits up to and including the value's lowest 0.
  static bool same_id(std::uint64_t value, std::uint32_t is_span, std::uint64_t id) {
    for (bool skipping = is_span != 0; skipping; value >>= 1, id >>= 1) {
      skipping = (value & 1) != 0;
    }
    return value == id;
  }

  static bool passes(const its_traffic& traffic, std::uint64_t controls, std::uint64_t ids) {
    using detail::get;
    const bool by_device = get<its::filter_did>(controls) != 0;
    const bool by_event = by_device && get<its::filter_eid>(controls) != 0;
    return get<its::itsid>(controls) == traffic.its &&
           (!by_device || same_id(get<detail::its_ids::device_id>(ids),
                                  get<its::filter_did_span>(controls), traffic.device_id)) &&
           (!by_event || same_id(get<detail::its_ids::event_id>(ids),
                                 get<its::filter_eid_span>(controls), traffic.event_id));
  }

  static bool passes(const irs_traffic& traffic, std::uint64_t controls, std::uint64_t ids) {
    using detail::get;
    using id = detail::irs_ids;
    const auto type =
        traffic.type == interrupt_type::spi ? number_of(id::type.spi) : number_of(id::type.lpi);
    const auto unwanted_kind = traffic.is_virtual ? number_of(irs::filter_virt.physical_only)
                                                  : number_of(irs::filter_virt.virtual_only);
    const auto unwanted_direction =
        traffic.is_write ? number_of(irs::filter_rw.reads) : number_of(irs::filter_rw.writes);
    const bool by_vm = get<irs::filter_vm_id>(controls) != 0 &&
                       get<irs::filter_virt>(controls) == number_of(irs::filter_virt.virtual_only);
    const bool is_that_interrupt =
        get<id::type>(ids) == type &&
        same_id(get<id::id>(ids), get<irs::filter_intid_span>(controls), traffic.id);
    return get<irs::filter_virt>(controls) != unwanted_kind &&
           get<irs::filter_rw>(controls) != unwanted_direction &&
           (!by_vm || get<id::vm_id>(ids) == traffic.vm) &&
           (get<irs::filter_intid>(controls) == 0 || is_that_interrupt) &&
           (get<irs::filter_src_pe>(controls) == 0 ||
            get<irs::iaffid>(controls) == traffic.processor);
  }

  template <class Traffic, class Architected, class Impdef>
  void count(const Traffic& traffic, Architected architected, Impdef impdef) {
    using detail::put;
    const std::uint64_t kind = traffic.impdef ? number_of(impdef) : number_of(architected);
    const std::array excluders{put<typer::s>(), put<typer::ns>(), put<typer::el3>(),
                               put<typer::rl>()};
    for (unsigned n = 0; running_ && n < chip_.counters; ++n) {
      counter& one = counters_.at(n);
      const bool selected = detail::get<typer::pmevtype>(one.type) == kind &&
                            detail::get<typer::pmevtid>(one.type) == traffic.event &&
                            support_for(one) != support::absent &&
                            (one.type & excluders.at(static_cast<unsigned>(traffic.in))) == 0;
      if ((enabled_ >> n & 1) != 0 && selected &&
          passes(traffic, controls_in_effect(one), ids_in_effect(one))) {
        one.count = (one.count + 1) & pmu::detail::ones(chip_.counter_bits);
        overflows_ |= one.count == 0 ? std::uint64_t{1} << n : 0;
      }
    }
  }

  hardware chip_;
  std::vector<counter> counters_;
  std::uint64_t enabled_ = 0;
  std::uint64_t interrupts_ = 0;
  std::uint64_t overflows_ = 0;
  bool running_ = false;
};

}  // namespace gic_pmu::host
