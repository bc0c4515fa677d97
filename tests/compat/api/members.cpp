// The public members of the public types of 1.0. A using-declaration names a member of any kind.
#include <type_traits>

#include <gic_pmu/gic_pmu.hpp>
#include <gic_pmu/host/model.hpp>
#include <pmu/access.hpp>
#include <pmu/am62l.hpp>
#include <pmu/chain.hpp>
#include <pmu/cores.hpp>
#include <pmu/diagnose.hpp>
#include <pmu/external.hpp>
#include <pmu/host/model.hpp>
#include <pmu/host/recorder.hpp>
#include <pmu/measure.hpp>
#include <pmu/probe.hpp>
#include <pmu/register/describe.hpp>
#include <pmu/register/walk.hpp>
#include <pmu/sampler.hpp>
#include <pmu/save.hpp>
#include <pmu/total.hpp>

#include "../generated_cpp/generated/chip.hpp"

constexpr pmu::unit cpu{pmu::cortex_a53, pmu::mmio(0x1000)};
constexpr auto planned = pmu::plan(pmu::cortex_a53, pmu::everywhere, pmu::event::inst_retired);
using core = std::remove_const_t<decltype(pmu::cortex_a53)>;
using plan = std::remove_const_t<decltype(planned)>;

namespace of_pmu_describe_field_facts {
using type = pmu::describe::field_facts;
struct members : type {
  using type::name, type::lsb, type::width, type::traits, type::needs, type::least, type::most;
};
}

namespace of_pmu_describe_field_traits {
using type = pmu::describe::field_traits;
struct members : type {
  using type::read_only, type::write_only, type::read_write, type::one_acts, type::zero_acts,
      type::system_only, type::per_element, type::any_write_acts, type::read_acts,
      type::named_values_only, type::write_as_read;
};
}

namespace of_pmu_describe_memory_view {
using type = pmu::describe::memory_view;
struct members : type {
  using type::offset, type::bits;
};
}

namespace of_pmu_describe_system_view {
using type = pmu::describe::system_view;
struct members : type {
  using type::op0, type::op1, type::crn, type::crm, type::op2, type::lowest_reader,
      type::lowest_writer;
};
}

namespace of_pmu_describe_reset_value {
using type = pmu::describe::reset_value;
struct members : type {
  using type::bits, type::known;
};
}

namespace of_pmu_route {
using type = pmu::route;
struct members : type {
  using type::memory_mapped, type::level;
};
}

namespace of_pmu_constant_t {
using type = pmu::constant_t<1>;
struct members : type {
  using type::value;
};
}

namespace of_pmu_truncated_t {
using type = pmu::truncated_t<unsigned>;
struct members : type {
  using type::value;
};
}

namespace of_pmu_checked_t {
using type = pmu::checked_t<unsigned>;
struct members : type {
  using type::value;
};
}

namespace of_pmu_mmio_bus {
using type = pmu::mmio_bus;
struct members : type {
  using type::path, type::base, type::load, type::store, type::synchronize, type::element;
};
}

namespace of_pmu_fixed_mmio {
using type = pmu::fixed_mmio<0x1000>;
struct members : type {
  using type::path, type::load, type::store, type::synchronize, type::element;
};
}

namespace of_pmu_value {
using type = pmu::value<pmu::regs::pmcr_el0_t>;
struct members : type {
  using type::word, type::bits, type::operator[], type::with, type::matches;
};
}

namespace of_pmu_peripheral {
using type = std::remove_const_t<decltype(chip::timer)>;
struct members : type {
  using type::on, type::bus, type::read, type::write, type::modify, type::synchronize;
};
}

namespace of_gic_pmu_registers {
using type = gic_pmu::registers;
struct members : type {
  using type::pmevtyper, type::pmevfilt2r, type::pmevfiltr;
};
}

namespace of_pmu_counter_index {
using type = pmu::counter_index<unsigned>;
struct members : type {
  using type::value;
};
}

