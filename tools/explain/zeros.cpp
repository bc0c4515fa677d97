#include "zeros.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <pmu/cpu/detail/implemented.hpp>
#include <pmu/cpu/detail/slots.hpp>

#include "contexts.hpp"
#include "state.hpp"

namespace pmu::explain {
namespace {

namespace context = detail::context;
namespace feature_bit = detail::feature_bit;
using detail::cycle_slot;
using detail::instruction_slot;
using pmcr = regs::pmcr_el0_t;
using el2 = regs::mdcr_el2_t;
using el3 = regs::mdcr_el3_t;

class CounterCheck {
 public:
  CounterCheck(const Dump& dump, unsigned slot)
      : dump_(&dump), slot_(slot), is_kept_((dump.kept() >> slot & 1) != 0) {}

  Diagnosis run() {
    const bool is_cycle = slot_ == cycle_slot;
    std::string type_name = is_cycle ? "PMCCFILTR_EL0" : "PMICFILTR_EL0";
    result_.counter = is_cycle ? "cycle" : "instruction";
    if (slot_ < cycle_slot) {
      type_name = fmt::format("PMEVTYPER{}_EL0", slot_);
      result_.counter = std::to_string(slot_);
    }
    check_enables();
    const Value type = dump_->type_of(type_name, slot_);
    const bool has_type = slot_ < cycle_slot || dump_->has(feature_bit::v2);
    unsigned counted = detail::contexts_of(dump_->cpu.profile);
    if (has_type && need(type, type_name)) {
      counted = counted_by(dump_->cpu, *type);
      if (counted == 0) {
        stop("counts_nowhere", "its filter excludes every context.");
      }
      if (slot_ < cycle_slot) {
        check_event(*type);
      }
    }
    check_prohibitions(counted);
    check_freeze();
    return result_;
  }

 private:
  bool need(const Value& value, const std::string& name) {
    Words& missing = result_.missing;
    if (!value && std::count(missing.begin(), missing.end(), name) == 0) {
      missing.push_back(name);
    }
    return value.has_value();
  }
  void stop(const char* name, const std::string& text) { result_.stops.push_back({name, text}); }
  void limit(const char* name, const std::string& text) { result_.limits.push_back({name, text}); }

  void check_enables() {
    const Dump& dump = *dump_;
    const std::uint64_t visible = dump.field<pmcr::n>(dump.control);
    const bool is_hidden = slot_ < cycle_slot && visible != 0 && slot_ >= visible;
    if (dump.has(feature_bit::el2) && (slot_ < cycle_slot || dump.has(feature_bit::p1))) {
      need(dump.hypervisor, "MDCR_EL2");
    }
    if (is_kept_) {
      const std::string cause =
          fmt::format("EL2 keeps it, since MDCR_EL2.HPMN is {}", dump.split());
      if (dump.field<el2::hpme>(dump.hypervisor) == 0) {
        stop("pmu_disabled", cause + ", and MDCR_EL2.HPME is 0.");
      } else {
        limit("kept_by_hypervisor", cause + ", so a guest cannot reach it.");
      }
    } else if (is_hidden) {
      stop("kept_by_hypervisor",
           fmt::format("PMCR_EL0.N is {}, so either EL2 keeps it or it does not exist.", visible));
    } else if (need(dump.control, "PMCR_EL0") && dump.field<pmcr::e>(dump.control) == 0) {
      stop("pmu_disabled", "the global enable, PMCR_EL0.E, is 0.");
    }
    const Value enables = dump.find("PMCNTENSET_EL0", "PMCNTENCLR_EL0");
    if (need(enables, "PMCNTENSET_EL0") && (*enables >> slot_ & 1) == 0) {
      stop("counter_disabled", "its bit in PMCNTENSET_EL0 is 0.");
    }
  }

