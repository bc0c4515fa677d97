// An ELF file's sections and symbols. Lines and inlining are the symbolizer's job.
#pragma once

#include <libelf.h>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pmu::samples {

struct Section {
  std::uint64_t address = 0;
  std::uint64_t size = 0;
  std::string_view bytes;  ///< Empty if the file does not hold them.
  bool is_code = false;
  bool is_writable = false;
};

struct Symbol {
  std::uint64_t address = 0;
  std::uint64_t size = 0;
  std::vector<std::string_view> names;  ///< Mangled. Aliases make several.
  std::string_view file;                ///< Only a local symbol has one.
  bool is_t32 = false;
};

/// A symbol's name less what compilers add to their clones of it, such as `.constprop.0`.
inline std::string_view without_suffix(std::string_view name) {
  return name.substr(0, name.find('.', 1));
}

class Image {
 public:
  /// Throws if the file is missing, is not a linked ELF file, or is stripped.
  explicit Image(const std::string& file_name);

  /// From a table of strings. It is empty if the file is damaged.
  [[nodiscard]] std::string_view name_at(std::size_t table, std::size_t offset) const;
  [[nodiscard]] const Section* section_at(std::uint64_t address) const;
  [[nodiscard]] bool is_code(std::uint64_t address) const;
  /// Null in assembly code that gives its symbols no type or size.
  [[nodiscard]] const Symbol* function_at(std::uint64_t address) const;
  /// The same, or else the label before such code.
  [[nodiscard]] const Symbol* symbol_at(std::uint64_t address) const;
  /// Bytes that the file does not hold are 0.
  [[nodiscard]] std::uint32_t word_at(std::uint64_t address) const;
  /// A sum or a difference of addresses, as the target would have it.
  [[nodiscard]] std::uint64_t wrapped(std::uint64_t address) const {
    return address_bytes == 4 ? address & 0xFFFF'FFFF : address;
  }

  std::string path;
  std::unique_ptr<Elf, int (*)(Elf*)> elf{nullptr, elf_end};
  unsigned address_bytes = 0;
  bool is_arm32 = false;
  std::map<std::uint64_t, Section> sections;  ///< Those that take memory.
  std::optional<std::uint64_t> code_anchor;
  std::optional<std::uint64_t> constant_anchor;

 private:
  void read_symbols(Elf_Scn* table, std::size_t names);

  std::map<std::uint64_t, Symbol> functions_;
  std::map<std::uint64_t, Symbol> labels_;
};

}  // namespace pmu::samples