namespace of_pmu_period_t {
using type = std::remove_const_t<decltype(pmu::overflow_after(1U))>;
struct members : type {
  using type::events;
};
}

namespace of_gic_pmu_counter_set {
using type = gic_pmu::counter_set;
struct members : type {
  using type::bits, type::empty, type::contains;
};
}

namespace of_gic_pmu_id_range {
using type = gic_pmu::id_range;
struct members : type {
  using type::first, type::last, type::contains, type::fits_one_counter;
};
}

namespace of_gic_pmu_split {
using type = gic_pmu::split;
struct members : type {
  using type::size, type::operator[], type::begin, type::end;
};
}

namespace of_gic_pmu_unit {
using type = gic_pmu::unit<pmu::mmio_bus>;
struct members : type {
  using type::on, type::configure, type::read, type::preload, type::reset, type::enable,
      type::disable, type::clear_overflows, type::enable_interrupts, type::disable_interrupts,
      type::enabled, type::overflows, type::enabled_interrupts, type::start, type::stop,
      type::reset_all;
};
}

namespace of_gic_pmu_id_widths {
using type = gic_pmu::id_widths;
struct members : type {
  using type::device_id, type::event_id, type::interrupt, type::vm, type::processor;
};
}

namespace of_gic_pmu_decoded {
using type = gic_pmu::decoded;
struct members : type {
  using type::problem, type::its_event, type::impdef, type::event, type::secure, type::non_secure,
      type::el3, type::realm, type::its, type::device_ids, type::event_ids, type::spi, type::lpi,
      type::interrupts, type::physical, type::virtual_, type::vms, type::reads, type::writes,
      type::processors;
};
}

namespace of_gic_pmu_host_its_traffic {
using type = gic_pmu::host::its_traffic;
struct members : type {
  using type::event, type::device_id, type::event_id, type::its, type::in, type::impdef;
};
}

namespace of_gic_pmu_host_irs_traffic {
using type = gic_pmu::host::irs_traffic;
struct members : type {
  using type::event, type::type, type::id, type::is_virtual, type::vm, type::is_write,
      type::processor, type::in, type::impdef;
};
}

namespace of_gic_pmu_host_hardware {
using type = gic_pmu::host::hardware;
struct members : type {
  using type::counters, type::counter_bits, type::interrupt_bits, type::its, type::irs,
      type::domain_filter, type::realm, type::locked_out, type::events;
};
}

namespace of_pmu_host_location {
using type = pmu::host::location;
struct members : type {
  using type::memory_mapped, type::address, type::bits, type::name;
};
}

namespace of_pmu_host_device {
using type = pmu::host::device;
struct members : type {
  using type::load, type::store, type::synchronize, type::sysreg, type::mmio;
};
}

namespace of_pmu_host_bus {
using type = pmu::host::bus<true, 0>;
struct members : type {
  using type::path, type::load, type::store, type::synchronize, type::element;
};
}

namespace of_gic_pmu_host_model {
using type = gic_pmu::host::model;
struct members : type {
  using type::deliver, type::interrupt, type::load, type::store, type::synchronize;
};
}

namespace of_pmu_core {
using type = core;
struct members : type {
  using type::counters, type::has, type::with, type::without, type::with_counters;
};
}

namespace of_pmu_counter_set {
using type = pmu::counter_set<core>;
struct members : type {
  using type::bits, type::empty, type::contains;
};
}

namespace of_pmu_context_set {
using type = pmu::context_set<core>;
struct members : type {
  using type::bits, type::empty, type::contains;
};
}

namespace of_pmu_raw_event_t {
using type = pmu::raw_event_t<unsigned>;
struct members : type {
  using type::number;
};
}

namespace of_pmu_decoded {
using type = pmu::decoded<core>;
struct members : type {
  using type::contexts, type::event;
};
}

