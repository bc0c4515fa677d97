// The function at an address, and those that were inlined into it.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "image.hpp"
#include "lines.hpp"

namespace pmu::samples {

/// A function of the source, however many copies and clones the compiler has made of it.
struct Function {
  std::string name;
  Place declared;
};

struct Frame {
  std::size_t function = 0;  ///< Its position in `Symbolizer::functions`.
  Place place;
};

/// Innermost first. An address has several where functions were inlined.
using Frames = std::vector<Frame>;

class Symbolizer {
 public:
  explicit Symbolizer(const Image& image);

  /// Empty if no symbol names the address.
  Frames frames_at(std::uint64_t address);

  std::vector<Function> functions;

 private:
  /// Code that is in the image: a function's, or else a unit's.
  struct Range {
    std::uint64_t end;
    Dwarf_Die entry;
    Dwarf_Die unit;
  };
  using Ranges = std::map<std::uint64_t, Range>;

  /// A namespace, a type or a function, and the position of the one around it.
  struct Scope {
    Dwarf_Die entry;
    std::size_t outer;
  };

  void index_children(Dwarf_Die parent, std::size_t scope, Dwarf_Die unit, unsigned depth);
  void add_ranges(Dwarf_Die entry, Dwarf_Die unit, Ranges& into);
  [[nodiscard]] std::size_t scope_of(Dwarf_Die entry) const;
  [[nodiscard]] std::string qualified_name(Dwarf_Die entry) const;
  std::size_t function_of(Dwarf_Die entry);
  std::size_t function_named(const std::string& name, const Place& key, const Place& declared);

  const Image& image_;
  std::unique_ptr<Dwarf, int (*)(Dwarf*)> dwarf_;
  Lines lines_;
  Ranges subprograms_;
  Ranges units_;
  std::vector<Scope> scopes_{1};  // The first stands for none.
  std::unordered_map<const void*, std::size_t> scope_by_entry_;
  std::unordered_map<const void*, std::size_t> function_by_entry_;
  std::map<std::tuple<std::string, std::string_view, unsigned, unsigned>, std::size_t> known_;
};

}  // namespace pmu::samples
