#include "../generated_cpp/generated/chip.hpp"
#include "../support/recording.hpp"

using namespace pmu::literals;

TEST_CASE("elements chosen at run time have the location of the constant element") {
  namespace dma = chip::regs::dma;
  using first = decltype(dma::ch<0>.slot<1>.addr<0>)::Layout;
  using second = decltype(dma::ch<0>.slot<1>.addr<1>)::Layout;
  pmu::host::recorder log;
  chip::dma.on(log.mmio()).write(dma::ch<3>.slot<2>.addr<1>.value(7_c));
  log.mmio().element<64>(3).element<16>(1).element<8>(1).store<first>(7);
  log.mmio().element<64>(3).element<16>(1).element<0>(0).store<second>(7);
  CHECK(log.take() == trace(3, "str64 CH[].SLOT[].ADDR1+504 0x7"));
}
