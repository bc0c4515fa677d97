#include "model/diagnostics.hpp"

#include <fmt/args.h>
#include <fmt/core.h>

#include <ostream>
#include <utility>

#include "common/text.hpp"

namespace pmu::gen {
namespace {

constexpr std::size_t notes_shown = 3;  // Of each kind, so that they do not bury the warnings.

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

/// The cause, less its names and numbers. A lone digit is a word, as in "writing 1 clears".
std::string kind_of(std::string_view cause) {
  std::string kind;
  for (const std::string& word : text::split(cause)) {
    const bool varies = word.front() < 'a' ? word.size() > 1 : word.find('_') != std::string::npos;
    kind += (kind.empty() ? "" : " ") + (varies ? "..." : word);
  }
  return kind;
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
  const auto [line, is_new] =
      reported_.insert(fmt::format("{}: warning: {}\n", place(source), cause));
  if (is_new && (!counts_warnings_ || ++warnings_[kind_of(cause)] <= notes_shown)) {
    *stream_ << *line;
  }
}

void Diagnostics::note(const Source& source, const char* kind,
                       std::initializer_list<std::string_view> words) {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const std::string_view word : words) {
    arguments.push_back(word);
  }
  const auto [line, is_new] =
      reported_.insert(fmt::format("{}: note: {}\n", place(source), fmt::vformat(kind, arguments)));
  if (is_new && (all_notes_ || ++notes_[kind] <= notes_shown)) {
    *stream_ << *line;
  }
}

void Diagnostics::count_other_notes(const Source& file) {
  for (const auto& [kind, count] : warnings_) {
    if (count > notes_shown) {
      *stream_ << fmt::format("{}: warning: --all-notes shows {} more of the kind \"{}\"\n",
                              place(file), count - notes_shown, kind);
    }
  }
  for (const auto& [kind, count] : notes_) {
    if (count > notes_shown) {
      *stream_ << fmt::format("{}: note: --all-notes shows {} more of the kind \"{}\"\n",
                              place(file), count - notes_shown,
                              fmt::format(fmt::runtime(kind), "...", "...", "...", "..."));
    }
  }
}

}  // namespace pmu::gen
