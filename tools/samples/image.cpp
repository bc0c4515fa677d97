#include "image.hpp"

#include <elf.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "file.hpp"

namespace pmu::samples {
namespace {

template <class Record>
Record read_at(std::ifstream& file, std::uint64_t offset, const std::string& path) {
  Record record{};
  if (!file.seekg(static_cast<std::streamoff>(offset))
           .read(reinterpret_cast<char*>(&record), sizeof record)) {
    throw std::runtime_error{path + " is cut short or damaged"};
  }
  return record;
}

std::string bytes_at(std::ifstream& file, std::uint64_t offset, std::uint64_t size,
                     const std::string& path) {
  if (size != 0) {
    read_at<char>(file, offset + size - 1, path);  // Before memory is taken for a damaged size.
  }
  std::string bytes(size, '\0');
  file.seekg(static_cast<std::streamoff>(offset))
      .read(bytes.data(), static_cast<std::streamsize>(size));
  return bytes;
}

template <class Header, class Section, class Symbol>
Image read_sections(std::ifstream& file, const std::string& path) {
  const auto header = read_at<Header>(file, 0, path);
  if (header.e_type != ET_EXEC && header.e_type != ET_DYN) {
    throw std::runtime_error{path + " is not a linked program"};
  }
  const auto section_at = [&](std::uint64_t index) {
    return read_at<Section>(file, header.e_shoff + (index * sizeof(Section)), path);
  };
  Image image;
  image.is_arm32 = header.e_machine == EM_ARM;
  bool has_symbols = false;
  for (std::uint64_t i = 0; i < header.e_shnum; ++i) {
    const Section section = section_at(i);
    if ((section.sh_flags & SHF_EXECINSTR) != 0) {
      image.code.emplace_back(section.sh_addr, section.sh_size);
      if (image.is_arm32 && section.sh_type == SHT_PROGBITS) {
        image.instructions[section.sh_addr] =
            bytes_at(file, section.sh_offset, section.sh_size, path);
      }
    }
    if (section.sh_type != SHT_SYMTAB) {
      continue;
    }
    has_symbols = true;
    const Section names = section_at(section.sh_link);
    for (std::uint64_t at = 0; at < section.sh_size; at += sizeof(Symbol)) {
      const auto symbol = read_at<Symbol>(file, section.sh_offset + at, path);
      if (ELF64_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_size != 0) {
        std::string name;
        std::getline(file.seekg(static_cast<std::streamoff>(names.sh_offset + symbol.st_name)),
                     name, '\0');
        Function& function =
            image.functions[symbol.st_value & ~std::uint64_t{1}];  // Bit 0 marks Thumb code.
        function.size = symbol.st_size;
        function.is_t32 = (symbol.st_value & 1) != 0;
        function.symbols.insert(name);
      }
    }
  }
  if (!has_symbols) {
    throw std::runtime_error{path + " is stripped: give the file as it was before strip"};
  }
  return image;
}

}  // namespace

bool Image::is_code(std::uint64_t address) const {
  return std::any_of(code.begin(), code.end(),
                     [&](const auto& section) { return address - section.first < section.second; });
}

const Function* Image::function_at(std::uint64_t address) const {
  const auto after = functions.upper_bound(address);
  if (after == functions.begin()) {
    return nullptr;
  }
  const auto& [start, function] = *std::prev(after);
  return address - start < function.size ? &function : nullptr;
}

std::uint32_t Image::word_at(std::uint64_t address) const {
  std::uint32_t word = 0;
  for (const auto& [start, bytes] : instructions) {
    if (address >= start && address - start + sizeof word <= bytes.size()) {
      std::memcpy(&word, &bytes[address - start], sizeof word);
    }
  }
  return word;
}

Image read_image(const std::string& path) {
  std::ifstream file = open_file(path);
  char identity[EI_NIDENT]{};
  if (!file.read(identity, EI_NIDENT) || std::memcmp(identity, ELFMAG, SELFMAG) != 0) {
    throw std::runtime_error{path + " is not an ELF file"};
  }
  if (identity[EI_DATA] != ELFDATA2LSB) {
    throw std::runtime_error{path + " is big-endian, which is not supported"};
  }
  return identity[EI_CLASS] == ELFCLASS32
             ? read_sections<Elf32_Ehdr, Elf32_Shdr, Elf32_Sym>(file, path)
             : read_sections<Elf64_Ehdr, Elf64_Shdr, Elf64_Sym>(file, path);
}

}  // namespace pmu::samples
