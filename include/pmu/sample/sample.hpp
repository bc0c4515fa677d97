// What a sampler notes at each interrupt.
#pragma once

#include <cstdint>

#include <pmu/sample/backtrace.hpp>

namespace pmu {

struct sample {
  std::uint64_t address = 0;   ///< What the handler was given: usually ELR_ELx.
  std::uint32_t periods = 0;   ///< More than 1 if it was very late, or the sampler backed off.
  std::uint32_t period = 0;    ///< The events in each of those, on average.
  const char* task = nullptr;  ///< What the handler was given.
  std::uint32_t code = 0;   ///< A checksum of the code around `address`, or 0 if it was not read.
  std::uint32_t core : 24;  ///< MPIDR's Aff2, Aff1 and Aff0.
  bool late : 1;            ///< The period ended earlier, as when interrupts were masked.
};

template <unsigned Depth>
struct traced_sample : sample {
  stack_trace<Depth> trace;
};

namespace detail {

template <unsigned Depth>
struct sample_with {
  using type = traced_sample<Depth>;
};
template <>
struct sample_with<0> {
  using type = sample;
};

}  // namespace detail
}  // namespace pmu
