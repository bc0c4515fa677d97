// Each changed file is written beside its target, and all are renamed once all are written.
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include "emit/names.hpp"
#include "stages.hpp"

namespace pmu::gen {
namespace {

namespace fs = std::filesystem;

std::string text_of(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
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

/// Looks beside `part`, a new header. The user's own files stay, as does another run's umbrella.
void remove_stale(const fs::path& folder, const fs::path& part, const Files& files) {
  std::error_code error;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(folder / part.parent_path(), error)) {
    const fs::path& path = entry.path();
    if (path.extension() == part.extension() &&
        files.count((part.parent_path() / path.filename()).string()) == 0 &&
        text_of(path).rfind(generated_mark, 0) == 0 &&
        text_of(path).find("#include \"" + path.stem().string() + '/') == std::string::npos) {
      fs::remove(path, error);
    }
  }
}

}  // namespace

void write_files(const fs::path& folder, const Files& files) {
  if (folder.empty()) {
    throw Failure(whole_file("--output"), "the folder has no name");
  }
  std::vector<fs::path> changed;
  std::error_code error;
  try {
    for (const auto& [name, text] : files) {
      if (text_of(folder / name) != text) {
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
  // The first is NAME.hpp, whose parts are in NAME/, or else a part itself.
  const fs::path first = files.begin()->first;
  remove_stale(folder, first.has_parent_path() ? first : first.stem() / first, files);
}

void write_dependencies(const fs::path& path, const Names& inputs) {
  const auto escaped = [](const fs::path& file) {
    std::string text;
    for (const char c : fs::absolute(file).string()) {
      text += c == ' ' || c == '#' ? "\\" : "";
      text.append(c == '$' ? 2 : 1, c);
    }
    return text;
  };
  std::string rule = escaped(fs::path(path).replace_extension()) + ':';
  for (const std::string& input : inputs) {
    rule += " \\\n  " + escaped(input);
  }
  write_draft(fs::absolute(path), rule + '\n');
  std::error_code error;
  fs::rename(draft_of(path), path, error);
  check(path, error);
}

}  // namespace pmu::gen
