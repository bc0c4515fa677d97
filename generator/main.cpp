#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>

#include "commands.hpp"

int main(int argc, char** argv) try {
  pmu::gen::Options options;
  CLI::App app{"Turns a CMSIS-SVD or targetdb description into checked register definitions.",
               "pmu-gen"};
  app.set_version_flag("--version", PMU_VERSION);
  app.require_subcommand(1);
  CLI::App* header = app.add_subcommand("header", "Write DIR/NAME.hpp and one header a peripheral");
  CLI::App* list = app.add_subcommand("list", "Print one tab-separated line a field");
  for (CLI::App* command : {header, list}) {
    command->add_option("svd", options.svd, "The CMSIS-SVD file, or a device file of TI's targetdb")
        ->type_name("FILE");
    command->add_option("--cpu", options.cpu, "The CPU whose view of a targetdb device is taken")
        ->type_name("NAME");
    command
        ->add_option("--extend", options.extensions,
                     "A side file, with or without an SVD file; may be repeated")
        ->type_name("FILE")
        ->allow_extra_args(false);
    command->add_option("--core", options.core, "Keep only what this core of a side file has")
        ->type_name("NAME");
    command->add_flag("--strict", options.strict, "Treat a warning as an error");
    command->add_flag("--all-notes", options.all_notes,
                      "Show every message, not three of each kind");
  }
  CLI::App* cores = app.add_subcommand("cores", "Write one header a core into DIR/NAME/cores");
  cores->add_option("files", options.extensions, "Side files that describe cores")
      ->type_name("FILE")
      ->required();
  for (CLI::App* command : {header, cores}) {
    command->add_option("-o,--output", options.output_folder, "The output folder")
        ->type_name("DIR")
        ->required();
    command
        ->add_option("--namespace", options.cpp_namespace,
                     "The C++ namespace or C prefix; its last part names the files")
        ->type_name("NAME")
        ->required();
  }
  header
      ->add_option("--depfile", options.depfile,
                   "Write TARGET.d, which lists the device's files for Make or Ninja")
      ->type_name("TARGET.d");
  std::string language = "c++";
  header->add_option("--language", language, "The language of the headers")
      ->check(CLI::IsMember({"c++", "c"}))
      ->capture_default_str();
  CLI11_PARSE(app, argc, argv);

  options.language = language == "c" ? pmu::gen::Language::c : pmu::gen::Language::cpp;
  if (!list->parsed()) {
    options.command = header->parsed() ? pmu::gen::Command::header : pmu::gen::Command::cores;
  }
  return pmu::gen::run(options, std::cout, std::cerr);
} catch (const std::exception& error) {
  std::cerr << "pmu-gen: error: " << error.what() << '\n';
  return 1;
}
