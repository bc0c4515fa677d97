// Seeded runs of C calls on one model, and of their C++ counterparts on another.
#include <doctest/doctest.h>

#include <cstdint>
#include <random>
#include <sstream>
#include <string>
#include <utility>

#include <pmu/access.hpp>
#include <pmu/am62l.hpp>
#include <pmu/host/model.hpp>
#include <pmu/save.hpp>
#include <pmu/total.hpp>

#include "c_on_model.hpp"

namespace {

using namespace pmu;
using a53 = std::remove_const_t<decltype(cortex_a53)>;

class logged_model : public host::model {
 public:
  explicit logged_model(std::uint64_t seed) : model{cortex_a53, seed} {}

  std::uint64_t load(const host::location& from) override {
    const std::uint64_t bits = model::load(from);
    log_ << std::hex << "mrs " << from.address << ' ' << bits << '\n';
    return bits;
  }

  void store(const host::location& to, std::uint64_t bits) override {
    constexpr std::uint64_t pmcr_el0 = 0xDCE0;  // Its bits from 11 up ignore writes.
    log_ << std::hex << "msr " << to.address << ' '
         << (to.address == pmcr_el0 ? bits & 0x7FF : bits) << '\n';
    model::store(to, bits);
  }

  void synchronize() override { log_ << "isb\n"; }

  std::string take_log() { return std::exchange(log_, {}).str(); }

 private:
  std::ostringstream log_;
};

context_set<a53> in_cpp(std::uint64_t in_c) {
  const std::pair<std::uint64_t, context_set<a53>> each[] = {
      {AM62L_SECURE_EL0, secure & el0},         {AM62L_SECURE_EL1, secure & el1},
      {AM62L_NON_SECURE_EL0, non_secure & el0}, {AM62L_NON_SECURE_EL1, non_secure & el1},
      {AM62L_NON_SECURE_EL2, non_secure & el2}, {AM62L_EL3, el3}};
  context_set<a53> all;
  for (const auto& [bit, context] : each) {
    all = (in_c & bit) != 0 ? all | context : all;
  }
  return all;
}

void same(am62l_pmu_status in_c, status expected) {
  CHECK(static_cast<int>(in_c) == static_cast<int>(expected));
}

class both_languages {
 public:
  explicit both_languages(unsigned seed) : random_{seed}, c_{seed}, cpp_{seed} {
    c_device = &c_;
    am62l_pmu_reset_all();
    cpu_.reset_all();
    start_total();
  }

  void step() {
    switch (below(4)) {
      case 0: change_a_counter(); break;
      case 1: change_a_set(); break;
      case 2: use_the_total(); break;
      default: switch_context(); break;
    }
    REQUIRE(c_.take_log() == cpp_.take_log());
    const std::uint64_t events = below(2) == 0 ? below(100) : random_();
    c_.inject(event::inst_retired, events);
    cpp_.inject(event::inst_retired, events);
  }

 private:
  unsigned below(unsigned limit) { return static_cast<unsigned>(random_() % limit); }

  void change_a_counter() {
    const unsigned n = below(8);
    const std::uint64_t events[] = {AM62L_EVENT_INST_RETIRED, AM62L_EVENT_CHAIN, 0x3FF, 0x400};
    const std::uint64_t number = events[below(4)];
    const unsigned where = below(8) == 0 ? 0 : below(64);
    same(am62l_pmu_configure(n, number, where),
         cpu_.configure(counter_at(n), raw_event(checked(number)), in_cpp(where)));
    const std::uint64_t first = std::uint64_t{random_()} + random_();
    same(am62l_pmu_preload(n, first), cpu_.preload(counter_at(n), checked(first)));
    unsigned long long read_in_c = 0;
    std::uint64_t expected = 0;
    same(am62l_pmu_read_counter(n, &read_in_c), cpu_.read(counter_at(n), expected));
    CHECK(read_in_c == expected);
  }

