#include "lines.hpp"

#include <gelf.h>

#include <filesystem>
#include <tuple>

// A linker leaves the lines of the code that it has removed at address 0, where a program may have
// code too. libdw would mix all those sequences of lines into one. So each is first moved to a slot
// of its own, and a function near 0 then looks for the slot that describes it.

namespace pmu::samples {
namespace {

constexpr std::uint64_t slot_bytes = 1 << 20;

}  // namespace

Lines::Lines(const Image& image) : image_{image} {
  std::size_t names = 0;
  elf_getshdrstrndx(image.elf.get(), &names);
  if (image.sections.empty() || image.sections.begin()->first >= slot_bytes) {
    return;
  }
  find_spare_addresses();
  for (Elf_Scn* one = nullptr; (one = elf_nextscn(image.elf.get(), one)) != nullptr;) {
    GElf_Shdr section{};
    gelf_getshdr(one, &section);
    Elf_Data* const data = elf_getdata(one, nullptr);
    if (image.name_at(names, section.sh_name) == ".debug_line" && data != nullptr &&
        data->d_buf != nullptr && slots_ != 0) {
      move_sequences_from_zero(*data);
    }
  }
}

void Lines::find_spare_addresses() {
  std::uint64_t free = slot_bytes;
  const auto consider = [&](std::uint64_t end) {
    if (end > free && (end - free) / slot_bytes > slots_) {
      spare_ = free;
      slots_ = (end - free) / slot_bytes;
    }
  };
  for (const auto& [address, section] : image_.sections) {
    consider(address);
    free = std::max(free, address + section.size);
  }
  consider(image_.wrapped(~std::uint64_t{0}));
}

void Lines::move_sequences_from_zero(Elf_Data& table) const {
  const unsigned size = image_.address_bytes;
  std::string at_zero{0, static_cast<char>(1 + size), DW_LNE_set_address};
  at_zero.append(size, 0);
  char* const bytes = static_cast<char*>(table.d_buf);
  const std::string_view all{bytes, table.d_size};
  std::uint64_t count = 0;
  for (auto at = all.find(at_zero); at != std::string_view::npos; at = all.find(at_zero, at)) {
    const std::uint64_t base = spare_ + (count++ % slots_ * slot_bytes);
    at += at_zero.size();
    for (unsigned i = 0; i < size; ++i) {
      bytes[at - size + i] = static_cast<char>(base >> (8 * i));
    }
  }
}

/// The sequence holds the whole function, ends where a function ends, and has a line at the
/// function's start that is nearest to its declaration. It gives 0 if none holds the function.
std::uint64_t Lines::base_of_live_sequence(Dwarf_Die unit, const Symbol& function,
                                           const Place& declared) {
  Dwarf_Lines* rows = nullptr;
  std::size_t count = 0;
  dwarf_getsrclines(&unit, &rows, &count);
  std::tuple best{true, true, ~0U, std::uint64_t{0}};
  for (std::size_t i = 0; i < count; ++i) {
    Dwarf_Addr end = 0;
    bool is_end = false;
    dwarf_lineaddr(dwarf_onesrcline(rows, i), &end);
    dwarf_lineendsequence(dwarf_onesrcline(rows, i), &is_end);
    const std::uint64_t length = (end - spare_) % slot_bytes;
    if (!is_end || (end - spare_) / slot_bytes >= slots_ ||
        length < function.address + function.size) {
      continue;
    }
    const Symbol* const last = image_.function_at(length - 1);
    const Place first = place_of(dwarf_getsrc_die(&unit, end - length + function.address), unit);
    best = std::min(
        best, std::tuple{last == nullptr || last->address + last->size != length,
                         first.file != declared.file, first.line - declared.line, end - length});
  }
  return std::get<3>(best);
}

Place Lines::at(Dwarf_Die unit, std::uint64_t address, const Place& declared) {
  Dwarf_Line* row = dwarf_getsrc_die(&unit, address);
  const Symbol* const function = image_.function_at(address);
  if (row == nullptr && function != nullptr && slots_ != 0) {
    const auto [known, is_new] = base_by_function_.try_emplace(function->address);
    if (is_new) {
      known->second = base_of_live_sequence(unit, *function, declared);
    }
    row = dwarf_getsrc_die(&unit, known->second + address);
  }
  return place_of(row, unit);
}

Place Lines::place_of(Dwarf_Line* row, Dwarf_Die unit) {
  int line = 0;
  dwarf_lineno(row, &line);
  return {spelled(dwarf_linesrc(row, nullptr, nullptr), unit), static_cast<unsigned>(line)};
}

/// `dwarf_decl_file` looks in the wrong unit after link-time optimization, and refuses DWARF 5's
/// file 0.
Place Lines::place_in(Dwarf_Die entry, unsigned file, unsigned line, unsigned column) {
  Dwarf_Attribute attribute{};
  const auto number = [&](unsigned name) {
    Dwarf_Word value = 0;
    dwarf_formudata(dwarf_attr_integrate(&entry, name, &attribute), &value);
    return static_cast<unsigned>(value);
  };
  Place place{{}, number(line), number(column)};
  Dwarf_Die unit{};
  Dwarf_Files* files = nullptr;
  if (dwarf_attr_integrate(&entry, file, &attribute) != nullptr &&
      dwarf_cu_die(attribute.cu, &unit, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr) !=
          nullptr &&
      dwarf_getsrcfiles(&unit, &files, nullptr) == 0) {
    place.file = spelled(dwarf_filesrc(files, number(file), nullptr, nullptr), unit);
  }
  return place;
}

std::string_view Lines::spelled(const char* file, Dwarf_Die unit) {
  if (file == nullptr) {
    return {};
  }
  Dwarf_Attribute attribute{};
  const char* const folder =
      dwarf_formstring(dwarf_attr_integrate(&unit, DW_AT_comp_dir, &attribute));
  std::string path = file;
  if (const std::string start = folder != nullptr ? folder + std::string{"/"} : "";
      file[0] != '/' && path.rfind(start, 0) != 0) {
    path = start + path;
  }
  const auto [known, is_new] = spellings_.try_emplace(path);
  if (is_new) {
    std::error_code error;
    const std::filesystem::path real =
        path[0] == '/' ? std::filesystem::canonical(path, error) : "";
    known->second =
        *files_.insert(real.empty() ? std::filesystem::path{path}.lexically_normal() : real).first;
  }
  return known->second;
}

}  // namespace pmu::samples
