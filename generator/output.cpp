// Each changed file is written beside its target, and all are renamed once all are written.
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include "stages.hpp"

namespace pmu::gen {
namespace {

namespace fs = std::filesystem;

bool holds(const fs::path& path, const std::string& text) {
  std::ostringstream present;
  present << std::ifstream(path, std::ios::binary).rdbuf();
  return present.str() == text;
}

void check(const fs::path& path, const std::error_code& error) {
  if (error) {
    throw Failure(whole_file(path.string()), "cannot write it: " + error.message());
  }
}

fs::path draft_of(const fs::path& target) {
  return target.string() + '.' + std::to_string(getpid()) + ".tmp";
}

void write_draft(const fs::path& target, const std::string& text) {
  std::error_code error;
  fs::create_directories(target.parent_path(), error);
  check(target.parent_path(), error);
  if (fs::is_directory(target, error)) {
    check(target, std::make_error_code(std::errc::is_a_directory));
  }
  std::ofstream stream(draft_of(target), std::ios::binary);
  stream << text;
  stream.close();
  if (!stream) {
    check(target, {errno, std::generic_category()});
  }
}

}  // namespace

void write_files(const fs::path& folder, const Files& files) {
  std::vector<fs::path> changed;
  std::error_code error;
  try {
    for (const auto& [name, text] : files) {
      if (!holds(folder / name, text)) {
        write_draft(changed.emplace_back(folder / name), text);
      }
    }
    for (const fs::path& target : changed) {
      fs::rename(draft_of(target), target, error);
      check(target, error);
    }
  } catch (const Failure&) {
    for (const fs::path& target : changed) {
      fs::remove(draft_of(target), error);
    }
    throw;
  }
}

}  // namespace pmu::gen
