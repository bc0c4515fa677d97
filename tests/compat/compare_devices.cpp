// Each name that release 1.0 generated (in `before`) means the same when generated afresh (in
// `now`). NAMES is the device's list. Features and cores are matched by name, not by their bits.
#include <type_traits>

#include BEFORE_HEADER
#include NOW_HEADER
#ifdef CATALOG
#include BEFORE_CATALOG
#include NOW_CATALOG
#endif

#include "same.hpp"

namespace before = BEFORE;
namespace now = NOW;

#ifdef CATALOG
template <class Table>
constexpr auto find(const Table& table, std::string_view name) {
  for (const auto& row : table) {
    if (name == row.name) {
      return row;
    }
  }
  throw "The name is gone.";
}

template <class Table, class NewTable>
constexpr bool same_set(const Table& table, std::uint64_t a, const NewTable& fresh,
                        std::uint64_t b) {
  for (const auto& row : table) {
    if (((a & row.bit) != 0) != ((b & find(fresh, row.name).bit) != 0)) {
      return false;
    }
  }
  return true;
}

constexpr bool same_features(std::uint64_t a, std::uint64_t b) {
  return (a == 0 && b == 0) || same_set(before::features, a, now::features, b);
}

constexpr bool same_feature(const char* name, std::uint64_t bit) {
  const auto a = find(before::features, name);
  const auto b = find(now::features, name);
  return b.bit == bit && std::string_view{a.title} == b.title &&
         same_features(a.implies, b.implies);
}

template <class A, class B>
constexpr bool same_core(A a, B b, std::uint64_t bit) {
  return std::string_view{a.name} == b.name && b.bit == bit && a.part == b.part &&
         a.counters == b.counters && same_features(a.features, b.features);
}

template <template <auto...> class Id, auto First, auto... Rest>
constexpr std::uint64_t first_argument(Id<First, Rest...>) {
  return First;
}

constexpr bool same_event(const char* name, std::uint64_t number) {
  const auto a = find(before::events, name);
  const auto b = find(now::events, name);
  return a.number == number && b.number == number && std::string_view{a.summary} == b.summary &&
         same_set(before::cores, a.cores, now::cores, b.cores) &&
         !(a.cores & before::core_bit::common) == !(b.cores & now::core_bit::common) &&
         !(a.cores & before::core_bit::recommended) == !(b.cores & now::core_bit::recommended);
}
#else
constexpr bool same_features(std::uint64_t a, std::uint64_t b) { return a == b; }
#endif

template <class A, class B>
constexpr bool same_rules(A, B) {
  using a = typename A::Layout;
  using b = typename B::Layout;
  constexpr unsigned traits_of_1_0 = 0x3FF;
  for (const auto& x : a::fields) {
    bool kept = false;
    for (const auto& y : b::fields) {
      kept = kept || (x.lsb == y.lsb && x.width == y.width && std::string_view{x.name} == y.name &&
                      x.traits == (y.traits & traits_of_1_0) && x.least == y.least &&
                      x.most == y.most && same_features(x.needs, y.needs));
    }
    if (!kept) {
      return false;
    }
  }
  return a::reset.bits == b::reset.bits && a::reset.known == b::reset.known &&
         a::system.lowest_reader == b::system.lowest_reader &&
         a::system.lowest_writer == b::system.lowest_writer && same_features(a::needs, b::needs);
}

template <class Block, std::uint64_t Base>
constexpr std::uint64_t base_of(pmu::peripheral<Block, pmu::fixed_mmio<Base>>) {
  return Base;
}

template <class... A, class... B>
constexpr bool same_list(pmu::describe::list<A...>, pmu::describe::list<B...>) {
  return (same_place(A{}, B{}) && ...);
}

#define PERIPHERAL(p) static_assert(base_of(before::p) == base_of(now::p));
#define SHARED(a, b) static_assert(std::is_same_v<now::a::All, now::b::All>);
#define ALL(p) static_assert(same_list(before::p::All{}, now::p::All{}));
#define IRQ(i) static_assert(before::irq::i == now::irq::i);
#define REGISTER(r) static_assert(same_place(before::r, now::r) && same_rules(before::r, now::r));
#define TYPE(r, t) static_assert(std::is_same_v<decltype(now::r), const now::t>);
#define FIELD(r, f) static_assert(same_bits(before::r, before::r.f, now::r, now::r.f));
#define VALUE(v) static_assert(pmu::number_of(before::v) == pmu::number_of(now::v));
#define FEATURE(f)                                       \
  static_assert(same_feature(#f, now::feature_bit::f) && \
                first_argument(now::feature::f) == now::feature_bit::f);
#define CORE(c) static_assert(same_core(before::core::c, now::core::c, now::core_bit::c));
#define EVENT(e) static_assert(same_event(#e, first_argument(now::event::e)));
#include NAMES
