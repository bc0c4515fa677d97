// What vendors' files say only in part, or in a loose spelling.
#include <utility>

#include "workspace.hpp"

namespace {

std::string dim(const std::string& count, const std::string& stride,
                const std::string& index = "") {
  return element("dim", count) + element("dimIncrement", stride) + element("dimIndex", index);
}

std::string cluster(const std::string& name, const std::string& content) {
  return element("cluster", element("name", name) + content);
}

/// Q is derived from P.
std::string restated(const std::string& in_p, const std::string& in_q) {
  return device_with(peripheral_with(in_p) +
                     "<peripheral derivedFrom='P'><name>Q</name><baseAddress>0x2000</baseAddress>" +
                     in_q + "</peripheral>");
}

/// Each of Q's lines, as "register address field".
std::string lines_of_q(const Outcome& outcome) {
  std::istringstream lines(outcome.out);
  std::string found;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream columns(line);
    std::string column[5];
    columns >> column[0] >> column[1] >> column[2] >> column[3] >> column[4];
    found += column[0] == "Q" ? column[1] + ' ' + column[2] + ' ' + column[4] + ';' : "";
  }
  return outcome.messages + found;
}

std::string values(const std::string& usage, const std::string& digits) {
  std::string text = element("name", "E") + element("usage", usage);
  for (const char digit : digits) {
    text += element("enumeratedValue", element("name", {'V', digit}) + element("value", {digit}));
  }
  return element("enumeratedValues", text);
}

std::string range(const std::string& least, const std::string& most) {
  return element("writeConstraint",
                 element("range", element("minimum", least) + element("maximum", most)));
}

}  // namespace

TEST_CASE_FIXTURE(Workspace, "a shorter array keeps the first elements' members and labels") {
  const std::string at = "<addressOffset>0x100</addressOffset>";
  const std::string channels =
      cluster("C%s", at + dim("3", "16", "A-C") + reg("R", "0") + reg("S", "4"));
  const std::string two =
      "CA.R 0x2100 value;CA.S 0x2104 value;CB.R 0x2110 value;CB.S 0x2114 value;";
  for (const std::string& content :
       {at + dim("2", "16"), element("dim", "2"), at + dim("2", "16") + reg("R", "0")}) {
    CHECK(lines_of_q(list(restated(channels, cluster("C%s", content)))) == two);
  }
  CHECK(lines_of_q(list(
            restated(cluster("O", at + channels), cluster("O", cluster("C%s", dim("1", "16")))))) ==
        "O.CA.R 0x2200 value;O.CA.S 0x2204 value;");

  const std::string lanes = reg("L%s", "0", dim("4", "4", "1-4") + field("F", "[0:0]"));
  for (const std::string& shorter :
       {reg("L%s", "0", dim("2", "4")), reg("L%s", "", "<dim>2</dim>"),
        reg("L%s", "0", dim("2", "4") + field("F", "[0:0]")),
        reg("L%s", "0", "<derivedFrom>P.L%s</derivedFrom><dim>2</dim>")}) {
    CHECK(lines_of_q(list(restated(lanes, shorter))) == "L1 0x2000 F;L2 0x2004 F;");
  }
  CHECK(lines_of_q(list(restated(lanes, reg("L%s", "0", dim("1", "4", "0"))))) == "L0 0x2000 F;");
  CHECK(lines_of_q(list(restated(
            reg("R", "0", field("F%s", "[0:0]", dim("3", "1", "5-7"))),
            reg("R", "0", "<derivedFrom>P.R</derivedFrom>" + field("F%s", "", "<dim>2</dim>"))))) ==
        "R 0x2000 F5;R 0x2000 F6;");
}

TEST_CASE_FIXTURE(Workspace, "a register of an odd size is kept at the next width") {
  for (const auto& [size, columns] : {std::pair{"1", "8\tvalue\t0\t1"},
                                      {"12", "16\tvalue\t0\t12"},
                                      {"24", "32\tvalue\t0\t24"},
                                      {"33", "64\tvalue\t0\t33"},
                                      {"0", "32\tvalue\t0\t32"}}) {
    const Outcome outcome =
        list(device_with(peripheral_with(reg("R", "0", element("size", size)))));
    CHECK(outcome.out == "P\tR\t0x1000\t" + std::string(columns) + "\tread-write\n");
    CHECK(outcome.messages.find("P.R: warning: its size is") != std::string::npos);
  }
}

