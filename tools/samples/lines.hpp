// Files and lines, from DWARF's line tables.
#pragma once

#include <dwarf.h>
#include <elfutils/libdw.h>

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

#include "image.hpp"

namespace pmu::samples {

struct Place {
  std::string_view file;  ///< Empty if it is unknown. One file has one spelling.
  unsigned line = 0;
  unsigned column = 0;
};

class Lines {
 public:
  /// Make it after the image's `Dwarf`, and before any line of that is read.
  explicit Lines(const Image& image);

  /// `declared` is the place of the function that holds the address, if that is known.
  Place at(Dwarf_Die unit, std::uint64_t address, const Place& declared);
  Place declaration_of(Dwarf_Die entry) {
    return place_in(entry, DW_AT_decl_file, DW_AT_decl_line, DW_AT_decl_column);
  }
  Place call_of(Dwarf_Die inlined) {
    return place_in(inlined, DW_AT_call_file, DW_AT_call_line, DW_AT_call_column);
  }

 private:
  void find_spare_addresses();
  void move_sequences_from_zero(Elf_Data& table) const;
  std::uint64_t base_of_live_sequence(Dwarf_Die unit, const Symbol& function,
                                      const Place& declared);
  Place place_in(Dwarf_Die entry, unsigned file, unsigned line, unsigned column);
  Place place_of(Dwarf_Line* row, Dwarf_Die unit);
  std::string_view spelled(const char* file, Dwarf_Die unit);

  const Image& image_;
  std::uint64_t spare_ = 0;  // Addresses that the image does not use, in slots.
  std::uint64_t slots_ = 0;
  std::unordered_map<std::uint64_t, std::uint64_t> base_by_function_;
  std::unordered_map<std::string, std::string_view> spellings_;
  std::set<std::string> files_;
};

}  // namespace pmu::samples
