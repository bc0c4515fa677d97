#include "stacks.hpp"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>
#include <stdexcept>

#include "arm32.hpp"

namespace pmu::samples {
namespace {

/// Whether the interrupted function had no frame record. Once it has one, the link register repeats
/// that record, or is left from a call that the function made, or holds data.
bool link_is_caller(const Trace& trace, const Image& image) {
  const std::uint64_t call = call_before(trace.link);
  return trace.kind != Kind::address_only &&
         (trace.returns.empty() || trace.returns.front() != trace.link) && image.is_code(call) &&
         image.function_at(call) != image.function_at(trace.address);
}

struct Calls {
  std::vector<std::uint64_t> addresses;  ///< Innermost first.
  Kind kind = Kind::address_only;
  bool caller_unknown = false;
};

Calls calls_in(Trace trace, const Image& image) {
  constexpr std::uint64_t nowhere = ~std::uint64_t{0};
  arm32::Link link = link_is_caller(trace, image) ? arm32::Link::caller : arm32::Link::stale;
  if (image.is_arm32) {
    link = link == arm32::Link::caller ? arm32::judge_link(trace, image) : link;
    trace = arm32::up_to_a_change_of_set(trace, link == arm32::Link::caller, image);
  }
  std::vector<std::uint64_t> addresses{trace.address};
  if (link != arm32::Link::stale) {
    addresses.push_back(link == arm32::Link::caller ? call_before(trace.link) : nowhere);
  }
  for (const std::uint64_t address : trace.returns) {
    if (address != 0) {  // A task's first function may return nowhere.
      addresses.push_back(call_before(address));
    }
  }
  return {addresses, trace.kind, link == arm32::Link::unsure};
}

std::string demangled(const std::string& name) {
  if (name.rfind("_Z", 0) != 0) {
    return name;  // A C function named `f` would become `float`.
  }
  const std::unique_ptr<char, void (*)(void*)> plain{
      abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free};
  return plain ? plain.get() : name;
}

/// GNU addr2line spells a static C++ function in two ways, and gives an inlined one the name of the
/// outer symbol. GCC also inlines split-off parts of a function into it. Neither is recursion.
void settle_names(Frames& frames, const Function* outer) {
  if (outer != nullptr) {
    if (frames.size() > 1 && outer->symbols.count(frames[0].function) != 0) {
      if (frames[0].file == frames[1].file) {
        frames[1].line = frames[0].line;
      }
      frames.erase(frames.begin());
    }
    frames.back().function = *outer->symbols.begin();
  }
  for (Frame& frame : frames) {
    frame.function = demangled(frame.function);
  }
}

void tell_namesakes_apart(std::map<std::uint64_t, Frames>& named) {
  std::map<std::string, std::set<std::string>> files;
  for (const auto& [address, frames] : named) {
    for (const Frame& frame : frames) {
      if (frame.line != 0) {
        files[frame.function].insert(frame.file);
      }
    }
  }
  for (auto& [address, frames] : named) {
    for (Frame& frame : frames) {
      if (files[frame.function].size() > 1) {
        frame.function += " in " + frame.file;
      }
    }
  }
}

}  // namespace

std::vector<Stack> stacks_of(const Log& log, const Image& image, const std::string& symbolizer,
                             const std::string& elf) {
  // A symbolizer would name anything else after the nearest symbol, even a variable.
  std::set<std::uint64_t> in_code;
  for (const auto& [trace, periods] : log.periods) {
    for (const std::uint64_t address : calls_in(trace, image).addresses) {
      if (image.is_code(address)) {
        in_code.insert(address);
      }
    }
  }
  if (in_code.empty()) {
    throw std::runtime_error{
        "no sample lies in the code of " + elf +
        ": is it the program that ran, at the address that it was linked for?"};
  }
  std::map<std::uint64_t, Frames> named = symbolize(symbolizer, elf, in_code);
  for (auto& [address, frames] : named) {
    settle_names(frames, image.function_at(address));
  }
  tell_namesakes_apart(named);

  const Frames unknown{{unknown_function, "", 0}};
  std::vector<Stack> stacks;
  for (const auto& [trace, periods] : log.periods) {
    const Calls calls = calls_in(trace, image);
    Stack& stack = stacks.emplace_back(
        Stack{{}, calls.kind, image.is_code(trace.address), calls.caller_unknown, periods});
    for (const std::uint64_t address : calls.addresses) {
      const Frames& frames = image.is_code(address) ? named.at(address) : unknown;
      stack.frames.insert(stack.frames.end(), frames.begin(), frames.end());
    }
  }
  return stacks;
}

}  // namespace pmu::samples
