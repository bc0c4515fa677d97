// A model with raw access to its registers.
#pragma once

#include <doctest/doctest.h>

#include <cstdint>
#include <string>

#include <pmu/cores.hpp>
#include <pmu/host/model.hpp>

namespace model_test {

using namespace pmu::regs;
namespace event = pmu::event;
namespace feature = pmu::feature;
using pmu::el0, pmu::el1, pmu::el2, pmu::el3, pmu::non_secure, pmu::realm, pmu::secure;

inline constexpr auto newest = pmu::pmuv3.with(feature::sel2, feature::rme, feature::th2,
                                               feature::icntr, feature::ss, feature::hpmn0);

inline constexpr std::uint64_t all = ~std::uint64_t{0};
inline constexpr std::uint64_t cycle_bit = 1ULL << 31;
inline constexpr std::uint64_t instruction_bit = 1ULL << 32;
inline constexpr std::uint64_t everywhere = 0x08000000;
inline constexpr std::uint64_t loads = everywhere | 0x06;
inline constexpr std::uint64_t stores = everywhere | 0x07;

class rig : public pmu::host::model {
 public:
  using model::model;

  template <class Register>
  std::uint64_t mrs(Register) {
    return sysreg(el3).load<typename Register::Layout>();
  }
  template <class Register>
  void msr(Register, std::uint64_t bits) {
    sysreg(el3).store<typename Register::Layout>(bits);
  }
  template <class Register>
  std::uint64_t ldr(Register) {
    return mmio().load<typename Register::Layout>();
  }
  template <class Register>
  void str(Register, std::uint32_t bits) {
    mmio().store<typename Register::Layout>(bits);
  }

  /// Leaves the core at EL3.
  void govern(std::uint64_t monitor, std::uint64_t hypervisor = 6) {
    enter(el3);
    msr(mdcr_el3, monitor);
    msr(mdcr_el2, hypervisor);
  }

  void start(std::uint64_t control = 1) {
    msr(pmcntenset_el0, all);
    msr(pmcr_el0, control);
  }

  /// "ok", "EL2" for a trap to that level, or "undefined".
  template <class Register>
  std::string reading(Register which) {
    return outcome([&] { mrs(which); });
  }
  template <class Register>
  std::string writing(Register which) {
    return outcome([&] { msr(which, 0); });
  }

 private:
  template <class Access>
  static std::string outcome(Access access) {
    try {
      access();
      return "ok";
    } catch (const pmu::host::trap& refused) {
      return refused.undefined ? "undefined" : "EL" + std::to_string(refused.level);
    }
  }
};

}  // namespace model_test