TEST_CASE_FIXTURE(Workspace, "a number may be scaled") {
  for (const auto& [offset, address] : {std::pair{"4k", "0x2000"},
                                        {"1M", "0x101000"},
                                        {"0x2g", "0x80001000"},
                                        {"1T", "0x10000001000"}}) {
    CHECK(list(device_with(peripheral_with(reg("R", offset))))
              .out.find(address + std::string("\t")) == 4);
  }
  CHECK(list(device_with(peripheral_with(reg("R", "16777216T")))).messages ==
        "in.svd:1: P.R: error: 16777216T does not fit in 64 bits\n");
}

TEST_CASE_FIXTURE(Workspace, "interrupts that run together are all kept") {
  const std::string svd = device_with(R"(
    <peripheral><name>A</name><baseAddress>0</baseAddress>
      <interrupt><name>RX</name><value>4</value><name>TX</name><value>5</value></interrupt>
    </peripheral>)");
  CHECK(header(svd).messages.find("in.svd:3: A.TX: warning: it shares one <interrupt> with RX") !=
        std::string::npos);
  check_holds("out/chip/a.hpp", "rx = 4;");
  check_holds("out/chip/a.hpp", "tx = 5;");
}

TEST_CASE_FIXTURE(Workspace, "of two items that want one name, the first in the file gets it") {
  const std::string svd =
      device_with(peripheral_with(reg("r", "0", "<size>12</size>") + reg("R", "8")));
  options.language = pmu::gen::Language::c;
  REQUIRE(header(svd).status == 0);
  check_holds("out/chip/p.h", "P_R_OFFSET VENDOR_CHIP_U(0x0)");
  check_holds("out/chip/p.h", "P_R_OFFSET_2 VENDOR_CHIP_U(0x8)");
}

TEST_CASE_FIXTURE(Workspace, "an enumeration is derived by the end of its path, if only one fits") {
  const std::string base = field("F", "[0:0]", values("read-write", "1"));
  const std::string both =
      reg("R", "0", base) +
      reg("S", "4", field("G", "[0:0]", "<enumeratedValues derivedFrom='F.E'/>"));
  options.language = pmu::gen::Language::c;
  REQUIRE(header(device_with(peripheral_with(both))).messages == "");
  check_holds("out/chip/p.h", "P_S_G_V1 ");
  CHECK(list(device_with(peripheral_with(both + reg("T", "8", base))))
            .messages.find("error: it is derived from F.E, which could be P.R.F.E or P.T.F.E") !=
        std::string::npos);
}

TEST_CASE_FIXTURE(Workspace,
                  "a bit that takes only one value is a flag, unless it is only half named") {
  const std::pair<std::string, unsigned> cases[] = {
      {values("read", "01") + values("write", "1"), trait::one_acts | trait::inferred},
      {values("read", "01") + values("write", "0"), trait::zero_acts | trait::inferred},
      {range("1", "1"), trait::one_acts | trait::inferred},
      {values("write", "1"), trait::one_acts | trait::inferred},
      {values("read", "1") + values("write", "1"), 0},
      {values("write", "0"), 0},
      {values("write", "01"), 0},
      {values("read-write", "1"), 0},
      {values("write", "1") + "<modifiedWriteValues>modify</modifiedWriteValues>", 0},
  };
  for (const auto& [content, traits] : cases) {
    const std::string messages = header(register_with(field("F", "[0:0]", content))).messages;
    CHECK(row_of("out/chip/p.hpp", "f") == Row{0, 1, trait::read_write | traits});
    CHECK((messages.find("P.R: note: only") != std::string::npos) == (traits != 0));
  }
}

TEST_CASE_FIXTURE(Workspace,
                  "a field has no default where its constraint forbids its reset value") {
  const std::string fields = field("DIV", "[7:4]", range("2", "9")) + field("ON", "[0:0]");
  CHECK(header(register_with(fields)).messages == "");
  check_holds("out/chip/p.hpp", "no_default = 0xF0;");
}

TEST_CASE_FIXTURE(Workspace, "fields overlap only if both can be read or both can be written") {
  const std::string busy = field("BUSY", "[3:0]", "<access>read-only</access>");
  const std::string go = field("GO", "[1:1]", "<access>write-only</access>");
  CHECK(list(register_with(busy + go)).messages == "");
  CHECK(
      list(register_with(busy + go + field("X", "[1:1]", "<access>writeOnce</access>"))).messages ==
      "in.svd:1: P.R.X: warning: it overlaps GO\n");
  CHECK(list(register_with(busy + go + field("X", "[3:3]"))).messages ==
        "in.svd:1: P.R.X: warning: it overlaps BUSY\n");
}