  /// The dump's own PMCEID outranks the list of the core's events. No PMUv3 has a PMCEID0 of 0, and
  /// a 32-bit view lacks the upper halves, so neither of those is believed.
  void check_presence(std::uint64_t event) {
    const Core& cpu = dump_->cpu;
    const bool is_covered = !cpu.is_armv7() && detail::is_covered_by_pmceid(event);
    const bool is_first = (event & detail::events_a_register) == 0;
    const bool is_upper = event >= detail::first_upper_event;
    const std::string name = is_first ? "PMCEID0_EL0" : "PMCEID1_EL0";
    const Value ids = dump_->find(name);
    const std::uint64_t half = ids.value_or(0) >> (is_upper ? detail::events_a_register : 0);
    const std::string title = event_title(cpu, event);
    if (is_covered && ids && (half != 0 || (!is_first && !is_upper))) {
      if ((half >> (event % detail::events_a_register) & 1) == 0) {
        stop("event_not_implemented", fmt::format("{} shows that the core lacks {}.", name, title));
      }
    } else if (cpu.is_named() && !implements(cpu, event)) {
      stop("event_not_implemented", fmt::format("the {} does not implement {}.", cpu.title, title));
    } else if (!cpu.is_named() && is_covered) {
      need({}, name);
    } else if (!cpu.is_named()) {
      limit("cannot_tell_event", fmt::format("only some cores have {}; see --core.", title));
    }
  }

  void check_event(std::uint64_t type) {
    using fields = detail::type_register;
    const std::uint64_t event = type & detail::largest_event(dump_->cpu.profile);
    check_presence(event);
    const bool chains = event == detail::chain_number && !dump_->cpu.is_armv7();
    if (chains && slot_ % 2 == 0) {
      stop("chain_on_even_counter", "CHAIN counts only on an odd counter.");
    } else if (chains) {
      limit("chain", fmt::format("it counts only the overflows of counter {}.", slot_ - 1));
    } else if (event == detail::number_of_event<event::sw_incr>) {
      limit("software_increment", "its event is SW_INCR, so it counts only writes to PMSWINC_EL0.");
    }
    if (dump_->field<fields::tc>(type) != 0 || dump_->field<fields::th>(type) != 0) {
      limit("threshold", "it counts only the cycles that meet its threshold.");
    }
  }

  struct Ban {
    unsigned contexts;
    const char* name;
    std::string cause;
  };

  /// Those that stop events, and with PMCR_EL0.DP the cycle counter too.
  [[nodiscard]] std::vector<Ban> event_bans() const {
    const Dump& dump = *dump_;
    std::vector<Ban> bans;
    const bool allows_secure = dump.field<el3::spme>(dump.monitor) != 0;
    // Before Armv8.2, Secure non-invasive debug overrides SPME.
    const bool may_be_overridden = !dump.has(feature_bit::p1);
    const Value debug = dump.find("PMAUTHSTATUS");
    const bool is_overridden =
        may_be_overridden && dump.field<regs::pmauthstatus_t::snid>(debug) == 3;
    if (dump.field<el3::mpmx>(dump.monitor) != 0) {
      if (!allows_secure || !is_kept_) {
        bans.push_back({context::level(3), secure_ban, "MDCR_EL3.MPMX is 1"});
      }
    } else if (dump.monitor && !allows_secure && !is_overridden) {
      bans.push_back({context::secure | context::root, secure_ban,
                      may_be_overridden && !debug
                          ? "MDCR_EL3.SPME is 0, unless Secure debug is enabled"
                          : "MDCR_EL3.SPME is 0"});
    }
    if (dump.field<el2::hpmd>(dump.hypervisor) != 0 && !is_kept_) {
      bans.push_back({context::level(2), hypervisor_ban, "MDCR_EL2.HPMD is 1"});
    }
    return bans;
  }

  std::vector<Ban> cycle_bans() {
    const Dump& dump = *dump_;
    std::vector<Ban> bans = obeys_events() ? event_bans() : std::vector<Ban>{};
    for (Ban& ban : bans) {
      ban.cause.insert(0, "PMCR_EL0.DP is 1 and ");
    }
    if (dump.field<el3::sccd>(dump.monitor) != 0) {
      bans.push_back({context::secure | context::root, secure_ban, "MDCR_EL3.SCCD is 1"});
    }
    if (dump.field<el3::mccd>(dump.monitor) != 0) {
      bans.push_back({context::level(3), secure_ban, "MDCR_EL3.MCCD is 1"});
    }
    if (dump.field<el2::hccd>(dump.hypervisor) != 0) {
      bans.push_back({context::level(2), hypervisor_ban, "MDCR_EL2.HCCD is 1"});
    }
    return bans;
  }

  [[nodiscard]] bool obeys_events() const {
    return slot_ != cycle_slot || dump_->field<pmcr::dp>(dump_->control) != 0;
  }

