// What a side file does to a vendor's file. test_random_corrections.py checks the plain changes.
#include <utility>

#include "workspace.hpp"

namespace {

std::string in_p(const std::string& rows) {
  return "<peripheral name='P'>" + rows + "</peripheral>";
}

/// P, and two more instances of it.
std::string instances(const std::string& registers) {
  return device_with(
      peripheral_with(registers) +
      "<peripheral derivedFrom='P'><name>P1</name><baseAddress>0x2000</baseAddress></peripheral>"
      "<peripheral derivedFrom='P'><name>P2</name><baseAddress>0x3000</baseAddress></peripheral>");
}

}  // namespace

TEST_CASE_FIXTURE(Workspace, "a pattern amends shared registers once, and a register's one field") {
  extend_with(R"(<peripheral name="P*">
    <amend registers="OUTCLR INT??CLR"><amend fields="*" modifiedWriteValues="oneToClear"/></amend>
    <amend registers="OUT*" name="PIN_*" size="16"><amend fields="value" signed="true"/></amend>
    </peripheral>)");
  const std::string svd = instances(reg("OUTCLR", "0") + reg("INTENCLR", "4", field("A", "[0:0]")));
  REQUIRE(header(svd).messages == "");
  CHECK(row_of("out/chip/p.hpp", "value") ==
        Row{0, 16, trait::read_write | trait::one_acts | trait::twos_complement});
  CHECK(row_of("out/chip/p.hpp", "a") == Row{0, 1, trait::read_write | trait::one_acts});
  check_holds("out/chip/p2.hpp", "namespace p2 = p;");
  options.language = pmu::gen::Language::c;
  REQUIRE(header(svd).messages == "");
  check_holds("out/chip/p.h", "#define VENDOR_CHIP_P_PIN_CLR_VALUE_SIGNED 1\n");
}

TEST_CASE_FIXTURE(Workspace, "a no-break space in an attribute is a space") {
  extend_with(in_p("<amend registers='A\u00A0\u00A0B' size='16\u00A0'/>"));
  CHECK(list(device_with(peripheral_with(reg("A", "0") + reg("B", "4")))).out ==
        "P\tA\t0x1000\t16\tvalue\t0\t16\tread-write\nP\tB\t0x1004\t16\tvalue\t0\t16\tread-write\n");
}

TEST_CASE_FIXTURE(Workspace, "an instance parts from its base only when it alone is changed") {
  const std::string svd = instances(reg("R", "0"));
  extend_with("<peripheral name='P?'><amend registers='R' access='read-only'/></peripheral>");
  CHECK(list(svd).out ==
        "P\tR\t0x1000\t32\tvalue\t0\t32\tread-write\n"
        "P1\tR\t0x2000\t32\tvalue\t0\t32\tread-only\n"
        "P2\tR\t0x3000\t32\tvalue\t0\t32\tread-only\n");
  extend_with("<peripheral name='P2'><interrupt name='DONE' value='7'/></peripheral>");
  REQUIRE(header(svd).messages == "");
  check_holds("out/chip/p2.hpp", "namespace p2 = p;");
  check_holds("out/chip/p2.hpp", "done = 7;");
  extend_with(R"(<remove peripherals="P"/><amend peripherals="P2" name="Q" baseAddress="0x10"/>
                 <peripheral name="S" baseAddress="0x20" registersOf="Q"/>)");
  CHECK(list(svd).out ==
        "P1\tR\t0x2000\t32\tvalue\t0\t32\tread-write\n"
        "Q\tR\t0x10\t32\tvalue\t0\t32\tread-write\n"
        "S\tR\t0x20\t32\tvalue\t0\t32\tread-write\n");
}

TEST_CASE_FIXTURE(Workspace, "a new peripheral has arrays of clusters, registers and fields") {
  extend_with(R"(<remove peripherals="P"/><peripheral name="N" baseAddress="0x100">
    <cluster name="C%s" addressOffset="0x10" dim="1" dimIncrement="8">
      <register name="R%s" addressOffset="4" dim="2" dimIncrement="4" modifiedWriteValues="oneToSet">
        <field name="F%s" bitRange="[7:5]" dim="2" dimIncrement="8"/>
      </register></cluster></peripheral>)");
  CHECK(list(register_with("")).out ==
        "N\tC0.R0\t0x114\t32\tF0\t5\t3\tread-write\nN\tC0.R0\t0x114\t32\tF1\t13\t3\tread-write\n"
        "N\tC0.R1\t0x118\t32\tF0\t5\t3\tread-write\nN\tC0.R1\t0x118\t32\tF1\t13\t3\tread-write\n");
  REQUIRE(header(register_with("")).messages == "");
  CHECK(row_of("out/chip/n.hpp", "f<1>") ==
        Row{13, 3, trait::read_write | trait::one_acts | trait::write_sets});
}

