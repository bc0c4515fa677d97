#include <CLI/CLI.hpp>
#include <cerrno>
#include <csignal>
#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>
#include <utility>

#include "output.hpp"
#include "pprof.hpp"

namespace {

using namespace pmu::samples;

Profile profile_from(const std::string& path, const Image& image, Symbolizer& symbolizer,
                     const Leeway& leeway) {
  const std::string name = path.empty() ? "the standard input" : path;
  std::ifstream file;
  if (!path.empty()) {
    file.open(path, std::ios::binary);
  }
  std::istream& input = path.empty() ? std::cin : file;
  const auto check_input = [&](bool is_sound) {
    if (!is_sound) {
      throw std::system_error{errno, std::generic_category(), "cannot read " + name};
    }
  };
  check_input(input.good());
  Profile profile = read_profile(input, image, symbolizer, leeway);
  check_input(!input.bad());

  const std::uint64_t damaged = profile.log.damaged;
  if (profile.log.samples == 0) {
    throw std::runtime_error{
        name + " holds no samples" +
        (damaged == 0 ? "" : ", only damaged lines: " + std::to_string(damaged))};
  }
  if (profile.periods.outside == profile.periods.all) {
    throw std::runtime_error{"no sample lies in the code of " + image.path +
                             ": is it the program that ran, and does it need --load-offset?"};
  }
  return profile;
}

}  // namespace

int main(int argc, char** argv) try {
  std::string elf;
  std::string log;
  std::string pprof;
  std::vector<std::string> by;
  Leeway leeway;
  unsigned rows = 20;
  bool folded = false;

  CLI::App app{"Finds the hot functions and lines from the samples in a serial log.",
               "pmu-samples"};
  app.set_version_flag("--version", PMU_VERSION);
  app.add_option("program", elf, "The ELF file that ran, with its symbols")
      ->type_name("ELF")
      ->required();
  app.add_option("log", log, "What it printed; the standard input by default")->type_name("FILE");
  app.add_option("--top", rows, "The most rows in a table")->type_name("N")->capture_default_str();
  app.add_option("--by", by, "Split the profile by task, by core, or by task,core")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::IsMember({"task", "core"}));
  app.add_flag("--folded", folded, "Print folded stacks, for flamegraph.pl and speedscope");
  app.add_option("--pprof", pprof, "Also write the profile for pprof")->type_name("FILE");
  app.add_option("--load-offset", leeway.load_offset,
                 "Where relocated code ran, less where it was linked")
      ->type_name("N");
  app.add_flag("--patched", leeway.patched, "Accept code that the program has changed in any way");
  CLI11_PARSE(app, argc, argv);

  for (const std::string& input : {elf, log.empty() ? "/dev/stdin" : log}) {
    if (std::error_code absent; std::filesystem::equivalent(pprof, input, absent)) {
      throw std::runtime_error{"--pprof would overwrite " + pprof + ", which is an input"};
    }
  }
  std::ios::sync_with_stdio(false);
  std::signal(SIGXFSZ,
              SIG_IGN);  // So that a limit on a file's size is an error, and leaves no draft.

  const Image image{elf};
  Symbolizer symbolizer{image};
  const Profile profile = profile_from(log, image, symbolizer, leeway);
  if (!pprof.empty()) {
    write_pprof(profile, image, pprof);
  }
  const auto is_by = [&](const char* what) { return std::count(by.begin(), by.end(), what) != 0; };
  const Split split{is_by("core"), is_by("task")};
  if (folded) {
    print_folded(profile, split);
  } else {
    print_tables(profile, split, rows);
  }
  const char* gap = "\n";
  for (const std::string& caveat : caveats_of(profile)) {
    std::fprintf(folded ? stderr : stdout, "%s%s\n",
                 folded ? "pmu-samples: warning: " : std::exchange(gap, ""), caveat.c_str());
  }
  return std::fflush(stdout) == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "pmu-samples: error: " << error.what() << '\n';
  return 1;
}
