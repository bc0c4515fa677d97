#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>

#include "questions.hpp"

namespace {

constexpr const char* examples = R"(Questions:
  pmu-explain PMEVTYPER2_EL0 0xA0000003            what does this value do?
  pmu-explain l1d_cache_refill non-secure el0      which value does this?
  pmu-explain l1d_cache_refill:u                   what does perf program?
  pmu-explain events --core cortex-a76             which events are there?
  pmu-explain gic 0x2005 0x0E00000000000000 0x1234000087FF
                                                   what do a GICv5's TYPER, FILT2R and FILTR match?

Names may be in any case. Numbers may be 0xA000_0003, A0000003h or decimal. Contexts are secure,
non-secure, realm, root, el0 to el3 and everywhere, or NS-EL0 and its like, joined by & | ~ or commas.)";

}  // namespace

int main(int argc, char** argv) try {
  using namespace pmu::explain;
  Words words;
  Words with;
  Words without;
  std::string core = "cortex-a53";
  bool json = false;

  CLI::App app{"Explains a value of an Arm PMU register, or finds the value for a set-up.",
               "pmu-explain"};
  app.set_version_flag("--version", PMU_VERSION);
  app.footer(examples);
  app.add_option("question", words, "See below")->type_name("WORD")->required();
  app.add_option("--core", core, "One of " + in_words(core_names()))
      ->type_name("NAME")
      ->capture_default_str();
  app.add_option("--with", with, "Features to add, such as rme,sel2")
      ->type_name("LIST")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.add_option("--without", without, "Features to remove, such as el3")
      ->type_name("LIST")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.add_flag("--json", json, "Print one JSON object");
  CLI11_PARSE(app, argc, argv);

  const Answer answer = answer_to(find_core(core, with, without), words);
  return std::cout << (json ? as_json(answer) : as_text(answer)) << std::flush ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "pmu-explain: error: " << error.what() << '\n';
  return 1;
}
