#include <utility>

#include "workspace.hpp"

namespace {

std::string core(const std::string& name, const std::string& rest = "counters='6'/>") {
  return "<core name='" + name + "' title='X' part='1' " + rest;
}

}  // namespace

TEST_CASE_FIXTURE(Workspace, "the header of a core that is gone goes too, and a device's stay") {
  REQUIRE(header(register_with("")).status == 0);
  REQUIRE(cores(core("a") + core("b")).messages == "");
  REQUIRE(cores(core("b")).messages == "");
  CHECK_FALSE(std::filesystem::exists("out/chip/cores/a.hpp"));
  check_holds("out/chip/cores/all.hpp", "#include \"b.hpp\"");
  check_holds("out/chip/p.hpp", "using r_t");
}

TEST_CASE_FIXTURE(Workspace, "a mistake in a core's file is an error, and nothing is written") {
  const std::pair<std::string, std::string> cases[] = {
      {"", "side.xml: error: it describes no core"},
      {core("all"), "side.xml:1: all: error: the generated headers need this name themselves"},
      {core("a") + core("A"), "side.xml:1: A: error: this name is already taken"},
      {core("a", "counters='32'/>"), "side.xml:1: a: error: a PMU has at most 31 event counters"},
      {core("a", "counters='6'><event name='CHAIN' number='0xC0'/></core>"),
       "side.xml:1: a.CHAIN: error: this name is already taken"},
      {core("a", "counters='6' lacks='el2'/>"),
       "side.xml:1: a: error: el2 is not a default feature, so just leave it out of features"},
      {core("a", "counters='6' otherImplementer='0x100'/>"),
       "side.xml:1: a: error: otherImplementer has at most 8 bits"},
      {core("a", "counters='6' derivedFeatures='el2'/>"),
       "side.xml:1: a: error: derivedFeatures must be true or false"},
      {core("a", "counters='6'><unconfirmed events='CHAIN'/></core>"),
       "side.xml:1: a.unconfirmed: error: there is no event of this core called CHAIN"},
      {"<feature name='f' title='F'/>",
       "side.xml:1: extension.feature: error: <feature> does not belong in <extension>"},
  };
  for (const auto& [rows, message] : cases) {
    CHECK(cores(rows).messages == message + '\n');
    CHECK_FALSE(std::filesystem::exists("out"));
  }
}
