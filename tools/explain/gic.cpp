#include "gic.hpp"

#include <fmt/core.h>

#include <gic_pmu/decode.hpp>

#include "registers.hpp"

namespace pmu::explain {
namespace {

class Description {
 public:
  explicit Description(Answer& answer) : answer_(&answer) {}

  void say(const std::string& key, const std::string& text, const std::string& term) {
    answer_->state(key, text);
    terms_.push_back("gic_pmu::" + term);
  }

  /// `name` is the spelling of an exact id, and takes an "s" for a range.
  void say_ids(const std::string& key, const std::string& name, gic_pmu::id_range ids) {
    if (ids.first == ids.last) {
      say(key, hex(ids.first), fmt::format("{}<{}>", name, hex(ids.first)));
    } else {
      say(key, hex(ids.first) + " to " + hex(ids.last),
          fmt::format("{}s<{}, {}>", name, hex(ids.first), hex(ids.last)));
      has_range_ = true;
    }
  }

  void say_domains(const gic_pmu::decoded& match) {
    const std::pair<bool, const char*> all[] = {{match.secure, "Secure"},
                                                {match.non_secure, "Non-secure"},
                                                {match.el3, "EL3"},
                                                {match.realm, "Realm"}};
    Words names;
    Words terms;
    for (const auto& [counted, name] : all) {
      if (counted) {
        names.emplace_back(name);
        terms.push_back("gic_pmu::" + normal_name(name));
      }
    }
    answer_->facts.push_back({"domains", names, true});
    if (names.size() < std::size(all)) {
      terms_.push_back(terms.size() == 1 ? terms[0] : '(' + joined(terms, " | ") + ')');
    }
  }

  void finish(const char* problem) {
    if (problem == nullptr) {
      answer_->state("cpp", joined(terms_, " & "));
    } else {
      answer_->warnings.emplace_back(problem);
    }
    if (has_range_) {
      answer_->warnings.emplace_back("How a GICv5 encodes a range is inferred, not confirmed.");
    }
  }

 private:
  Answer* answer_;
  Words terms_;
  bool has_range_ = false;
};

constexpr gic_pmu::decoded unfiltered{};

void describe_its(const gic_pmu::decoded& match, Description& words) {
  words.say_ids("its", "its", {match.its, match.its});
  const bool by_event = match.event_ids != unfiltered.event_ids;
  if (by_event || match.device_ids != unfiltered.device_ids) {
    words.say_ids("device_id", "device_id", match.device_ids);
  }
  if (by_event) {
    words.say_ids("event_id", "event_id", match.event_ids);
  }
}

void describe_irs(const gic_pmu::decoded& match, Description& words) {
  if (match.spi != match.lpi) {
    words.say_ids(match.spi ? "spi" : "lpi", match.spi ? "spi" : "lpi", match.interrupts);
  }
  if (match.physical != match.virtual_) {
    words.say("kind", match.physical ? "physical" : "virtual",
              match.physical ? "physical" : "virtual_");
  }
  if (match.vms != unfiltered.vms) {
    words.say_ids("vm", "vm", match.vms);
  }
  if (match.reads != match.writes) {
    words.say("direction", match.reads ? "reads" : "writes", match.reads ? "reads" : "writes");
  }
  if (match.processors != unfiltered.processors) {
    words.say_ids("processor", "from_processor", match.processors);
  }
}

}  // namespace

void explain_gic(const Core& cpu, std::uint64_t type, std::uint64_t filter2, std::uint64_t filter,
                 Answer& answer) {
  const gic_pmu::registers values{type, filter2, filter};
  const gic_pmu::decoded match = gic_pmu::decode(values);
  const std::string view = match.its_event ? "its" : "irs";
  draw(cpu, find_registers("gic_pmevtyper").front(), values.pmevtyper, answer);
  draw(cpu, find_registers("gic_pmevfilt2r_" + view).front(), values.pmevfilt2r, answer);
  draw(cpu, find_registers("gic_pmevfiltr_" + view).front(), values.pmevfiltr, answer);

  Description words(answer);
  words.say("event",
            fmt::format("{} {} event {}", match.impdef ? "implementation-defined" : "architected",
                        upper_case(view), hex(match.event)),
            fmt::format("{}{}_event<{}>", view, match.impdef ? "_impdef" : "", hex(match.event)));
  words.say_domains(match);
  (match.its_event ? describe_its : describe_irs)(match, words);
  words.finish(match.problem);
}

}  // namespace pmu::explain
