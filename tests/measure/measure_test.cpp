// Measuring and diagnosis, on the host model.
#include <cstdint>
#include <string>

#include <pmu/access.hpp>
#include <pmu/cores.hpp>
#include <pmu/diagnose.hpp>
#include <pmu/host/model.hpp>
#include <pmu/measure.hpp>

#include "support/recording.hpp"

namespace {

using namespace pmu;
using namespace pmu::event;

struct A53 {
  host::model chip{cortex_a53, 11};
  unit<std::decay_t<decltype(cortex_a53)>, host::bus<false, 1>> cpu{cortex_a53, chip.sysreg(el1)};
};

template <class Results>
std::string text_of(const Results& all, format style = format::table) {
  std::string text;
  report(all, [&](char c) { text += c; }, style);
  return text;
}

}  // namespace

TEST_CASE_FIXTURE(A53, "overhead is subtracted, and metrics are fixed-point") {
  constexpr auto stalls = ratio("stalls", sum(ld_dep_stall, st_dep_stall), cpu_cycles);
  constexpr auto wanted =
      plan(cortex_a53, non_secure, metric::ipc, metric::l1d_refills_pki, stalls);
  chip.before_each_access([&] { chip.cycle({{inst_retired, 1}}); });
  const auto result = measure(cpu, wanted, [&] {
    chip.inject(inst_retired, 2000);
    chip.inject(cpu_cycles, 3000);
    chip.inject(l1d_cache_refill, 7);
    chip.inject(ld_dep_stall, 100);
    chip.inject(st_dep_stall, 200);
  });
  CHECK(result.outcome() == status::ok);
  CHECK(result.overhead(inst_retired) > 0);
  CHECK(result[inst_retired].value() == 2000);
  CHECK(result[metric::ipc].millionths() == 666'666);
  CHECK(result[metric::l1d_refills_pki].millionths() == 3'500'000);
  CHECK(result[stalls].millionths() == 100'000);
  CHECK((result[stalls].exact() && result[metric::ipc].valid() &&
         result[metric::ipc].has(caveat::erratum)));
}

TEST_CASE_FIXTURE(A53, "a long count has 64 bits or is marked") {
  constexpr auto wanted = plan(cortex_a53, everywhere, l1d_cache, wide(br_pred), cpu_cycles,
                               metric::branch_mispredict_ratio);
  constexpr std::uint64_t many = 0x123'4567'89AB;
  const auto work = [&] {
    chip.inject(l1d_cache, many);
    chip.inject(br_pred, many);
    chip.inject(cpu_cycles, many);
  };
  const auto result = measure(cpu, wanted, work);
  CHECK((result[l1d_cache].has(caveat::wrapped) && !result[l1d_cache].valid()));
  CHECK((result[br_pred].exact() && result[br_pred].value() == many));
  CHECK((result[cpu_cycles].exact() && result[cpu_cycles].value() == many));
  CHECK(measure(cpu, wanted, [] {})[metric::branch_mispredict_ratio].has(caveat::zero_divisor));

  chip.set_implemented(chain, false);
  CHECK(measure(cpu, wanted, work)[br_pred].has(caveat::wrapped));
}

TEST_CASE_FIXTURE(A53, "counters that are left to others keep running, untouched") {
  cpu.reset_all();
  cpu.configure(counter<0>, br_pred, everywhere);
  cpu.configure(cycle_counter, everywhere);
  cpu.preload(counter<0>, overflow_after(1_c));
  cpu.enable_interrupts(counter<0>);
  cpu.start(counter<0> | cycle_counter);
  chip.inject(br_pred, 11);
  chip.inject(cpu_cycles, 10);
  const auto result =
      measure(cpu, plan(cortex_a53, el1, leaving(counter<0> | cycle_counter), br_pred, cpu_cycles),
              [&] { chip.cycle({{br_pred, 5}}); });
  CHECK(result[br_pred].value() == 5);
  CHECK(result[cpu_cycles].value() == 1);
  CHECK(cpu.read(counter<0>) == 15);
  CHECK(cpu.read(cycle_counter) == 11);
  CHECK((cpu.enabled() == (counter<0> | cycle_counter) && chip.interrupt()));
}

TEST_CASE_FIXTURE(A53, "a guest with too few counters gets a status, and the work runs") {
  chip.enter(el2);
  split_counters(unit{cortex_a53, chip.sysreg(el2)}, 1_c);
  chip.enter(non_secure & el1);
  constexpr auto wanted = plan(cortex_a53, everywhere, metric::l1d_refill_ratio);
  int runs = 0;
  const auto result = measure(cpu, wanted, [&] { ++runs; });
  CHECK(runs == 1);
  CHECK(result.outcome() == status::too_few_counters);
  CHECK(text_of(result).find("not measured\nFewer counters") != std::string::npos);

  decltype(wanted)::results scoped;
  {
    const scope measuring{cpu, wanted, scoped};
  }
  CHECK(scoped.outcome() == status::too_few_counters);
  CHECK(scoped[l1d_cache].has(caveat::not_measured));
}

TEST_CASE("the window has its barriers") {
  host::recorder log;
  count_during(unit{cortex_a53, log.sysreg(el1)}, counter<1>,
               [&] { CHECK(log.take() == trace{"barrier", "msr PMCNTENSET_EL0 0x2", "barrier"}); });
  CHECK(log.take() == trace{"barrier", "msr PMCNTENCLR_EL0 0x2", "barrier"});
}

TEST_CASE_FIXTURE(A53, "repeats give a spread, and reports align or quote") {
  constexpr auto wanted =
      plan(cortex_a53, everywhere, l1d_cache, ratio("\"hits\", \u00B5", l1d_cache, br_pred),
           only_in(el0, raw_event(0x3A0_c)), inst_retired);
  const std::uint64_t counts[] = {50, 1'000'000'000, 7, 20, 20};
  const std::uint64_t* next = counts;
  decltype(wanted)::results runs[5];
  const auto all = repeat(cpu, wanted, runs, [&] {
    chip.inject(l1d_cache, *next++);
    chip.inject(br_pred, 8000);
  });
  CHECK(all[l1d_cache].median.value() == 20);
  CHECK(text_of(all) ==
        "                             minimum         median        maximum\n"
        "l1d_cache                          7             20     1000000000\n"
        "\"hits\", \u00B5                   0.000875       0.002500  125000.000000\n"
        "0x3a0 in S-EL0+NS-EL0              0              0              0  unconfirmed\n"
        "inst_retired                       0              0              0  erratum\n");
  CHECK(text_of(runs[0], format::csv) ==
        "name,value,caveats\n\"l1d_cache\",50,\n\"\"\"hits\"\", \u00B5\",0.006250,\n"
        "\"0x3a0 in S-EL0+NS-EL0\",0,unconfirmed\n\"inst_retired\",0,erratum\n");
}

TEST_CASE("each blocker is named, and the counter is put back") {
  constexpr auto later = pmuv3.with(feature::p7);
  host::model chip{later};
  const unit cpu{later, chip.sysreg(el1)};
  const unit hypervisor{later, chip.sysreg(el2)};
  cpu.configure(counter<2>, br_pred, el1 | el2);
  cpu.preload(counter<2>, overflow_after(1_c));
  cpu.start(counter<2>);
  CHECK(why_zero(cpu, counter_at(2)) == status::ok);
  CHECK(why_zero(cpu, counter_at(6)) == status::no_such_counter);
  CHECK(cpu.read(counter<2>) == ~0ULL);
  CHECK(cpu.read(regs::pmevtyper_el0<2>).bits() == 0x4C000012);
  CHECK((cpu.enabled() == counter<2> && cpu.overflows().empty()));

  chip.enter(secure & el1);
  CHECK(why_zero(cpu, counter<2>) == status::secure_counting_prohibited);
  chip.enter(el2);
  hide_hypervisor(hypervisor);
  CHECK(why_zero(hypervisor, counter<2>) == status::hypervisor_counting_prohibited);
  hypervisor.modify(regs::mdcr_el2.hpmn(2_c), regs::mdcr_el2.hpme(0_c));
  CHECK(why_zero(hypervisor, counter<2>) == status::pmu_disabled);
  split_counters(hypervisor, 6_c);

  chip.enter(non_secure & el1);
  cpu.freeze_on_overflow(true);
  chip.inject(br_pred);
  CHECK(why_zero(cpu, counter<2>) == status::frozen);
  cpu.clear_overflows(counter<2>);
  cpu.configure(counter<2>, raw_event(0xC0_c), el1);
  CHECK(why_zero(cpu, counter<2>) == status::cannot_tell_event);

  grant(cpu, el0_may::do_everything);
  chip.enter(non_secure & el0);
  CHECK(why_zero(unit{later, chip.sysreg(el0)}, counter<2>) == status::filter_excludes_context);
}

TEST_CASE_FIXTURE(A53, "a count that a prohibition kept at zero is not valid") {
  constexpr auto wanted = plan(cortex_a53, everywhere, l1d_cache, br_pred, cpu_cycles);
  const auto work = [&] { chip.cycle({{l1d_cache, 100}}); };
  CHECK(measure(cpu, wanted, work)[br_pred].exact());

  chip.enter(el3);
  const auto monitor = cpu.on(chip.sysreg(el3));
  hide_secure_world(monitor);
  monitor.reset_all();  // it must not undo that.
  chip.enter(secure & el1);
  const auto hidden = measure(cpu, wanted, work);
  CHECK((hidden[l1d_cache].has(caveat::blocked) && !hidden[l1d_cache].valid()));
  CHECK(hidden[cpu_cycles].has(caveat::blocked));
}

TEST_CASE("a count that a freeze cut short is not valid") {
  constexpr auto later = pmuv3.with(feature::p7);
  host::model chip{later};
  const unit cpu{later, chip.sysreg(el1)};
  cpu.freeze_on_overflow(true);
  const auto result =
      measure(cpu, plan(later, el1, br_pred), [&] { chip.inject(br_pred, (1ULL << 32) + 500); });
  CHECK(result[br_pred].has(caveat::blocked));
}

TEST_CASE_FIXTURE(A53, "a scope has no result until it ends, and work may return anything") {
  constexpr auto wanted = plan(cortex_a53, everywhere, br_pred);
  decltype(wanted)::results scoped;
  {
    const scope measuring{cpu, wanted, scoped};
    chip.inject(br_pred, 3);
    CHECK_FALSE(scoped[br_pred].valid());
  }
  CHECK((scoped[br_pred].valid() && scoped[br_pred].value() == 3));
  CHECK(measure(cpu, wanted, [] { return status::ok; })[br_pred].valid());
  CHECK(measure(cpu, wanted, [&]() -> host::model& { return chip; })[br_pred].valid());
}
