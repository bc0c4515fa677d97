// What is left at run time, on PMEVTYPER: encoding, decoding, and accesses to plain memory.
#include <cstdint>
#include <cstring>

#include <pmu/am62l.hpp>

#include "compare.hpp"

namespace {

using namespace pmu::literals;
using pmu::truncated;
using std::uint32_t;
using std::uint64_t;

constexpr auto type = pmu::regs::pmevtyper_el0<2>;

struct type_bits {
  uint32_t evtcount : 10, reserved : 16, m : 1, nsh : 1, nsu : 1, nsk : 1, u : 1, p : 1;
};

template <class To, class From>
To same_bits(From from) {
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}

constexpr uint32_t low(uint64_t input) { return static_cast<uint32_t>(input); }

// Every spelling goes through one pointer that the compiler cannot see through.
uint32_t storage[1024];
uint32_t* const block = [] {
  uint32_t* hidden = storage;
  benchmark::DoNotOptimize(hidden);
  return hidden;
}();

volatile uint32_t& word() { return block[0x408 / 4]; }

// As with the library, no ordinary access moves across one of these.
uint32_t load(const volatile uint32_t& from = word()) {
  benchmark::ClobberMemory();
  const uint32_t bits = from;
  benchmark::ClobberMemory();
  return bits;
}

void store(uint32_t bits, volatile uint32_t& to = word()) {
  benchmark::ClobberMemory();
  to = bits;
  benchmark::ClobberMemory();
}

auto external() { return pmu::unit{pmu::cortex_a53, pmu::mmio(block)}; }

const bool encode = bench::compare(
    "encode",
    [](uint64_t n) {
      return pmu::value_of(type.evtcount(truncated(n)), type.nsh(truncated(n >> 32)), type.p(1_c))
          .bits();
    },
    [](uint64_t n) { return (n & 0x3FF) | (n >> 32 & 1) << 27 | 0x80000000; },
    [](uint64_t n) {
      return same_bits<uint32_t>(type_bits{low(n) & 0x3FF, 0, 0, low(n >> 32) & 1, 0, 0, 0, 1});
    });

const bool decode = bench::compare(
    "decode",
    [](uint64_t n) {
      const pmu::value contents{type, n};
      return contents[type.evtcount] + contents[type.nsh] + contents[type.u];
    },
    [](uint64_t n) { return low(n & 0x3FF) + low(n >> 27 & 1) + low(n >> 30 & 1); },
    [](uint64_t n) {
      const auto fields = same_bits<type_bits>(low(n));
      return uint32_t{fields.evtcount} + fields.nsh + fields.u;
    });

const bool write_and_read = bench::compare(
    "write_and_read",
    [](uint64_t n) {
      external().configure(pmu::counter<2>, pmu::raw_event(truncated(n)),
                           pmu::non_secure & pmu::el0);
      return external().read(type).bits();
    },
    [](uint64_t n) {
      store(0xD0000000 | (low(n) & 0x3FF));
      return load();
    },
    [](uint64_t n) {
      store(same_bits<uint32_t>(type_bits{low(n) & 0x3FF, 0, 0, 0, 1, 0, 1, 1}));
      return load();
    });

const bool modify = bench::compare(
    "modify",
    [](uint64_t n) {
      external().modify(type.evtcount(truncated(n)));
      return external().read(type.evtcount);
    },
    [](uint64_t n) {
      volatile uint32_t& at = word();
      store((load(at) & ~0x3FFU) | (low(n) & 0x3FF), at);
      return load() & 0x3FF;
    },
    [](uint64_t n) {
      volatile uint32_t& at = word();
      auto fields = same_bits<type_bits>(load(at));
      fields.evtcount = low(n) & 0x3FF;
      store(same_bits<uint32_t>(fields), at);
      return uint32_t{same_bits<type_bits>(load()).evtcount};
    });

}  // namespace
