#include <pmu/am62l.hpp>

std::uint32_t probe_read(std::uint64_t address);
void probe_write(std::uint64_t address, std::uint32_t bits);

struct probe_bus {
  static constexpr pmu::route path{true, 0};  // Memory-mapped; else false and the exception level.
  std::uint64_t base;

  template <class Layout>
  std::uint32_t load() const { return probe_read(base + Layout::memory.offset); }
  template <class Layout>
  void store(std::uint32_t bits) const { probe_write(base + Layout::memory.offset, bits); }
  template <class Layout, std::uint64_t Bits>
  void store() const { store<Layout>(static_cast<std::uint32_t>(Bits)); }
  void synchronize() const {}

  /// For a run-time index: the bus on which element 0 of an array is element `index`.
  template <std::uint64_t Stride>
  probe_bus element(unsigned index) const { return {base + index * Stride}; }
};

pmu::status watch_core0(unsigned index) {
  const pmu::unit target{pmu::cortex_a53, probe_bus{0x9003'0000}};  // As JTAG sees it (derived).
  return target.configure(pmu::counter_at(index), pmu::event::inst_retired, pmu::non_secure);
}
