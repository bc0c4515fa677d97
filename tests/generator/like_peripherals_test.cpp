// A peripheral that a side file removes, and adds again with another's registers.
#include "workspace.hpp"

namespace {

std::string port(const std::string& name, const std::string& address, const std::string& reset,
                 const std::string& rest = "") {
  const std::string fields = field("LED", "[1:0]") + field("DEBUG", "[5:4]");
  return element("peripheral", element("name", name) + element("baseAddress", address) + rest +
                                   reg("MODE", "0", element("resetValue", reset) + fields) +
                                   reg("OUT", "4", element("resetValue", "1") + fields));
}

std::string interrupt(const std::string& name, const std::string& number) {
  return element("interrupt", element("name", name) + element("value", number));
}

std::string two_ports() {
  return device_with(port("A", "0x100", "0x23", interrupt("RISE", "5") + interrupt("FALL", "6")) +
                     port("B", "0x200", "0x33", interrupt("EDGE", "7")));
}

std::string added_again(const std::string& name, const std::string& address,
                        const std::string& rows = "") {
  return "<remove peripherals='A'/><peripheral registersOf='B' name='" + name + "' baseAddress='" +
         address + "'>" + rows + "</peripheral>";
}

/// The masks of the fields that a write must name, in the order of the registers.
std::string fields_to_name(const std::string& path) {
  const std::string text = Workspace::text_of(path);
  const std::string key = "no_default = ";
  std::string masks;
  for (auto at = text.find(key); at != std::string::npos; at = text.find(key, at)) {
    at += key.size();
    masks += text.substr(at, text.find(';', at) + 1 - at);
  }
  return masks;
}

}  // namespace

TEST_CASE_FIXTURE(Workspace, "it keeps its interrupts, found by its address or by its name") {
  for (const auto& [name, address] : {std::pair{"a", "0x100"}, {"c", "0x100"}, {"A", "0x300"}}) {
    extend_with(added_again(name, address));
    REQUIRE(header(two_ports()).messages == "");
    const std::string path = *name == 'c' ? "out/chip/c.hpp" : "out/chip/a.hpp";
    check_holds(path, "interrupts<5, 6>");
    check_holds(path, "rise = 5;");
  }
  extend_with(added_again("C", "0x300"));
  REQUIRE(header(two_ports()).messages == "");
  CHECK(text_of("out/chip/c.hpp").find("rise") == std::string::npos);
  CHECK(fields_to_name("out/chip/b.hpp") == "");
}

TEST_CASE_FIXTURE(Workspace, "a side file may state those interrupts again") {
  extend_with(added_again("A", "0x100",
                          "<interrupt name='RISE' value='9'/><interrupt name='DROP' value='6'/>"));
  REQUIRE(header(two_ports()).messages == "");
  check_holds("out/chip/a.hpp", "interrupts<9, 6>");
  check_holds("out/chip/a.hpp", "drop = 6;");
}

TEST_CASE_FIXTURE(Workspace, "a write must name just the fields that reset differently") {
  extend_with(added_again("A", "0x100"));
  REQUIRE(header(two_ports()).status == 0);
  check_holds("out/chip/a.hpp", "namespace a = b;");
  CHECK(fields_to_name("out/chip/b.hpp") == "0x30;");

  extend_with(added_again("A", "0x100") +
              "<peripheral name='B'><amend registers='MODE' resetValue='0x23'/></peripheral>");
  REQUIRE(header(two_ports()).status == 0);
  CHECK(fields_to_name("out/chip/b.hpp") == "");
}

TEST_CASE_FIXTURE(Workspace, "so must a write to registers that were gathered") {
  const std::string fields = field("LED", "[1:0]") + field("DEBUG", "[5:4]");
  extend_with("<peripheral name='P'><gather registers='R%s'/></peripheral>");
  REQUIRE(
      header(device_with(peripheral_with(reg("R0", "0", element("resetValue", "0x31") + fields) +
                                         reg("R1", "4", element("resetValue", "0x32") + fields))))
          .status == 0);
  CHECK(fields_to_name("out/chip/p.hpp") == "0x3;");
}

TEST_CASE_FIXTURE(Workspace, "with no side file, equal layouts make a family") {
  REQUIRE(header(two_ports()).messages == "");
  for (const char* path : {"out/chip/a.hpp", "out/chip/b.hpp"}) {
    check_holds(path, "using Family = ::vendor::chip::regs::a::Block;");
    check_holds(path, "like_interrupts = 1;");
    check_holds(path, "unlike_reset = 0x30;");
    CHECK(fields_to_name(path) == "");
    CHECK(text_of(path).find("#include \"") == std::string::npos);
  }
}

TEST_CASE_FIXTURE(Workspace, "any difference in the layout keeps peripherals apart") {
  for (
      const std::string change :
      {"<amend registers='OUT' addressOffset='8'/>", "<amend registers='OUT' size='16'/>",
       "<amend registers='OUT' name='IN'/>", "<amend registers='OUT' access='write-only'/>",
       "<amend registers='OUT' readAction='clear'/>",
       "<amend registers='OUT' modifiedWriteValues='oneToSet'/>", "<remove registers='OUT'/>",
       "<amend registers='OUT'><amend fields='LED' bitRange='[2:1]'/></amend>",
       "<amend registers='OUT'><amend fields='LED' bitWidth='3'/></amend>",
       "<amend registers='OUT'><amend fields='LED' signed='true'/></amend>",
       "<amend registers='OUT'><amend fields='LED' writeConstraint='0-2'/></amend>",
       "<amend registers='OUT'><amend fields='LED'><value name='ON' number='1'/></amend></amend>"}) {
    extend_with("<peripheral name='B'>" + change + "</peripheral>");
    REQUIRE(header(two_ports()).status == 0);
    CHECK_MESSAGE(text_of("out/chip/b.hpp").find("Family") == std::string::npos, change);
  }
}
