#include "model/diagnostics.hpp"

#include <fmt/core.h>

#include <ostream>
#include <utility>

namespace pmu::gen {
namespace {

std::string place(const Source& source) {
  std::string text = *source.file;
  if (source.line > 0) {
    text += fmt::format(":{}", source.line);
  }
  if (!source.element.empty()) {
    text += ": " + source.element;
  }
  return text;
}

}  // namespace

Source whole_file(std::string file) {
  return {std::make_shared<const std::string>(std::move(file)), 0, {}};
}

Failure::Failure(const Source& source, std::string_view cause)
    : std::runtime_error(fmt::format("{}: error: {}", place(source), cause)) {}

void Diagnostics::warn(const Source& source, std::string_view cause) {
  if (strict_) {
    throw Failure(source, cause);
  }
  print_once(fmt::format("{}: warning: {}\n", place(source), cause));
}

void Diagnostics::note(const Source& source, std::string_view text) {
  print_once(fmt::format("{}: note: {}\n", place(source), text));
}

void Diagnostics::print_once(std::string line) {
  if (const auto [stored, is_new] = reported_.insert(std::move(line)); is_new) {
    *stream_ << *stored;
  }
}

}  // namespace pmu::gen
