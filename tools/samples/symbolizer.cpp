#include "symbolizer.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <system_error>

#include "common/text.hpp"

namespace pmu::samples {
namespace {

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

std::unique_ptr<std::FILE, Close> temporary_file(const std::string& contents) {
  std::unique_ptr<std::FILE, Close> file{std::tmpfile()};
  if (!file || std::fputs(contents.c_str(), file.get()) == EOF ||
      std::fseek(file.get(), 0, SEEK_SET) != 0) {
    throw std::system_error{errno, std::generic_category(), "cannot write a temporary file"};
  }
  return file;
}

/// Through files, since two pipes would block each other once they were full.
std::string output_of(std::vector<std::string> command, const std::string& input) {
  const auto in = temporary_file(input);
  const auto out = temporary_file("");
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(in.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(out.get()), STDOUT_FILENO);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error{
        error, std::generic_category(),
        fmt::format("cannot run the symbolizer {} (choose one with --symbolizer)", command[0])};
  }
  if (int status = 0; waitpid(child, &status, 0) != child || status != 0) {
    throw std::runtime_error{fmt::format("the symbolizer {} failed", command[0])};
  }

  std::string output(static_cast<std::size_t>(lseek(fileno(out.get()), 0, SEEK_END)), '\0');
  std::fseek(out.get(), 0, SEEK_SET);
  output.resize(std::fread(output.data(), 1, output.size(), out.get()));
  return output;
}

/// `place` is "file:line", perhaps with " (discriminator 2)". What is unknown is "??" or "?".
Frame frame_from(const std::string& function, const std::string& place) {
  const auto colon = place.rfind(':');
  Frame frame{function == "??" ? unknown_function : function, place.substr(0, colon)};
  frame.line = static_cast<unsigned>(std::strtoul(place.c_str() + (colon + 1), nullptr, 10));
  if (frame.file == "??") {
    frame.file.clear();
  }
  return frame;
}

}  // namespace

std::map<std::uint64_t, Frames> symbolize(const std::string& symbolizer, const std::string& elf,
                                          const std::set<std::uint64_t>& addresses) {
  std::vector<std::string> command{symbolizer, "-a", "-f", "-i", "--exe=" + elf};
  if (symbolizer.find("symbolizer", symbolizer.rfind('/') + 1) != std::string::npos) {
    command.emplace_back("--output-style=GNU");
    command.emplace_back("--no-demangle");
  }
  std::string input;
  for (const std::uint64_t address : addresses) {
    input += fmt::format("{:#x}\n", address);
  }

  // Each address comes back on a line, and then two lines for each of its frames.
  const std::vector<std::string> lines = text::split(output_of(command, input), "\r\n");
  const auto is_address = [&](std::size_t i) { return lines[i].rfind("0x", 0) == 0; };
  std::map<std::uint64_t, Frames> found;
  std::size_t next = 0;
  for (const std::uint64_t address : addresses) {
    Frames& frames = found[address];
    if (next < lines.size() && std::strtoull(lines[next].c_str(), nullptr, 16) == address) {
      for (++next; next + 1 < lines.size() && !is_address(next); next += 2) {
        frames.push_back(frame_from(lines[next], lines[next + 1]));
      }
    }
    if (frames.empty()) {
      throw std::runtime_error{
          fmt::format("the symbolizer {} does not answer as addr2line does", symbolizer)};
    }
  }
  return found;
}

}  // namespace pmu::samples
