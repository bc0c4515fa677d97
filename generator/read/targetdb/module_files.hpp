// Finds and parses the module files that a device file names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

#include "read/targetdb/readings.hpp"
#include "read/xml.hpp"

namespace pmu::gen::targetdb {

struct ModuleFile {
  Source source;
  Element root;
  Evidence evidence;
  const Evidence* family;  ///< That of all the modules in its folder.
};

class ModuleFiles {
 public:
  explicit ModuleFiles(const Source& device_file);

  /// Each file is read once. The limits on one file hold for all of them together.
  ModuleFile& read(const std::string& href, const Source& instance);

 private:
  [[nodiscard]] std::filesystem::path locate(const std::string& href, const Source& instance) const;

  std::filesystem::path devices_;
  std::filesystem::path targetdb_;
  std::map<std::string, ModuleFile> files_;
  std::map<std::string, Evidence> families_;
  std::uintmax_t bytes_ = 0;
  std::size_t elements_ = 0;
};

}  // namespace pmu::gen::targetdb
