#include "commands.hpp"

#include <ostream>
#include <sstream>

#include "stages.hpp"

namespace pmu::gen {
namespace {

void describe_device(const Options& options, std::ostream& out, Diagnostics& diagnostics) {
  Device device = read_device(options.svd, options.cpu, diagnostics);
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
      Names inputs{options.svd};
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
    diagnostics.count_other_notes(whole_file(options.svd));
    messages << warnings.str();
    return 0;
  } catch (const Failure& failure) {
    messages << failure.what() << '\n';
    return 1;
  }
}

}  // namespace pmu::gen
