// Filters on the Cortex-A53. The expected values are those of the architecture's counting rules.
#include <doctest/doctest.h>

#include <array>
#include <cstdint>

#include <pmu/am62l.hpp>

namespace {

using namespace pmu;

constexpr auto s_el0 = secure & el0;
constexpr auto s_el1 = secure & el1;
constexpr auto ns_el0 = non_secure & el0;
constexpr auto ns_el1 = non_secure & el1;

template <class Filter>
constexpr bool is(std::uint64_t raw, Filter filter) {
  return encode(cortex_a53, filter) == raw && decode(cortex_a53, raw).contexts == filter;
}

static_assert(is(0x0800'0000, everywhere));
static_assert(is(0x0000'0000, ~el2));
static_assert(is(0xD000'0000, ns_el0));
static_assert(is(0xE000'0000, ns_el1));
static_assert(is(0xC800'0000, el2));
static_assert(is(0x9000'0000, s_el0));
static_assert(is(0x6400'0000, s_el1));
static_assert(is(0xC400'0000, el3));
static_assert(is(0x8000'0000, el0));
static_assert(is(0x4400'0000, el1));
static_assert(is(0x4000'0000, el1 | el3));
static_assert(is(0xA000'0000, el0 | ns_el1));
static_assert(is(0xF000'0000, non_secure & ~el2));
static_assert(is(0xF800'0000, non_secure));
static_assert(is(0x3000'0000, secure));
static_assert(is(0xD000'0000, el0 & ~secure));
static_assert(decode(cortex_a53, 0xC000'0000).contexts.empty());

static_assert(encode(cortex_a53, event::l1d_cache_refill, ns_el0) == 0xD000'0003);
static_assert(encode(cortex_a53, event::chain, everywhere) == 0x0800'001E);
static_assert(encode(cortex_a53, raw_event(0xE8_c), el3) == 0xC400'00E8);
static_assert(decode(cortex_a53, 0xA000'0003).event == 3);
static_assert(decode(cortex_a53, 0xA000'0003).contexts.contains(ns_el1));
static_assert(!decode(cortex_a53, 0x0800'0000).contexts.contains(realm));

static_assert((el0 | el1 | el2 | el3) == everywhere);
static_assert((secure | non_secure | realm | root) == everywhere);
static_assert(~(secure | el0) == (~secure & ~el0));
static_assert(secure != non_secure);

using a53_set = decltype(contexts(cortex_a53, el0));

const std::array<a53_set, 6> singles{s_el0, s_el1, ns_el0, ns_el1, el2, el3};

a53_set set_of(unsigned members) {
  a53_set set;
  for (unsigned i = 0; i < singles.size(); ++i) {
    set = (members >> i & 1) != 0 ? set | singles[i] : set;
  }
  return set;
}

unsigned counted_by_the_rules(std::uint64_t raw) {
  const auto bit = [raw](int position) { return (raw >> position & 1) != 0; };
  const bool p = bit(31);
  const bool u = bit(30);
  const std::array<bool, 6> counts{!u, !p, bit(28) == u, bit(29) == p, bit(27), bit(26) == p};
  unsigned members = 0;
  for (unsigned i = 0; i < counts.size(); ++i) {
    members |= counts[i] ? 1U << i : 0;
  }
  return members;
}

}  // namespace

TEST_CASE("every set of the six contexts counts in exactly those, and sets no reserved bit") {
  for (unsigned members = 0; members < 64; ++members) {
    CHECK(counted_by_the_rules(set_of(members).bits()) == members);
    CHECK((set_of(members).bits() & 0x03FF'FFFF) == 0);
  }
}

TEST_CASE("every raw value decodes by the rules, whatever its reserved bits hold") {
  for (std::uint32_t top = 0; top < 64; ++top) {
    const std::uint32_t raw = top << 26 | 0x03FF'FFFF;
    CHECK(decode(cortex_a53, raw).contexts == set_of(counted_by_the_rules(raw)));
  }
}

TEST_CASE("run-time sets obey the algebra of sets") {
  for (unsigned a = 0; a < 64; ++a) {
    REQUIRE(~set_of(a) == set_of(~a & 63));
    for (unsigned b = 1; b < 64; ++b) {
      REQUIRE((set_of(a) & set_of(b)) == set_of(a & b));
      REQUIRE(set_of(a).contains(set_of(b)) == ((a & b) == b));
    }
  }
}
