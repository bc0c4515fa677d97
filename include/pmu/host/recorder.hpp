// A device that only remembers, for tests of which accesses a driver makes.
#pragma once

#include <cstdint>
#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <pmu/host/bus.hpp>

namespace pmu::host {

/// A load gives what was last stored under that register's name, or preset, or else 0.
class recorder : public device {
 public:
  /// Lines such as "msr PMCR_EL0 0x41", "mrs PMCR_EL0", "str32 PMCR_EL0 0x41" and "barrier".
  using trace = std::vector<std::string>;

  void preset(const std::string& name, std::uint64_t bits) { contents_[name] = bits; }

  /// The accesses since the last call.
  trace take() { return std::exchange(trace_, {}); }

  std::uint64_t load(const location& from) override {
    trace_.push_back(line(from, "ldr", "mrs"));
    return contents_[from.name];
  }

  void store(const location& to, std::uint64_t bits) override {
    std::ostringstream text;
    text << line(to, "str", "msr") << " 0x" << std::hex << std::uppercase << bits;
    trace_.push_back(text.str());
    contents_[to.name] = bits;
  }

  void synchronize() override { trace_.emplace_back("barrier"); }

 private:
  static std::string line(const location& at, const char* memory, const char* system) {
    return (at.memory_mapped ? memory + std::to_string(at.bits) : system) + " " + at.name;
  }

  std::map<std::string, std::uint64_t> contents_;
  trace trace_;
};

}  // namespace pmu::host
