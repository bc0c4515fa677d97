#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "rig.hpp"

namespace {

using namespace pmu;
using words = std::vector<std::uintptr_t>;

std::uintptr_t address_in(const words& stack, std::size_t index) {
  return reinterpret_cast<std::uintptr_t>(stack.data()) + (index * sizeof(std::uintptr_t));
}

stack_bounds bounds_of(const words& stack) { return {stack.data(), stack.data() + stack.size()}; }

template <unsigned Depth>
stack_trace<Depth> walked(std::uintptr_t frame, stack_bounds bounds) {
  stack_trace<Depth> trace;
  detail::walk_frames({0, 0, frame}, bounds, trace);
  return trace;
}

template <unsigned Depth>
words returns_of(const stack_trace<Depth>& trace) {
  return {trace.returns, trace.returns + trace.size};
}

TEST_CASE("a trace says how it ended") {
  words stack(6);
  stack = {address_in(stack, 2), 11, address_in(stack, 4), 22, 0, 33};
  const auto first = address_in(stack, 0);
  CHECK(returns_of(walked<3>(first, bounds_of(stack))) == words{11, 22, 33});
  CHECK(walked<3>(first, bounds_of(stack)).ended == trace_end::complete);
  CHECK(returns_of(walked<2>(first, bounds_of(stack))) == words{11, 22});
  CHECK(walked<2>(first, bounds_of(stack)).ended == trace_end::too_deep);
  CHECK(walked<3>(first, {}).ended == trace_end::broken);
  CHECK(walked<3>(first, {&stack[5], stack.data()}).ended == trace_end::broken);

  // A loop, a record that overlaps the last, one that crosses the end, and misaligned ones.
  for (const std::uintptr_t bad :
       {first, address_in(stack, 2), address_in(stack, 3), address_in(stack, 5),
        address_in(stack, 4) + 1, ~std::uintptr_t{7}}) {
    stack[2] = bad;
    CHECK(returns_of(walked<3>(first, bounds_of(stack))) == words{11, 22});
    CHECK(walked<3>(first, bounds_of(stack)).ended == trace_end::broken);
  }
}

TEST_CASE("a task's first function has no caller, whatever its frame pointer was") {
  words stack(4);
  stack = {address_in(stack, 2), 11, 0x2929'2929, 0};
  const auto trace = walked<1>(address_in(stack, 0), bounds_of(stack));
  CHECK(returns_of(trace) == words{11});
  CHECK(trace.ended == trace_end::complete);
}

TEST_CASE("a chain ends at a new task's registers, or at the top of its stack") {
  constexpr std::uintptr_t fill = 0x2929'2929'2929'2929;
  words stack(8);
  const auto ending = [&](std::size_t record, std::uintptr_t frame, std::uintptr_t caller) {
    stack[record] = frame;
    stack[record + 1] = caller;
    return walked<2>(address_in(stack, record), bounds_of(stack)).ended;
  };
  CHECK(ending(0, fill, 11) == trace_end::complete);
  CHECK(walked<2>(fill, bounds_of(stack)).ended == trace_end::complete);
  CHECK(ending(6, 0xDEAD'BEEF, 11) == trace_end::complete);
  CHECK(ending(4, 0xDEAD'BEEF, 11) == trace_end::broken);
  CHECK(ending(0, fill, fill) == trace_end::broken);
  CHECK(ending(0, ~std::uintptr_t{0}, 11) == trace_end::broken);
}

TEST_CASE("a stack of garbage is read only within its bounds") {
  constexpr std::uintptr_t poison = 0xBAD0;
  std::mt19937_64 random{1};
  unsigned endings[3]{};
  for (unsigned round = 0; round < 20'000; ++round) {
    const std::size_t size = random() % 24;
    words memory(size + 8, poison);
    const auto garbage = [&] {
      const std::uintptr_t near = address_in(memory, random() % memory.size());
      const std::uintptr_t choices[] = {
          0, random(), near + (random() % 8), 0 - (random() % 32), near, near, near, near};
      return choices[random() % 8];
    };
    for (std::size_t i = 0; i < size; ++i) {
      memory[4 + i] = garbage();
    }
    const auto trace = walked<2>(garbage(), {&memory[4], &memory[4 + size]});
    REQUIRE(trace.size <= size / 2);
    for (const std::uintptr_t address : returns_of(trace)) {
      REQUIRE(address != poison);
    }
    ++endings[static_cast<unsigned>(trace.ended)];
  }
  for (const unsigned times : endings) {
    CHECK(times > 10);
  }
}

/// The anchors are where this program was loaded.
template <class Sampler>
std::string without_anchors(Sampler& profile) {
  std::string text = printed(profile);
  for (std::size_t at = 0; (at = text.find("begin ", at)) != std::string::npos;) {
    at = text.find(' ', at + 6);
    text.erase(at, text.find('\n', at) - at);
  }
  return text;
}

// The checksums below are from Python's zlib.crc32.
TEST_CASE_FIXTURE(Rig, "printing gives weights, and each dropped period once") {
  sampler profile{counter<0>, constant<1>};
  start(profile);
  interrupt(profile, 200, 0xABCU);
  interrupt(profile, 300, 0xDEFU);
  CHECK(without_anchors(profile) ==
        "@pmu begin 64\n"
        "@pmu at 2 abc late *9291cf33\n"
        "@pmu end 1 3 64 *a765e5ca\n");
  CHECK(printed(profile) == "@pmu end 0 0 64 *7e8c9981\n");
}

TEST_CASE_FIXTURE(Rig, "printing marks a trace that was cut short") {
  sampler profile{counter<0>, constant<4>, callers<1>};
  start(profile);
  words stack(4);
  stack = {address_in(stack, 2), 0x11, 0, 0x22};
  for (const std::uintptr_t frame :
       {address_in(stack, 2), address_in(stack, 0), address_in(stack, 3)}) {
    interrupt(profile, 100, interrupted_registers{0xA, 0xB, frame}, bounds_of(stack));
  }
  CHECK(without_anchors(profile) ==
        "@pmu begin 64\n"
        "@pmu stack 1 a b 22 *e4b9b12c\n"
        "@pmu deep 1 a b 11 *9ea63777\n"
        "@pmu broken 1 a b *e058b8d6\n"
        "@pmu end 3 0 64 *f818eb2f\n");
}

TEST_CASE_FIXTURE(Rig, "each sample keeps its period and its task") {
  sampler profile{counter<0>, constant<4>};
  start(profile);
  interrupt(profile, 100, 0xAU, "Tmr Svc");
  start(profile, fixed_period{0x200});
  interrupt(profile, 0x200, 0xBU, "a *@\n\xC3\xA9");
  start(profile, fixed_period{0x300});
  CHECK(without_anchors(profile) ==
        "@pmu begin 64\n"
        "@pmu at 1 a task=Tmr%20Svc *8a06432c\n"
        "@pmu end 1 0 64 *b5d04a24\n"
        "@pmu begin 200\n"
        "@pmu at 1 b task=a%20%2a%40%0a%c3%a9 *13dbf810\n"
        "@pmu end 1 0 200 *ab088662\n");
}

TEST_CASE_FIXTURE(Rig, "printing ends though samples keep coming") {
  sampler profile{counter<0>, constant<2>};
  start(profile);
  interrupt(profile, 100, 1U);
  unsigned lines = 0;
  profile.print([&](char c) {
    if (c == '\n' && ++lines < 10) {
      interrupt(profile, 100, lines);
    }
  });
  CHECK(lines == 4);
}

}  // namespace