TEST_CASE_FIXTURE(Workspace, "gathering keeps each address and bit, and what reset values share") {
  const std::string svd = device_with(peripheral_with(
      reg("MODE", "0",
          field("MODE1", "[3:2]") + field("MODE0", "[1:0]") + field("MODEX", "[4:4]")) +
      reg("S1CR", "0x10", "<resetValue>3</resetValue>") + reg("S1_AR", "0x14") +
      reg("S2CR", "0x28", "<resetValue>1</resetValue>") + reg("S2_AR", "0x2C")));
  extend_with(in_p(R"(<amend registers="MODE"><gather fields="MODE%s" name="PIN%s"/></amend>
                      <gather registers="S%sCR"/>)"));
  REQUIRE(header(svd).messages == "");
  CHECK(row_of("out/chip/p.hpp", "pin<1>") == Row{2, 2, trait::read_write});
  CHECK(row_of("out/chip/p.hpp", "modex") == Row{4, 1, trait::read_write});
  check_holds("out/chip/p.hpp", "0x010 + 24 * (N - 1), 0x1, 0xFFFFFFFD,");
  extend_with(
      in_p(R"(<remove registers="MODE"/><gather registers="S%s_AR S%sCR" cluster="S%s"/>)"));
  CHECK(list(svd).out ==
        "P\tS1.AR\t0x1014\t32\tvalue\t0\t32\tread-write\n"
        "P\tS1.CR\t0x1010\t32\tvalue\t0\t32\tread-write\n"
        "P\tS2.AR\t0x102C\t32\tvalue\t0\t32\tread-write\n"
        "P\tS2.CR\t0x1028\t32\tvalue\t0\t32\tread-write\n");
}

TEST_CASE_FIXTURE(Workspace, "an element of a field array can get values of its own") {
  extend_with(in_p(R"(<amend registers="R">
    <amend fields="F1"><enumeratedValue name="ON" value="1"/></amend></amend>)"));
  CHECK(header(register_with(field("F%s", "[0:0]", "<dim>2</dim><dimIncrement>1</dimIncrement>")))
            .messages ==
        "in.svd:1: P.R.F%s: note: its elements differ, so each has a name of its own\n");
  check_holds("out/chip/p.hpp", "Of_on<R_t, 1U> f1;");
}

TEST_CASE_FIXTURE(Workspace, "a defect that a side file puts right passes a strict run") {
  options.strict = true;
  const std::pair<std::string, std::string> cases[] = {
      {field("F", "[0:0]", "<access>read/clear</access>"),
       "><amend fields='F' access='read-write' modifiedWriteValues='oneToClear'/>"},
      {field("F", "[0:3]"), "><amend fields='F' bitRange='[3:0]'/>"},
      {field("F", "[36:26]"), "><remove fields='F'/>"},
      {"<size>wide</size>", "size='16'>"},
      {"<size>12</size>", "size='16'>"},
      {"<resetValue>FF</resetValue>", "resetValue='0xFF'>"},
      {"<size>8</size><resetValue>0x1FF</resetValue>", "resetValue='0xFF'>"},
      {"<modifiedWriteValues>w1c</modifiedWriteValues>", "modifiedWriteValues='oneToClear'>"},
  };
  for (const auto& [content, rows] : cases) {
    options.extensions.clear();
    CHECK(list(register_with(content)).status == 1);
    extend_with(in_p("<amend registers='R' " + rows + "</amend>"));
    const Outcome outcome = list(register_with(content));
    CHECK(outcome.messages == "");
    CHECK(outcome.out.find("P\tR\t0x1004\t") == 0);
  }
}

TEST_CASE_FIXTURE(Workspace, "a correction that cannot apply is named, with its line") {
  const std::string svd = device_with(peripheral_with(
      reg("A0", "0", field("F", "[0:0]", "<access>read-only</access>")) + reg("A1", "4") +
      reg("B0", "8") + reg("B2", "12") + reg("C0", "16") + reg("C1", "20") + reg("C2", "28") +
      reg("D[%s]", "32", "<dim>2</dim><dimIncrement>4</dimIncrement>")));
  const std::pair<std::string, std::string> cases[] = {
      {"<amend registers='A? Z*'/>", "error: there is no register called Z*"},
      {"<amend registers='A0'><remove fields='G?'/></amend>", "there is no field called G?"},
      {"<amend registers='A0'><amend fields='F'><remove enumeratedValues='*'/></amend></amend>",
       "there is no enumeratedValue called *"},
      {"<remove clusters='*'/>", "there is no cluster called *"},
      {"<amend interrupts='I' value='1'/>", "there is no interrupt called I"},
      {"<amend registers=''/>", "the attribute registers names nothing"},
      {"<amend registers='D1' size='8'/>", "this names only a part of the array D[%s]"},
      {"<amend registers='D%s' name='E'/>", "D[%s] is an array, so its name needs a %s"},
      {"<amend registers='A?' name='E'/>", "the name E is already taken"},
      {"<amend registers='A0' name='E*'/>", "the new name has more * and ?"},
      {"<amend registers='A0' size='8' resetValue='256'/>", "the resetValue is wider than A0"},
      {"<amend registers='A0' access='rw'/>", "error: 'rw' is not a kind of access"},
      {"<amend registers='A0' readAction='eat'/>", "error: readAction is clear, set"},
      {"<amend registers='A0' access='write-only'/>", "warning: each field of A0 states another"},
      {"<gather registers='A%s'/>", "A0 and A1 differ in having value"},
      {"<gather registers='B%s'/>", "the numbers do not run on from B0 to B2"},
      {"<gather registers='C%s'/>", "the places do not rise in even steps from C1 to C2"},
      {"<gather registers='E%s'/>", "there are no registers numbered as E%s"},
  };
  for (const auto& [rows, message] : cases) {
    extend_with(in_p('\n' + rows));
    const std::string messages = list(svd).messages;
    CHECK_MESSAGE(messages.find("side.xml:2: ") == 0, messages);
    CHECK_MESSAGE(messages.find(message) != std::string::npos, messages);
  }
  extend_with("\n<peripheral name='Q*'/>");
  CHECK(list(svd).messages == "side.xml:2: Q*: error: there is no peripheral called Q*\n");
}
