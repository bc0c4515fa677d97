#include "commands.hpp"

#include <filesystem>
#include <ostream>
#include <sstream>

#include "stages.hpp"

namespace pmu::gen {
namespace {

/// The file that stands for the description as a whole.
const std::string& main_file(const Options& options) {
  return options.svd.empty() && !options.extensions.empty() ? options.extensions[0] : options.svd;
}

/// What side files add to when they are given alone.
Device empty_device(const Options& options) {
  if (options.extensions.empty()) {
    throw Failure(whole_file("pmu-gen"), "give an SVD file, or a side file with --extend");
  }
  if (!options.cpu.empty()) {
    throw Failure(whole_file("--cpu"), "it is for a targetdb device file, and none is given");
  }
  Device device;
  device.name = std::filesystem::path(main_file(options)).stem();
  device.source = whole_file(main_file(options));
  return device;
}

void describe_device(const Options& options, std::ostream& out, Diagnostics& diagnostics) {
  Device device = options.svd.empty() ? empty_device(options)
                                      : read_device(options.svd, options.cpu, diagnostics);
  resolve(device, diagnostics);
  Catalog catalog = read_extensions(options.extensions, device);
  if (!options.core.empty()) {
    keep_only_core(options.core, device, catalog);
  }
  validate(device, diagnostics);
  if (options.command == Command::header) {
    const auto emit = options.language == Language::c ? emit_c : emit_cpp;
    const Files files = emit(device, catalog, options.cpp_namespace, diagnostics);
    if (!options.depfile.empty()) {
      Names inputs{main_file(options)};
      inputs.insert(inputs.end(), device.other_files.begin(), device.other_files.end());
      write_dependencies(options.depfile, inputs);
    }
    write_files(options.output_folder, files);
  } else {
    emit_list(device, out);
  }
}

}  // namespace

int run(const Options& options, std::ostream& out, std::ostream& messages) {
  std::ostringstream warnings;  // Held back, so that a failure is one line.
  Diagnostics diagnostics(warnings, options.strict, options.all_notes);
  try {
    if (options.command == Command::cores) {
      write_files(options.output_folder,
                  emit_cores(read_cores(options.extensions), options.cpp_namespace));
    } else {
      describe_device(options, out, diagnostics);
    }
    if (!out.flush()) {
      throw Failure(whole_file("standard output"), "cannot write it");
    }
    diagnostics.count_other_notes(whole_file(main_file(options)));
    messages << warnings.str();
    return 0;
  } catch (const Failure& failure) {
    messages << failure.what() << '\n';
    return 1;
  }
}

}  // namespace pmu::gen