namespace of_pmu_unit {
using type = std::remove_const_t<decltype(cpu)>;
struct members : type {
  using type::on, type::configure, type::read, type::preload, type::reset, type::enable,
      type::disable, type::enabled, type::overflows, type::clear_overflows, type::enable_interrupts,
      type::disable_interrupts, type::enabled_interrupts, type::increment, type::start, type::stop,
      type::reset_all, type::freeze_on_overflow;
};
}

namespace of_pmu_sysreg_bus {
using type = pmu::sysreg_bus<1>;
struct members : type {
  using type::path;
};
}

namespace of_pmu_host_any_event {
using type = pmu::host::any_event;
struct members : type {
  using type::number;
};
}

namespace of_pmu_host_occurrences {
using type = pmu::host::occurrences;
struct members : type {
  using type::event, type::increment;
};
}

namespace of_pmu_host_model {
using type = pmu::host::model;
struct members : type {
  using type::enter, type::inject, type::cycle, type::before_each_access, type::interrupt,
      type::debug, type::set_powered, type::set_double_lock, type::set_affinity,
      type::set_snapshot_delay, type::set_implemented, type::load, type::store, type::synchronize;
};
}

namespace of_pmu_host_recorder {
using type = pmu::host::recorder;
struct members : type {
  using type::trace, type::preset, type::take, type::load, type::store, type::synchronize;
};
}

namespace of_pmu_event_count {
using type = pmu::event_count;
struct members : type {
  using type::value, type::valid, type::exact, type::has;
};
}

namespace of_pmu_metric_value {
using type = pmu::metric_value;
struct members : type {
  using type::millionths, type::valid, type::exact, type::has;
};
}

namespace of_pmu_spread {
using type = pmu::spread<pmu::event_count>;
struct members : type {
  using type::minimum, type::median, type::maximum;
};
}

namespace of_pmu_results {
using type = pmu::results<plan>;
struct members : type {
  using type::outcome, type::operator[], type::overhead;
};
}

namespace of_pmu_summary {
using type = pmu::summary<plan>;
struct members : type {
  using type::begin, type::end, type::outcome, type::operator[];
};
}

namespace of_pmu_id_registers {
using type = pmu::id_registers;
struct members : type {
  using type::midr_el1, type::id_aa64dfr0_el1, type::id_aa64dfr1_el1, type::id_aa64pfr0_el1,
      type::pmcr_el0, type::pmmir_el1;
};
}

namespace of_pmu_probe_result {
using type = pmu::probe_result;
struct members : type {
  using type::verdict, type::feature, type::ids, type::has, type::counters, type::threshold_bits;
};
}

namespace of_pmu_sample {
using type = pmu::sample;
struct members : type {
  using type::address, type::periods;
};
}

namespace of_pmu_sampler {
using type = pmu::sampler<pmu::counter_t<0>, 4>;
struct members : type {
  using type::start, type::stop, type::handle_interrupt, type::take, type::dropped;
};
}

namespace of_pmu_saved_counters {
using type = pmu::saved_counters<core>;
struct members : type {
  using type::room, type::held, type::enabled, type::interrupts, type::overflows, type::types,
      type::counts;
};
}

namespace of_pmu_saved_pmu {
using type = pmu::saved_pmu<core>;
struct members : type {
  using type::counters, type::pmcr_el0, type::pmselr_el0, type::pmuserenr_el0, type::pmuacr_el1,
      type::pmecr_el1, type::mdcr_el2, type::mdcr_el3, type::level;
};
}

namespace of_pmu_total {
using type = pmu::total<pmu::counter_t<0>>;
struct members : type {
  using type::start, type::stop, type::handle_interrupt, type::read;
};
}

namespace of_plan {
using type = plan;
struct members : type {
  using type::results, type::passes, type::pmcntenset, type::pmccfiltr, type::pmevtyper,
      type::pass_of, type::items;
};
}
