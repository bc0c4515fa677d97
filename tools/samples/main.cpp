#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>
#include <utility>

#include "file.hpp"
#include "output.hpp"

namespace {

using namespace pmu::samples;

Log log_from(const std::string& path) {
  std::ifstream file = path.empty() ? std::ifstream{} : open_file(path);
  Log log = read_log(path.empty() ? std::cin : file);
  if (log.samples == 0) {
    throw std::runtime_error{
        (path.empty() ? "the standard input" : path) + " holds no samples" +
        (log.damaged == 0 ? "" : ", only damaged lines: " + std::to_string(log.damaged))};
  }
  return log;
}

}  // namespace

int main(int argc, char** argv) try {
  std::string elf;
  std::string log_path;
  std::string symbolizer = "addr2line";
  unsigned rows = 20;
  bool folded = false;

  CLI::App app{"Finds the hot functions and lines from the samples in a serial log.",
               "pmu-samples"};
  app.set_version_flag("--version", PMU_VERSION);
  app.add_option("program", elf, "The ELF file that ran, with its symbols")
      ->type_name("ELF")
      ->required();
  app.add_option("log", log_path, "What it printed; the standard input by default")
      ->type_name("FILE");
  app.add_option("--symbolizer", symbolizer, "An addr2line or an llvm-symbolizer")
      ->type_name("PROGRAM")
      ->capture_default_str();
  app.add_option("--top", rows, "The most rows in a table")->type_name("N")->capture_default_str();
  app.add_flag("--folded", folded, "Print folded stacks, for flamegraph.pl and speedscope");
  CLI11_PARSE(app, argc, argv);

  const Image image = read_image(elf);
  const Log log = log_from(log_path);
  const std::vector<Stack> stacks = stacks_of(log, image, symbolizer, elf);
  std::cout << (folded ? as_folded(stacks) : as_tables(log, stacks, rows));
  const char* gap = "\n";
  for (const std::string& caveat : caveats_of(log, stacks)) {
    if (folded) {
      std::cerr << "pmu-samples: warning: " << caveat << '\n';
    } else {
      std::cout << std::exchange(gap, "") << caveat << '\n';
    }
  }
  return std::cout << std::flush ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "pmu-samples: error: " << error.what() << '\n';
  return 1;
}
