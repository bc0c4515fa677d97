// pmu-gen, less its command line.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace pmu::gen {

enum class Command : std::uint8_t { header, list, cores };
enum class Language : std::uint8_t { cpp, c };

struct Options {
  Command command = Command::list;
  std::string svd;  ///< Or a device file of targetdb. It is empty for side files alone.
  std::string cpu;
  std::vector<std::string> extensions;
  std::string output_folder;
  std::string depfile;
  std::string cpp_namespace;
  std::string core;
  Language language = Language::cpp;
  bool strict = false;
  bool all_notes = false;
};

/// Returns the exit status.
int run(const Options& options, std::ostream& out, std::ostream& messages);

}  // namespace pmu::gen
