// A side file's <layout>. tests/layout uses the types that come of one.
#include "workspace.hpp"

namespace {

constexpr const char* frame_layout = R"(<layout name="FRAME" alignment="16">
  <word name="LENGTH" size="16"/>
  <word name="DATA" offset="4"><field name="AT" bits="31:2" holdsAddress="true"/></word>
  <word name="DONE" viewOf="DATA" default="5"><field name="OK" bits="0"/></word></layout>)";

}  // namespace

TEST_CASE_FIXTURE(Workspace, "list and C give a layout's offsets, and no address") {
  extend_with(frame_layout);
  options.svd.clear();
  const Outcome listed = list("");
  CHECK(listed.messages == "");
  CHECK(listed.out ==
        "FRAME\tLENGTH\t0x0\t16\tvalue\t0\t16\tread-write\n"
        "FRAME\tDATA\t0x4\t32\tAT\t2\t30\tread-write\n"
        "FRAME\tDONE\t0x4\t32\tOK\t0\t1\tread-write\n");

  options.language = pmu::gen::Language::c;
  REQUIRE(header("").status == 0);
  for (const char* part : {"FRAME_BYTES 16\n", "FRAME_ALIGNMENT 16\n", "FRAME_DATA_OFFSET ",
                           "FRAME_DATA_AT_MASK ", "FRAME_DONE_RESET_VALUE "}) {
    check_holds("out/chip/frame.h", part);
  }
  CHECK(text_of("out/chip/frame.h").find("_BASE") == std::string::npos);
  CHECK(text_of("out/chip/frame.h").find("_ADDRESS") == std::string::npos);
}

TEST_CASE_FIXTURE(Workspace, "a layout is no peripheral, even if it looks like one") {
  extend_with(R"(<layout name="L"><word name="R" offset="4"/></layout>
                 <amend peripherals="*" baseAddress="0x2000"/>)");
  CHECK(list(register_with("")).out ==
        "P\tR\t0x2004\t32\tvalue\t0\t32\tread-write\nL\tR\t0x4\t32\tvalue\t0\t32\tread-write\n");
  REQUIRE(header(register_with("")).status == 0);
  CHECK(text_of("out/chip/l.hpp").find("Family") == std::string::npos);
}

TEST_CASE_FIXTURE(Workspace, "a wrong layout is refused with its cause") {
  std::string many;
  for (int i = 0; i <= 256; ++i) {
    many += "<word name='W" + std::to_string(i) + "'/>";
  }
  const std::pair<std::string, const char*> wrong[] = {
      {"name='L'>", "needs at least one <word>"},
      {"name='P'><word name='A'/>", "a peripheral has this name"},
      {"name='L'><word name='A'/><word name='A'/>", "already taken"},
      {"name='L'><register name='A'/>", "does not belong in <layout>"},
      {"name='L'><word name='A' size='24'/>", "8, 16, 32 or 64 bits"},
      {"name='L'><word name='A' size='8'/><word name='B'/>", "not a multiple of its 4 bytes"},
      {"name='L'><word name='A'/><word name='B' offset='0'/>", "or give it viewOf"},
      {"name='L'><word name='A' offset='4096'/>", "at most 4096 bytes"},
      {"name='L'><word name='A' viewOf='B'/>", "no word called B"},
      {"name='L'><word name='A'/><word name='B' viewOf='A' size='8'/>", "a view has the size"},
      {"name='L'><word name='A' fieldsOf='M.A'/>", "no layout called M"},
      {"name='L'><word name='A' size='8' default='256'/>", "the default is wider"},
      {"name='L' alignment='2'><word name='A'/>", "a power of two from 4 to 4096"},
      {"name='L' alignment='12'><word name='A'/>", "a power of two from 4 to 4096"},
      {"name='L' bytes='6'><word name='A'/>", "a multiple of 4 from 4 to 4096"},
      {"name='L'>" + many, "at most 256 words"},
      {"name='L'><word name='A'><field name='F' bits='9:2' holdsAddress='true' signed='true'/></word>",
       "an address cannot"},
  };
  options.strict = true;
  for (const auto& one : wrong) {
    extend_with("<layout " + one.first + "</layout>");
    const Outcome outcome = header(register_with(""));
    CHECK(outcome.status == 1);
    CHECK(outcome.messages.rfind("side.xml:1: ", 0) == 0);
    CHECK_MESSAGE(outcome.messages.find(one.second) != std::string::npos, outcome.messages);
  }
}
