// At each level, QEMU's Cortex-A53 allows just the accesses that the description allows.
#include <pmu/aarch64.hpp>

#include "check.hpp"

namespace {

using namespace pmu::aarch64::regs;
constexpr auto bus = pmu::sysreg(pmu::el3);  // The bus itself checks nothing.
constexpr auto monitor = pmu::aarch64::core.on(bus);
constexpr unsigned never = 4;

struct probe {
  const char* name;
  unsigned lowest_reader;
  unsigned lowest_writer;
  std::uint64_t (*read)();
  void (*write)(std::uint64_t);
};

template <class Register, class Layout = typename Register::Layout>
constexpr probe probe_of(Register) {
  constexpr auto kinds = pmu::detail::masks<Layout>;
  return {Layout::name, kinds.readable != 0 ? Layout::system.lowest_reader : never,
          kinds.writable != 0 ? Layout::system.lowest_writer : never,
          [] { return bus.load<Layout>(); }, [](std::uint64_t bits) { bus.store<Layout>(bits); }};
}

void check_levels(const probe& one) {
  static constexpr virt::context levels[] = {virt::non_secure_el0, virt::non_secure_el1,
                                             virt::non_secure_el2, virt::el3};
  for (const virt::context& where : levels) {
    const bool readable = where.level >= one.lowest_reader;
    const auto read = virt::try_in(where, [&] { one.read(); });
    const auto write = virt::try_in(where, [&] { one.write(readable ? one.read() : 0); });
    if (!check::equal(!read.trapped(), readable) ||
        !check::equal(!write.trapped(), where.level >= one.lowest_writer)) {
      virt::print("That is ", one.name, " at ", where.name, ".\n");
    }
  }
}

template <class... Registers>
void check_all(pmu::describe::list<Registers...>) {
  static constexpr probe probes[] = {
      probe_of(Registers{})...,  probe_of(midr_el1),        probe_of(mpidr_el1),
      probe_of(id_aa64pfr0_el1), probe_of(id_aa64dfr0_el1),
  };
  for (const probe& one : probes) {
    check_levels(one);
  }
}

void lift_every_trap() {
  monitor.write(sctlr_el1.uma(1_c), sctlr_el1.uct(1_c));
  monitor.write(cntkctl_el1.el0pcten(1_c), cntkctl_el1.el0vcten(1_c), cntkctl_el1.el0vten(1_c),
                cntkctl_el1.el0pten(1_c));
  monitor.write(cnthctl_el2.el1pcten(1_c), cnthctl_el2.el1pcen(1_c));
  monitor.write(icc_sre_el3.sre(1_c), icc_sre_el3.enable(1_c));
  monitor.write(icc_sre_el2.sre(1_c), icc_sre_el2.enable(1_c));
}

void check_identity() {
  check::equal(monitor.read(currentel.el), 3);
  check::equal(monitor.read(midr_el1.architecture), 0xF);
  check::equal(monitor.read(id_aa64pfr0_el1.gic), 1);
  check::equal(monitor.read(id_aa64dfr0_el1.brps), 5);
  check::that(monitor.read(id_aa64mmfr0_el1).matches(id_aa64mmfr0_el1.parange.bits_40));
  check::equal(monitor.read(clidr_el1.ctype<2>), 4);
  monitor.write(csselr_el1.level(0_c));
  check::equal(monitor.read(ccsidr_el1.numsets), 127);
}

void check_syndromes() {
  const virt::outcome call =
      virt::try_in(virt::non_secure_el1, [] { asm volatile("svc #0x1234"); });
  const pmu::value svc{esr_el1_svc, call.syndrome};
  check::that(svc.matches(esr_el1_svc.ec.svc, esr_el1_svc.imm16(0x1234_c)));

  constexpr std::uintptr_t beyond_memory = 1ULL << 44;
  check::that(virt::try_in(virt::non_secure_el1, [] {
                *reinterpret_cast<volatile char*>(beyond_memory) = 0;
              }).trapped());
  constexpr auto abort = esr_el1_data_abort;
  check::that(monitor.read(abort).matches(abort.ec.data_abort_same, abort.wnr(1_c),
                                          abort.dfsc.address_size_level0));
  check::equal(monitor.read(far_el1.value), beyond_memory);
}

void check_timer() {
  monitor.write(cntv_tval_el0.timervalue(-5_c));
  monitor.write(cntv_ctl_el0.enable(1_c), cntv_ctl_el0.imask(1_c));
  check::equal(monitor.read(cntv_ctl_el0.istatus), 1);
  const std::int32_t before = monitor.read(cntv_tval_el0.timervalue);
  NOPS(100);
  check::that(before <= -5 && monitor.read(cntv_tval_el0.timervalue) < before);

  monitor.write(cntv_tval_el0.timervalue(1'000'000_c));
  bus.store<cntv_ctl_el0_t::Layout>(0b111);
  check::equal(monitor.read(cntv_ctl_el0.istatus), 0);

  const auto control = monitor.read(icc_ctlr_el1);
  bus.store<icc_ctlr_el1_t::Layout>(control.bits() ^ 0xFF00);
  check::that(monitor.read(icc_ctlr_el1) == control);
}

}  // namespace

int virt::main() {
  lift_every_trap();
  check_all(All{});
  check_identity();
  check_syndromes();
  check_timer();
  return check::verdict();
}
