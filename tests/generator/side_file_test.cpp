#include <cstdint>
#include <pmu/cpu/detail/generated.hpp>
#include <utility>

#include "workspace.hpp"

namespace {

namespace generated = pmu::detail::generated;

template <class Register>
bool lowest_levels_are(Register /*unused*/, unsigned reader, unsigned writer) {
  constexpr auto system = Register::Layout::system;
  return system.op0 == 3 && system.lowest_reader == reader && system.lowest_writer == writer;
}

/// The bits of the fields that a PMUv3 with `features` has.
template <class Register>
std::uint64_t bits_with(Register /*unused*/, std::uint64_t features) {
  features |= generated::default_features;
  std::uint64_t bits = 0;
  for (const auto& field : Register::Layout::fields) {
    bits |= (field.needs & ~features) == 0 ? ~0ULL >> (64 - field.width) << field.lsb : 0;
  }
  return bits;
}

std::string in_peripheral(const std::string& rows) {
  return "<peripheral name='P'>\n" + rows + "</peripheral>";
}

}  // namespace

TEST_CASE("the PMUv3 side file has the architecture's levels and fields") {
  using namespace generated::regs::pmu0;
  using namespace generated::feature_bit;
  CHECK(lowest_levels_are(pmcr_el0, 0, 0));
  CHECK(lowest_levels_are(pmuserenr_el0, 0, 1));
  CHECK(lowest_levels_are(pmintenset_el1, 1, 1));
  CHECK(lowest_levels_are(pmintenclr_el1, 1, 1));

  CHECK(bits_with(pmccfiltr_el0, 0) == 0xC000'0000);
  CHECK(bits_with(pmccfiltr_el0, el2) == 0xC800'0000);
  CHECK(bits_with(pmccfiltr_el0, el3) == 0xF400'0000);
  CHECK(bits_with(pmevtyper_el0<30>, el2 | el3 | sel2) == 0xFD00'03FF);
  CHECK(bits_with(pmxevtyper_el0, el2 | el3 | rme) == 0xFC70'03FF);
  CHECK(bits_with(pmcr_el0, 0) == 0xFFFF'F87F);
  CHECK(bits_with(pmcntenset_el0, 0) == 0xFFFF'FFFF);
  CHECK(bits_with(pmswinc_el0, 0) == 0x7FFF'FFFF);
  CHECK(bits_with(pmselr_el0, 0) == 0x1F);
  CHECK(bits_with(pmuserenr_el0, 0) == 0xF);
  CHECK(bits_with(pmccntr_el0, 0) == ~0ULL);
}

TEST_CASE_FIXTURE(Workspace,
                  "a new register can be an array with both views, needs and named values") {
  extend_with(R"(
    <feature name="a" title="A"/><feature name="b" title="B" implies="a"/>
    <feature name="c" title="C" implies="b"/>
    <peripheral name="P">
      <register name="S%s" count="9" encoding="2 0 14 8 3" read="1" write="2" offset="0x600"
                size="32" stride="8" access="read-only" needs="c">
        <field name="MODE" bits="41:40" needs="a b"><value name="FAST" number="2"/></field>
        <field name="GO" bits="0" access="read-write" oneActs="true"/>
      </register>
    </peripheral>)");
  REQUIRE(header(register_with("")).messages == "");
  check_holds("out/chip/features.hpp", R"(feature_bit::c, 0x7, "C"})");
  for (const char* part :
       {"static_assert(N < 9,", "0x600 + 8 * N,", "{feature_bit::c},",
        "{feature_bit::a | feature_bit::b},", "{ fast = 0x2 }", "<Enum::fast> fast{}"}) {
    check_holds("out/chip/p.hpp", part);
  }
  CHECK(row_of("out/chip/p.hpp", "go") == Row{0, 1, trait::read_write | trait::one_acts});
  CHECK(row_of("out/chip/p.hpp", "mode") == Row{40, 2, trait::read_only});

  // The last element, whose op2 has carried into CRm.
  using namespace pmu::describe::in_views;
  const std::string text = text_of("out/chip/p.hpp");
  const std::size_t step = text.find(" + 0x4000ULL * N,");
  REQUIRE(step != std::string::npos);
  const std::uint64_t views =
      std::stoull(text.substr(text.rfind(' ', step - 1)), nullptr, 16) + (0x4000ULL * 8);
  const auto part = [&](unsigned low, unsigned above) {
    return pmu::describe::unpack(views, low, above);
  };
  CHECK(Row{part(op0, reader), part(op1, op0), part(crn, op1)} == Row{2, 0, 14});
  CHECK(Row{part(crm, crn), part(op2, crm), part(reader, writer)} == Row{9, 3, 1});
  CHECK(Row{part(writer, cp_opc2), part(bits, memory_bits), part(memory_bits, op2)} ==
        Row{2, 64, 32});
}

TEST_CASE_FIXTURE(Workspace, "cores share events by number or by name, and may reuse a number") {
  extend_with(R"(
    <events common="true"><event number="1" name="ALL"/></events>
    <core name="x" title="X" part="1" counters="4" events="1">
      <event number="0xC0" name="BOTH"/><event number="0xC1" name="OF_X"/></core>
    <core name="y" title="Y" part="2" counters="6">
      <event number="0xC0" name="BOTH"/><event number="0xC1" name="OF_Y"/></core>)");
  REQUIRE(header(register_with("")).messages == "");
  for (const char* part :
       {"<0x01U, core_bit::common | core_bit::x> all;", "<0xC0U, core_bit::x | core_bit::y> both;",
        "<0xC1U, core_bit::x> of_x;", "<0xC1U, core_bit::y> of_y;"}) {
    check_holds("out/chip/events.hpp", part);
  }
}

TEST_CASE_FIXTURE(Workspace, "an included file is found beside its includer, and read once") {
  std::filesystem::create_directory("more");
  std::ofstream("more/a.xml") << element("extension",
                                         "<include file='b.xml'/><include file='../side.xml'/>");
  std::ofstream("more/b.xml") << element("extension", "<constant name='SIZE' number='16'/>");
  extend_with("<include file='more/a.xml'/><include file='more/b.xml'/>");
  REQUIRE(header(register_with("")).messages == "");
  check_holds("out/chip/constants.hpp", "size = 0x10;");
  options.language = pmu::gen::Language::c;
  REQUIRE(header(register_with("")).messages == "");
  check_holds("out/chip/constants.h", "#define VENDOR_CHIP_CONSTANT_SIZE ");
}

TEST_CASE_FIXTURE(Workspace, "a mistake in a side file is an error at its line") {
  const std::string core = "<core name='x' title='X' part='1' counters='6' ";
  const std::pair<std::string, std::string> cases[] = {
      {"\n<feture/>", "extension.feture: error: <feture> does not belong in <extension>"},
      {"\n<feature name='a' titel='A'/>", "a: error: <feature> has no attribute called titel"},
      {"\n<feature name='a'/>", "a: error: the attribute title is missing"},
      {"\n<feature name='int' title='A'/>", "int: error: this is not a C++ name"},
      {in_peripheral("<amend registers='Q'/>"), "P.amend: error: there is no register called Q"},
      {in_peripheral("<amend registers='R' needs='z'/>"),
       "P.amend: error: there is no feature called z"},
      {"<feature name='edge' title='E'/>\n<feature name='b' title='B' implies='egde'/>",
       "b: error: there is no feature called egde; the nearest is edge"},
      {in_peripheral("<amend registers='R' count='2'/>"), "P.amend: error: R is not an array"},
      {in_peripheral("<register name='R'/>"), "P.R: error: this name is already taken"},
      {in_peripheral("<system register='R' encoding='3 3 9 16 0' read='0' write='0'/>"),
       "P.system: error: no system register has the encoding 3 3 9 16 0"},
      {in_peripheral("<system register='R' coprocessor='0 9 12'/>"),
       "P.system: error: a coprocessor encoding is opc1, CRn, CRm and opc2, or for 64 bits opc1 "
       "and CRm"},
      {in_peripheral("<system register='R' coprocessor='8 9 12 0'/>"),
       "P.system: error: no coprocessor register has the encoding 8 9 12 0"},
      {in_peripheral("<amend registers='R'><field name='F' bits='0' aarch64Only='el2'/></amend>"),
       "P.R.F: error: aarch64Only must be true or false"},
      {"\n<feature name='a' title='A' default='el2'/>", "a: error: default must be true or false"},
      {'\n' + core + "events='7'/>", "x: error: no <events> element declares event 0x07"},
      {core + ">\n<erratum number='1' events='Z'/></core>",
       "x.erratum: error: there is no event of this core called Z"},
      {core + ">\n<topDown slots='4' penalty='Z' frontend='1' backend='0'/></core>",
       "x.topDown: error: there is no event of this core called Z"},
      {'\n' + core + "implementer='0x100'/>", "x: error: implementer has at most 8 bits"},
      {core + "><event name='A' number='1'/>\n<event name='B' number='1'/></core>",
       "x.B: error: event 0x01 of this core is already A"},
  };
  for (const auto& [rows, message] : cases) {
    extend_with(rows);
    CHECK(header(register_with("")).messages == "side.xml:2: " + message + '\n');
  }
}

TEST_CASE_FIXTURE(Workspace, "a constant takes a peripheral's address or its only interrupt") {
  const std::string svd =
      device_with(peripheral_with(reg("R", "0")) +
                  "<peripheral><name>Q</name><baseAddress>0x2000</baseAddress>"
                  "<interrupt><name>DONE</name><value>9</value></interrupt></peripheral>");
  extend_with("<constant name='AT' addressOf='Q'/><constant name='LINE' interruptOf='Q'/>");
  REQUIRE(header(svd).status == 0);
  check_holds("out/chip/constants.hpp", "at = 0x2000;");
  check_holds("out/chip/constants.hpp", "line = 0x9;");
  for (const auto& [row, cause] :
       {std::pair{"interruptOf='P'", "exactly one interrupt"},
        std::pair{"addressOf='Z'", "there is no peripheral called Z"},
        std::pair{"addressOf='Q' number='1'", "a constant has one of"}}) {
    extend_with(std::string("<constant name='C' ") + row + "/>");
    CHECK(header(svd).messages.find(cause) != std::string::npos);
  }
}
