#include <unistd.h>

#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>

#include "model/diagnostics.hpp"
#include "questions.hpp"

namespace {

constexpr const char* examples = R"(Questions:
  pmu-explain PMEVTYPER2_EL0 0xA0000003            what does this value do?
  pmu-explain 'pmcr (/32): 0x41033001'             the same, for a line from gdb or OpenOCD
  pmu-explain l1d_cache_refill non-secure el0      which value does this?
  pmu-explain < dump.txt                           what keeps each counter at zero?
  pmu-explain cache-misses:u                       what does perf program?
  pmu-explain ESR_EL1 = 0x96000045                 which exception was it?
  pmu-explain --svd chip.svd UART0.CTRL 0x301      what does a vendor's register hold?
  pmu-explain events --core cortex-a76             which events are there?
  pmu-explain gic 0x2005 0x0E00000000000000 0x1234000087FF
                                                   what do a GICv5's TYPER, FILT2R and FILTR match?

Names may be in any case. Numbers may be 0xA000_0003, A0000003h or decimal. Contexts are secure,
non-secure, realm, root, el0 to el3 and everywhere, or NS-EL0 and its like, joined by & | ~, commas,
"and", "or" or "not". With no question, or with "-", a dump of up to 1 MiB is read from standard input.)";

}  // namespace

int main(int argc, char** argv) try {
  using namespace pmu::explain;
  Question question;
  bool json = false;

  CLI::App app{
      "Explains a value of an Arm PMU or system register, or finds the value for a set-up.",
      "pmu-explain"};
  app.set_version_flag("--version", PMU_VERSION);
  app.footer(examples);
  app.add_option("question", question.words, "See below")->type_name("WORD");
  app.add_option("--core", question.core.name, "One of " + in_words(core_names()))
      ->type_name("NAME")
      ->default_str("cortex-a53");
  app.add_option("--with", question.core.with, "Features to add, such as rme,sel2")
      ->type_name("LIST")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.add_option("--without", question.core.without, "Features to remove, such as el3")
      ->type_name("LIST")
      ->delimiter(',')
      ->allow_extra_args(false);
  CLI::Option* svd =
      app.add_option("--svd", question.svd, "A vendor's CMSIS-SVD or targetdb device file")
          ->type_name("FILE");
  app.add_option("--cpu", question.cpu, "The CPU whose view of a targetdb device is taken")
      ->type_name("NAME")
      ->needs(svd);
  app.add_option("--extend", question.side_files, "A side file to apply to it; may be repeated")
      ->type_name("FILE")
      ->allow_extra_args(false)
      ->needs(svd);
  app.add_flag("--json", json, "Print one JSON object");
  // CLI11 would read gdb's "[ flags ]" as a list, and drop the brackets.
  Words arguments(std::make_reverse_iterator(argv + argc), std::make_reverse_iterator(argv + 1));
  for (std::string& argument : arguments) {
    argument += starts_with(argument, "[ ") ? " " : "";
  }
  try {
    app.parse(arguments);
    if (question.words.empty() && isatty(STDIN_FILENO) != 0) {
      throw CLI::RequiredError("question");
    }
  } catch (const CLI::ParseError& error) {
    return app.exit(error);
  }

  const Answer answer = answer_to(question, std::cin);
  return std::cout << (json ? as_json(answer) : as_text(answer)) << std::flush ? 0 : 1;
} catch (const std::exception& error) {
  // A fault in an SVD file comes with its place and the word "error" already.
  const bool is_placed = dynamic_cast<const pmu::gen::Failure*>(&error) != nullptr;
  std::cerr << (is_placed ? "" : "pmu-explain: error: ") << error.what() << '\n';
  return 1;
}
