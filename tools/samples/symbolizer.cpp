#include "symbolizer.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace pmu::samples {
namespace {

constexpr unsigned deepest_entry = 1000;  // So that a damaged file cannot exhaust the stack.

std::string demangled(std::string_view symbol) {
  std::string name{without_suffix(symbol)};
  if (name.rfind("_Z", 0) != 0) {
    return name;  // A C function named `f` would become `float`.
  }
  const std::unique_ptr<char, void (*)(void*)> plain{
      abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free};
  return plain ? plain.get() : name;
}

std::string_view text_of(Dwarf_Die entry, unsigned name) {
  Dwarf_Attribute attribute{};
  const char* const text = dwarf_formstring(dwarf_attr_integrate(&entry, name, &attribute));
  return text != nullptr ? text : "";
}

/// C has none, and GCC gives none to a function that only its own file can call.
std::string_view linkage_name(Dwarf_Die entry) {
  const std::string_view name = text_of(entry, DW_AT_linkage_name);
  return name.empty() ? text_of(entry, DW_AT_MIPS_linkage_name) : name;
}

/// The entry that declares a function, from that of a copy of it.
Dwarf_Die declaration(Dwarf_Die entry) {
  Dwarf_Attribute link{};
  for (unsigned steps = 0; steps < deepest_entry &&
                           (dwarf_attr(&entry, DW_AT_abstract_origin, &link) != nullptr ||
                            dwarf_attr(&entry, DW_AT_specification, &link) != nullptr) &&
                           dwarf_formref_die(&link, &entry) != nullptr;) {
    ++steps;
  }
  return entry;
}

/// The one of a symbol's names that is this function's, if any.
std::string_view name_for(Dwarf_Die entry, const Symbol& symbol) {
  const std::string_view linkage = linkage_name(entry);
  const std::string_view name = text_of(entry, DW_AT_name);
  for (const std::string_view one : symbol.names) {
    const std::string plain = demangled(one);
    if (!linkage.empty() ? plain == demangled(linkage)
        : plain == without_suffix(one)
            ? plain == name
            : plain.find(name.substr(0, name.find('<'))) != std::string::npos) {
      return one;
    }
  }
  return {};
}

std::optional<Dwarf_Die> inlined_at(Dwarf_Die parent, std::uint64_t address, unsigned depth = 0) {
  Dwarf_Die child{};
  for (int end = dwarf_child(&parent, &child); end == 0; end = dwarf_siblingof(&child, &child)) {
    const int tag = dwarf_tag(&child);
    if (tag == DW_TAG_inlined_subroutine && dwarf_haspc(&child, address) == 1) {
      return child;
    }
    if (tag == DW_TAG_lexical_block && depth < deepest_entry) {
      if (const auto found = inlined_at(child, address, depth + 1)) {
        return found;
      }
    }
  }
  return std::nullopt;
}

template <class Ranges>
const typename Ranges::mapped_type* range_at(const Ranges& ranges, std::uint64_t address) {
  const auto after = ranges.upper_bound(address);
  return after != ranges.begin() && address < std::prev(after)->second.end
             ? &std::prev(after)->second
             : nullptr;
}

}  // namespace

Symbolizer::Symbolizer(const Image& image)
    : image_{image},
      dwarf_{dwarf_begin_elf(image.elf.get(), DWARF_C_READ, nullptr), dwarf_end},
      lines_{image} {
  Dwarf_Die unit{};
  Dwarf_Die split{};
  std::uint8_t type = 0;
  for (Dwarf_CU* one = nullptr;
       dwarf_get_units(dwarf_.get(), one, &one, nullptr, &type, &unit, &split) == 0;) {
    if (unit.addr != nullptr) {
      add_ranges(unit, unit, units_);
      index_children(type == DW_UT_skeleton && split.addr != nullptr ? split : unit, 0, unit, 0);
    }
  }
  // Without a linkage name, only the symbol of a copy that was not inlined has the parameters.
  for (const auto& [address, range] : subprograms_) {
    const Symbol* const symbol = image.function_at(address);
    if (symbol != nullptr && symbol->names[0].rfind("_Z", 0) == 0 &&
        linkage_name(range.entry).empty()) {
      if (const std::string_view name = name_for(range.entry, *symbol); !name.empty()) {
        const std::size_t function = function_of(range.entry);
        functions[function].name = demangled(name);
      }
    }
  }
}

void Symbolizer::index_children(Dwarf_Die parent, std::size_t scope, Dwarf_Die unit,
                                unsigned depth) {
  Dwarf_Die child{};
  for (int end = dwarf_child(&parent, &child); end == 0 && depth < deepest_entry;
       end = dwarf_siblingof(&child, &child)) {
    const int tag = dwarf_tag(&child);
    if (tag == DW_TAG_subprogram) {
      add_ranges(child, unit, subprograms_);
      if (linkage_name(child).empty()) {
        scope_by_entry_[child.addr] = scope;
      }
    }
    if (tag == DW_TAG_lexical_block) {
      index_children(child, scope, unit, depth + 1);
    } else if (tag == DW_TAG_subprogram || tag == DW_TAG_namespace || tag == DW_TAG_class_type ||
               tag == DW_TAG_structure_type || tag == DW_TAG_union_type) {
      scopes_.push_back({child, scope});
      index_children(child, scopes_.size() - 1, unit, depth + 1);
    }
  }
}