  void check_prohibitions(unsigned counted) {
    const bool can_be_banned = obeys_events() || !dump_->control || dump_->has(feature_bit::p5);
    if ((counted & (context::secure | context::root)) != 0 && can_be_banned &&
        !dump_->cpu.is_armv7()) {
      need(dump_->monitor, "MDCR_EL3");
    }
    const std::vector<Ban> bans = slot_ == cycle_slot ? cycle_bans() : event_bans();
    unsigned left = counted;
    for (const Ban& ban : bans) {
      left &= ~ban.contexts;
    }
    for (const Ban& ban : bans) {
      if ((ban.contexts & counted) != 0) {
        (left == 0 ? result_.stops : result_.limits)
            .push_back({ban.name,
                        fmt::format("counting in {} is prohibited, since {}.",
                                    in_words(context_titles(ban.contexts & counted)), ban.cause)});
      }
    }
  }

  void check_freeze() {
    const Dump& dump = *dump_;
    const bool freezes = is_kept_ ? dump.field<el2::hpmfzo>(dump.hypervisor) != 0
                                  : dump.field<pmcr::fzo>(dump.control) != 0 && obeys_events();
    const Value flags = dump.find("PMOVSSET_EL0", "PMOVSCLR_EL0");
    const std::uint64_t group = is_kept_ ? dump.kept() : ~dump.kept() & ~detail::cycle_counter_bit;
    if (freezes && need(flags, "PMOVSSET_EL0") && (*flags & group) != 0) {
      stop("frozen",
           fmt::format("an overflow flag is set, and {} freezes it until that is cleared.",
                       is_kept_ ? "MDCR_EL2.HPMFZO" : "PMCR_EL0.FZO"));
    }
  }

  static constexpr const char* secure_ban = "secure_counting_prohibited";
  static constexpr const char* hypervisor_ban = "hypervisor_counting_prohibited";

  const Dump* dump_;
  unsigned slot_;
  bool is_kept_;
  Diagnosis result_;
};

/// What a register would have told, by the start of its name.
constexpr std::pair<const char*, const char*> uses[] = {
    {"PMCR", "whether the global enable is on"},
    {"PMCNTENSET", "which counters are enabled"},
    {"PMEVTYPER", "the event or the filter"},
    {"PMCCFILTR", "the cycle counter's filter"},
    {"PMICFILTR", "the instruction counter's filter"},
    {"PMCEID", "whether the core has the event"},
    {"PMOVSSET", "whether an overflow has frozen the counters"},
    {"MDCR_EL2", "whether EL2 keeps or stops counters"},
    {"MDCR_EL3", "whether Secure counting is prohibited"},
};

/// Once a counter is known to be stopped, its own missing type is not worth a mention.
void say_what_is_missing(Answer& answer) {
  for (const auto& [start, use] : uses) {
    Words names;
    for (const Diagnosis& one : answer.diagnoses) {
      for (const std::string& name : one.missing) {
        const bool matters = one.stops.empty() || !starts_with(name, "PMEVTYPER");
        if (matters && starts_with(name, start) &&
            std::count(names.begin(), names.end(), name) == 0) {
          names.push_back(name);
        }
      }
    }
    if (!names.empty()) {
      answer.cannot_tell.push_back(
          fmt::format("Without {}, the dump does not show {}.", in_words(names), use));
    }
  }
}

}  // namespace

void diagnose(const Core& cpu, const Values& values, Answer& answer) {
  const Dump dump(cpu, values);
  for (unsigned slot = 0; slot <= instruction_slot; ++slot) {
    if (slot < dump.counters() || slot == cycle_slot ||
        (slot == instruction_slot && dump.has(feature_bit::icntr))) {
      answer.diagnoses.push_back(CounterCheck(dump, slot).run());
    }
  }
  say_what_is_missing(answer);
  if (dump.find("PMXEVTYPER_EL0") && !dump.find("PMSELR_EL0")) {
    answer.cannot_tell.emplace_back(
        "Without PMSELR_EL0, the dump does not show which counter PMXEVTYPER_EL0 belongs to.");
  }
  if (cpu.is_armv7()) {
    answer.cannot_tell.emplace_back(
        "The dump does not show whether the core's debug signals prohibit counting.");
  }
  if (dump.hypervisor && !dump.has_valid_split()) {
    answer.warnings.push_back(fmt::format(
        "MDCR_EL2.HPMN is {}, which is invalid here. The verdicts assume that EL2 keeps no counter.",
        dump.split()));
  }
}

}  // namespace pmu::explain