  void change_a_set() {
    const auto bits = static_cast<unsigned>(random_() & AM62L_PMU_ALL_COUNTERS);
    const counter_set<a53> set{cortex_a53, bits};
    switch (below(7)) {
      case 0: am62l_pmu_start(bits), cpu_.start(set); break;
      case 1:  // C's stop opens with one more barrier.
        am62l_pmu_stop(bits), cpu_.synchronize(), cpu_.stop(set);
        break;
      case 2: am62l_pmu_reset(bits), cpu_.reset(set); break;
      case 3: am62l_pmu_enable_interrupts(bits), cpu_.enable_interrupts(set); break;
      case 4: am62l_pmu_disable_interrupts(bits), cpu_.disable_interrupts(set); break;
      case 5: am62l_pmu_clear_overflows(bits), cpu_.clear_overflows(set); break;
      default: CHECK(am62l_pmu_overflows() == cpu_.overflows().bits()); break;
    }
  }

  void start_total() {
    if (below(2) == 0) {
      same(am62l_pmu_total_start(&c_total_, 3), total_.start(cpu_));
    } else {
      same(am62l_pmu_total_start(&c_total_, 3, AM62L_EVENT_INST_RETIRED, AM62L_EVERYWHERE),
           total_.start(cpu_, event::inst_retired, everywhere));
    }
  }

  void use_the_total() {
    switch (below(6)) {
      case 0: start_total(); break;
      case 1: am62l_pmu_total_stop(&c_total_), total_.stop(cpu_); break;
      case 2:
      case 3:
        CHECK((am62l_pmu_total_handle_interrupt(&c_total_) != 0) == total_.handle_interrupt(cpu_));
        break;
      default: break;
    }
    CHECK(am62l_pmu_total_read(&c_total_) == total_.read(cpu_));
    CHECK((am62l_pmu_total_valid(&c_total_) != 0) == total_.valid());
  }

  void switch_context() {
    const auto bits = static_cast<unsigned>(random_() & AM62L_PMU_ALL_COUNTERS);
    const unsigned task = below(3);
    switch (below(5)) {
      case 0:
        am62l_pmu_save(&c_tasks_[task], bits);
        tasks_[task] = save(cpu_, counter_set<a53>{cortex_a53, bits});
        break;
      case 1: am62l_pmu_restore(&c_tasks_[task]), restore(cpu_, tasks_[task]); break;
      case 2: power_down(); break;
      case 3:
        am62l_pmu_grant(AM62L_EL0_MAY_READ_CYCLES | AM62L_EL0_MAY_INCREMENT);
        grant(cpu_, el0_may::read_cycles | el0_may::increment);
        am62l_pmu_grant(AM62L_EL0_MAY_READ_EVENTS | AM62L_EL0_MAY_DO_EVERYTHING);
        grant(cpu_, el0_may::read_events | el0_may::do_everything);
        break;
      default:
        am62l_pmu_leave_secure_world(am62l_pmu_enter_secure_world());
        leave_secure_world(cpu_, enter_secure_world(cpu_));
        break;
    }
  }

  void power_down() {
    am62l_pmu_saved_all saved_in_c;
    am62l_pmu_save_all(&saved_in_c);
    const auto saved = save_all(cpu_);
    am62l_pmu_reset_all();
    cpu_.reset_all();
    am62l_pmu_restore_all(&saved_in_c);
    restore(cpu_, saved);
  }

  std::mt19937 random_;
  logged_model c_;
  logged_model cpp_;
  unit<a53, host::bus<false, 1>> cpu_{cortex_a53, cpp_.sysreg(el1)};
  am62l_pmu_total c_total_{};
  total<std::remove_const_t<decltype(counter<3>)>> total_{counter<3>};
  am62l_pmu_saved c_tasks_[3]{};
  saved_counters<a53> tasks_[3];
};

}  // namespace

TEST_CASE("C and C++ make the same accesses, and give the same results") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    both_languages run{seed};
    for (unsigned i = 0; i < 100; ++i) {
      run.step();
    }
  }
}