/// A linker leaves the code that it has removed at address 0, so a range there needs a symbol.
void Symbolizer::add_ranges(Dwarf_Die entry, Dwarf_Die unit, Ranges& into) {
  Dwarf_Addr base = 0;
  Dwarf_Addr begin = 0;
  Dwarf_Addr end = 0;
  for (std::ptrdiff_t at = 0; (at = dwarf_ranges(&entry, at, &base, &begin, &end)) > 0;) {
    const std::uint64_t thumb = image_.is_arm32 ? begin & 1 : 0;
    const Symbol* const first = begin == thumb ? image_.function_at(0) : nullptr;
    const bool is_kept = begin != thumb || (first != nullptr && first->size == end - begin &&
                                            !name_for(entry, *first).empty());
    if (begin < end && is_kept && image_.is_code(begin - thumb)) {
      into.try_emplace(begin - thumb, Range{end - thumb, entry, unit});
    }
  }
}

std::size_t Symbolizer::scope_of(Dwarf_Die entry) const {
  const auto found = scope_by_entry_.find(declaration(entry).addr);
  return found != scope_by_entry_.end() ? found->second : 0;
}

std::string Symbolizer::qualified_name(Dwarf_Die entry) const {
  std::string name{text_of(entry, DW_AT_name)};
  for (std::size_t at = scope_of(entry), steps = 0; at != 0 && steps < deepest_entry; ++steps) {
    Dwarf_Die outer = scopes_[at].entry;
    if (const std::string_view linkage = linkage_name(outer); linkage.rfind("_Z", 0) == 0) {
      return demangled(linkage).append("::").append(name);
    }
    std::string_view part = text_of(outer, DW_AT_name);
    if (part.empty()) {
      part = dwarf_tag(&outer) == DW_TAG_namespace ? "(anonymous namespace)"
             : name.rfind("operator()", 0) == 0    ? "{lambda}"
                                                   : "{unnamed}";
    }
    name.insert(0, "::").insert(0, part);
    at = dwarf_tag(&outer) == DW_TAG_subprogram ? scope_of(outer) : scopes_[at].outer;
  }
  return name;
}

/// A linkage name is unique in the program, or else in its file. Any other name needs its place.
std::size_t Symbolizer::function_of(Dwarf_Die entry) {
  const auto [known, is_new] = function_by_entry_.try_emplace(entry.addr);
  if (is_new) {
    Place declared = lines_.declaration_of(entry);
    if (declared.line == 0 && scope_of(entry) != 0) {  // GCC gives a lambda's place to its type.
      declared = lines_.declaration_of(scopes_[scope_of(entry)].entry);
    }
    const std::string_view linkage = linkage_name(entry);
    const bool is_global = dwarf_hasattr_integrate(&entry, DW_AT_external) != 0;
    known->second = linkage.empty() ? function_named(qualified_name(entry), declared, declared)
                                    : function_named(demangled(linkage),
                                                     {is_global ? "" : declared.file}, declared);
  }
  return known->second;
}

std::size_t Symbolizer::function_named(const std::string& name, const Place& key,
                                       const Place& declared) {
  const auto [known, is_new] =
      known_.try_emplace({name, key.file, key.line, key.column}, functions.size());
  if (is_new) {
    functions.push_back({name, declared});
  }
  return known->second;
}

Frames Symbolizer::frames_at(std::uint64_t address) {
  const Range* const range = range_at(subprograms_, address);
  if (range == nullptr || text_of(range->entry, DW_AT_name).empty()) {
    const Symbol* const symbol = image_.symbol_at(address);
    const Range* const unit = range != nullptr ? range : range_at(units_, address);
    if (symbol == nullptr) {
      return {};
    }
    return {{function_named(demangled(symbol->names[0]), {symbol->file}, {symbol->file}),
             unit != nullptr ? lines_.at(unit->unit, address, {}) : Place{}}};
  }
  Frames frames{{function_of(range->entry), {}}};
  for (auto inner = inlined_at(range->entry, address); inner && frames.size() < deepest_entry;
       inner = inlined_at(*inner, address)) {
    const Frame next{function_of(*inner), {}};
    const Place call = lines_.call_of(*inner);
    const Place& own = functions[next.function].declared;
    // GCC inlines a part that it has split off back into its function, which is no recursion.
    if (next.function != frames.back().function || call.line != own.line ||
        call.column != own.column) {
      frames.back().place = call;
      frames.push_back(next);
    }
  }
  frames.back().place = lines_.at(range->unit, address, functions[frames[0].function].declared);
  std::reverse(frames.begin(), frames.end());
  return frames;
}

}  // namespace pmu::samples
