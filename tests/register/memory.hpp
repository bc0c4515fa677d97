// Plain memory in the place of a peripheral of tests/generated_cpp/chip.svd.
#pragma once

#include <array>
#include <cstdint>
#include <random>

#include "../generated_cpp/generated/chip.hpp"

struct memory {
  alignas(8) std::array<std::uint32_t, 128> words{};

  std::uint32_t& at(unsigned offset) { return words.at(offset / 4); }

  void scramble(std::mt19937& random) {
    for (std::uint32_t& word : words) {
      word = static_cast<std::uint32_t>(random());
    }
  }

  template <class Peripheral>
  auto as(Peripheral peripheral) {
    return peripheral.on(pmu::mmio(words.data()));
  }
};
