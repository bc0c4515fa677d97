#include "image.hpp"

#include <fcntl.h>
#include <gelf.h>
#include <unistd.h>

#include <cerrno>
#include <set>
#include <stdexcept>
#include <system_error>

namespace pmu::samples {
namespace {

template <class Map>
const typename Map::mapped_type* last_up_to(const Map& map, std::uint64_t address) {
  const auto after = map.upper_bound(address);
  return after == map.begin() ? nullptr : &std::prev(after)->second;
}

/// The map is private, so that what changes in memory stays out of the file.
Elf* map_file(const std::string& path) {
  const int file = open(path.c_str(), O_RDONLY);
  if (char first = 0; file < 0 || pread(file, &first, 1, 0) < 0) {  // A folder opens.
    throw std::system_error{errno, std::generic_category(), "cannot read " + path};
  }
  elf_version(EV_CURRENT);
  Elf* const elf = elf_begin(file, ELF_C_READ_MMAP_PRIVATE, nullptr);
  elf_cntl(elf, ELF_C_FDREAD);
  close(file);
  return elf;
}

/// The clones of a global function are local, but belong with it.
void give_clones_no_file(std::map<std::uint64_t, Symbol>& functions,
                         const std::set<std::string_view>& globals) {
  for (auto& [address, symbol] : functions) {
    const std::string_view name = symbol.names.front();
    if (name != without_suffix(name) && globals.count(without_suffix(name)) != 0) {
      symbol.file = {};
    }
  }
}

}  // namespace

Image::Image(const std::string& file_name) : path{file_name} {
  elf.reset(map_file(path));
  const auto require = [&](bool holds, const char* fault) {
    if (!holds) {
      throw std::runtime_error{file_name + fault};
    }
  };
  GElf_Ehdr header{};
  require(gelf_getehdr(elf.get(), &header) != nullptr, " is not an ELF file");
  require(header.e_ident[EI_DATA] == ELFDATA2LSB, " is big-endian, which is not supported");
  require(header.e_type == ET_EXEC || header.e_type == ET_DYN, " is not a linked program");
  address_bytes = header.e_ident[EI_CLASS] == ELFCLASS32 ? 4 : 8;
  is_arm32 = header.e_machine == EM_ARM;

  const char* const damaged = " is cut short or damaged";
  require(header.e_shoff == 0 || elf_nextscn(elf.get(), nullptr) != nullptr, damaged);
  Elf_Scn* table = nullptr;
  std::size_t names = 0;
  for (Elf_Scn* one = nullptr; (one = elf_nextscn(elf.get(), one)) != nullptr;) {
    GElf_Shdr section{};
    const Elf_Data* const data = elf_rawdata(one, nullptr);
    require(gelf_getshdr(one, &section) != nullptr && (data != nullptr || section.sh_size == 0),
            damaged);
    const bool is_code = (section.sh_flags & SHF_EXECINSTR) != 0;
    if (section.sh_type == SHT_SYMTAB) {
      table = one;
      names = section.sh_link;
    } else if ((section.sh_flags & SHF_ALLOC) != 0 && section.sh_size != 0 &&
               (is_code || data->d_buf != nullptr)) {
      const std::size_t held = data->d_buf != nullptr ? data->d_size : 0;
      sections[section.sh_addr] = {section.sh_addr,
                                   section.sh_size,
                                   {static_cast<const char*>(data->d_buf), held},
                                   is_code,
                                   (section.sh_flags & SHF_WRITE) != 0};
    }
  }
  require(table != nullptr, " is stripped: give the file as it was before strip");
  read_symbols(table, names);
}

void Image::read_symbols(Elf_Scn* table, std::size_t names) {
  Elf_Data* const data = elf_getdata(table, nullptr);
  std::string_view file;
  std::set<std::string_view> globals;
  GElf_Sym entry{};
  for (int i = 0; gelf_getsym(data, i, &entry) != nullptr; ++i) {
    const std::string_view name = name_at(names, entry.st_name);
    const unsigned type = GELF_ST_TYPE(entry.st_info);
    const bool is_t32 = is_arm32 && type == STT_FUNC && (entry.st_value & 1) != 0;
    const std::uint64_t address = entry.st_value - (is_t32 ? 1 : 0);
    file = type == STT_FILE ? name : file;
    // `$x` and its like only mark the kind of code.
    if (entry.st_shndx == SHN_UNDEF || entry.st_shndx == SHN_ABS || name.empty() ||
        name[0] == '$') {
      continue;
    }
    if (without_suffix(name) == "pmu_detail_code_anchor") {
      code_anchor = address;
    } else if (without_suffix(name) == "pmu_detail_constant_anchor") {
      constant_anchor = address;
    }
    if ((type == STT_FUNC || type == STT_NOTYPE) && is_code(address)) {
      Symbol& symbol = (type == STT_FUNC && entry.st_size != 0 ? functions_ : labels_)[address];
      symbol.address = address;
      symbol.size = std::max(symbol.size, entry.st_size);
      symbol.is_t32 = is_t32;
      symbol.names.push_back(name);
      if (GELF_ST_BIND(entry.st_info) == STB_LOCAL) {
        symbol.file = file;
      } else {
        globals.insert(name);
      }
    }
  }
  give_clones_no_file(functions_, globals);
}

std::string_view Image::name_at(std::size_t table, std::size_t offset) const {
  const char* const text = elf_strptr(elf.get(), table, offset);
  return text != nullptr ? text : "";
}

const Section* Image::section_at(std::uint64_t address) const {
  const Section* const found = last_up_to(sections, address);
  return found != nullptr && address - found->address < found->size ? found : nullptr;
}

bool Image::is_code(std::uint64_t address) const {
  const Section* const found = section_at(address);
  return found != nullptr && found->is_code;
}

const Symbol* Image::function_at(std::uint64_t address) const {
  const Symbol* const found = last_up_to(functions_, address);
  return found != nullptr && address - found->address < found->size ? found : nullptr;
}

const Symbol* Image::symbol_at(std::uint64_t address) const {
  if (const Symbol* const function = function_at(address); function != nullptr) {
    return function;
  }
  const Symbol* const label = last_up_to(labels_, address);
  const Symbol* const before = last_up_to(functions_, address);
  const bool reaches = label != nullptr && section_at(label->address) == section_at(address) &&
                       (before == nullptr || before->address < label->address);
  return reaches ? label : nullptr;
}

std::uint32_t Image::word_at(std::uint64_t address) const {
  std::uint32_t word = 0;
  for (unsigned i = 0; i < sizeof word; ++i) {
    const Section* const found = section_at(address + i);
    if (found != nullptr && address + i - found->address < found->bytes.size()) {
      const auto byte = static_cast<unsigned char>(found->bytes[address + i - found->address]);
      word |= std::uint32_t{byte} << (8 * i);
    }
  }
  return word;
}

}  // namespace pmu::samples