TEST_CASE("a C total counts past 32 bits, with a wrap whose interrupt is still pending") {
  logged_model core{1};
  c_device = &core;
  am62l_pmu_reset_all();
  am62l_pmu_total instructions;
  AM62L_PMU_CONFIGURE(0, AM62L_EVENT_INST_RETIRED, AM62L_EVERYWHERE);
  REQUIRE(am62l_pmu_total_start(&instructions, 0) == AM62L_PMU_OK);
  for (unsigned long long i = 1; i <= 5; ++i) {
    core.inject(event::inst_retired, 3'000'000'000);
    CHECK(am62l_pmu_total_read(&instructions) == i * 3'000'000'000);
    const bool raised = core.interrupt();
    CHECK((am62l_pmu_total_handle_interrupt(&instructions) != 0) == raised);
  }
}

TEST_CASE("a C total leaves a running counter to its owner, and frees one that it moves from") {
  logged_model core{1};
  c_device = &core;
  am62l_pmu_reset_all();
  AM62L_PMU_CONFIGURE(0, AM62L_EVENT_BR_PRED, AM62L_EVERYWHERE);
  am62l_pmu_start(AM62L_PMU_COUNTER(0));
  core.inject(event::br_pred, 70);
  am62l_pmu_total sum{};
  const auto start_on = [&](unsigned n) {
    return am62l_pmu_total_start(&sum, n, AM62L_EVENT_INST_RETIRED, AM62L_EVERYWHERE);
  };
  same(start_on(0), status::counter_in_use);
  am62l_pmu_total_stop(&sum);
  core.inject(event::br_pred, 5);
  CHECK(AM62L_PMU_READ_COUNTER(0) == 75);
  CHECK((am62l_pmu_total_valid(&sum) == 0 && am62l_pmu_total_read(&sum) == 0));

  same(start_on(1), status::ok);
  same(start_on(2), status::ok);
  CHECK(am62l_pmu_enabled() == 0b101);
}

TEST_CASE("acknowledging a counter leaves a total's wrap, and a second wrap is marked") {
  constexpr unsigned long long range = 1ULL << 32;
  logged_model core{1};
  c_device = &core;
  am62l_pmu_reset_all();
  am62l_pmu_total sum{};
  same(am62l_pmu_total_start(&sum, 1, AM62L_EVENT_BR_PRED, AM62L_EVERYWHERE), status::ok);
  AM62L_PMU_CONFIGURE(4, AM62L_EVENT_BR_PRED, AM62L_EVERYWHERE);
  am62l_pmu_start(AM62L_PMU_COUNTER(4));
  core.inject(event::br_pred, range + 900);
  CHECK(am62l_pmu_acknowledge(AM62L_PMU_COUNTER(4) | AM62L_PMU_COUNTER(5)) == AM62L_PMU_COUNTER(4));
  CHECK(am62l_pmu_overflows() == AM62L_PMU_COUNTER(1));
  CHECK((am62l_pmu_total_read(&sum) == range + 900 && am62l_pmu_total_valid(&sum) != 0));
  core.inject(event::br_pred, range - 1);
  CHECK((am62l_pmu_total_read(&sum) == (2 * range) + 899 && am62l_pmu_total_valid(&sum) == 0));
}

TEST_CASE("the pure controls change their own bits alone, in both languages") {
  constexpr std::uint64_t spme = 1U << 17;
  constexpr std::uint64_t tpm = 1U << 6;
  constexpr std::uint64_t dp = 1U << 5;
  constexpr std::uint64_t resets = 0x6;
  std::mt19937_64 random{1};
  for (unsigned i = 0; i < 64; ++i) {
    const std::uint64_t old = random();
    const auto both = [](std::uint64_t in_c, std::uint64_t in_cpp, std::uint64_t expected) {
      CHECK(in_c == expected);
      CHECK(in_cpp == expected);
    };
    both(am62l_mdcr_el3_allow_secure_counting(old), allow_secure_counting(cortex_a53, old),
         old | spme);
    both(am62l_mdcr_el3_hide_secure_world(old), hide_secure_world(cortex_a53, old), old & ~spme);
    both(am62l_mdcr_el3_trap(old, 1), trap_to_el3(cortex_a53, old, true), old | tpm);
    both(am62l_mdcr_el3_trap(old, 0), trap_to_el3(cortex_a53, old, false), old & ~tpm);
    both(am62l_pmcr_enter_secure_world(old), enter_secure_world(cortex_a53, old),
         (old & ~resets) | dp);

    unsigned long long split = old;
    same(am62l_mdcr_el2_split_counters(&split, 7), status::no_such_counter);
    same(am62l_mdcr_el2_split_counters(&split, 0), status::no_counter_for_guest);
    CHECK(split == old);
    same(am62l_mdcr_el2_split_counters(&split, 4), status::ok);
    CHECK(split == ((old & ~0x1FULL) | 0x80 | 4));
  }
}
