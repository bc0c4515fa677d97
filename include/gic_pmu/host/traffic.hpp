// What a test tells the model: the hardware that it stands for, and what happens there.
#pragma once

#include <cstdint>
#include <map>

namespace gic_pmu::host {

enum class domain { secure, non_secure, el3, realm };
enum class interrupt_type { lpi, spi };

struct its_traffic {
  std::uint32_t event = 0;
  std::uint32_t device_id = 0;
  std::uint32_t event_id = 0;
  std::uint32_t its = 0;
  domain in = domain::non_secure;
  bool impdef = false;
};

struct irs_traffic {
  std::uint32_t event = 0;
  interrupt_type type = interrupt_type::spi;
  std::uint32_t id = 0;
  bool is_virtual = false;
  std::uint32_t vm = 0;
  bool is_write = false;
  std::uint32_t processor = 0;
  domain in = domain::non_secure;
  bool impdef = false;
};

/// What V, FS and FSPAN say of an event.
enum class support { absent, unfiltered, exact, ranges };

/// The defaults have everything.
struct hardware {
  unsigned counters = 64;
  unsigned counter_bits = 64;
  unsigned interrupt_bits = 24;
  bool its = true;
  bool irs = true;
  bool domain_filter = true;
  bool realm = true;
  bool locked_out = false;
  /// By number, in every class; those not listed have `ranges`.
  std::map<std::uint32_t, support> events;
  /// The registers of a selection drop writes while PMCR.E is set. Whether any GIC does is unknown.
  bool read_only_while_running = false;
};

}  // namespace gic_pmu::host
