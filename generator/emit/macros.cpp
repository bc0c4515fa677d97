#include "emit/macros.hpp"

#include <fmt/core.h>

#include <utility>

#include "emit/names.hpp"

namespace pmu::gen {

Macros::Macros(std::string prefix, Diagnostics& diagnostics)
    : prefix_(std::move(prefix)), diagnostics_(&diagnostics) {
  reserve(prefix_ + "_U");
  reserve(prefix_ + "_ULL");
}

std::string Macros::stem(const std::string& outer, const Node& node) {
  const std::string word = macro_word(node.name);
  if (lower_case(word) != lower_case(with_label(node.name, ""))) {
    diagnostics_->note(node.source, "a header cannot use '{}', so it becomes '{}'",
                       {node.name, word});
  }
  return outer + '_' + word;
}

std::string Macros::define(const std::string& name, std::string_view parameters,
                           std::string_view value, const Node& node) {
  std::string free = name;
  if (++uses_[name] > 1) {
    free = fmt::format("{}_{}", name, uses_[name]);
    while (++uses_[free] > 1) {
      free = fmt::format("{}_{}", name, ++uses_[name]);
    }
    diagnostics_->warn(node.source, fmt::format("'{}' is taken, so it becomes '{}'", name, free));
  }
  return parameters.empty() ? fmt::format("#define {} {}\n", free, value)
                            : fmt::format("#define {}({}) {}\n", free, parameters, value);
}

std::string Macros::constant(Number value, Number bits) const {
  return fmt::format("{}_{}(0x{:X})", prefix_, bits > 32 || value > low_bits(32) ? "ULL" : "U",
                     value);
}

std::string Macros::suffix_macros() const {
  return fmt::format(R"(// Not every assembler takes a suffix on a number.
#ifdef __ASSEMBLER__
#define {0}_U(number) number
#define {0}_ULL(number) number
#else
#define {0}_U(number) number##U
#define {0}_ULL(number) number##ULL
#endif
)",
                     prefix_);
}

}  // namespace pmu::gen
