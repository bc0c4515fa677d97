// Times three spellings of one function of a 64-bit input.
#pragma once

#include <benchmark/benchmark.h>

#include <array>
#include <cstdint>
#include <random>
#include <stdexcept>
#include <string>

#include <pmu/benchmark.hpp>
#include <pmu/cores.hpp>

namespace bench {

inline const std::array<std::uint64_t, 1024> inputs = [] {
  std::mt19937_64 random{1};
  std::array<std::uint64_t, 1024> numbers{};
  for (std::uint64_t& number : numbers) {
    number = random();
  }
  return numbers;
}();

/// On an Arm board, each time comes with its instructions and cycles.
inline constexpr auto plan =
    pmu::plan(pmu::pmuv3, pmu::el0, pmu::event::inst_retired, pmu::event::cpu_cycles);

template <class Function>
void add(const std::string& name, Function function) {
  benchmark::RegisterBenchmark(name.c_str(), [function](benchmark::State& state) {
    for (auto _ : pmu::counted(state, plan)) {
      for (const std::uint64_t input : inputs) {
        benchmark::DoNotOptimize(function(input));
      }
    }
  });
}

/// Registers `name`/library, /shifts and /bit_fields, which must give the same results.
template <class Library, class Shifts, class BitFields>
bool compare(const std::string& name, Library library, Shifts shifts, BitFields bit_fields) {
  for (const std::uint64_t input : inputs) {
    const std::uint64_t expected = shifts(input);
    if (library(input) != expected || bit_fields(input) != expected) {
      throw std::logic_error(name + ": the three spellings disagree");
    }
  }
  add(name + "/library", library);
  add(name + "/shifts", shifts);
  add(name + "/bit_fields", bit_fields);
  return true;
}

}  // namespace bench
