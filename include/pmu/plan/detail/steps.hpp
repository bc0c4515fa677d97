// A formula as a list of steps on a stack, and its value.
#pragma once

#include <cstdint>

#include <pmu/plan/detail/lookup.hpp>
#include <pmu/reading/detail/fraction.hpp>
#include <pmu/reading/detail/tally.hpp>

namespace pmu::detail {

enum class step_kind : std::uint8_t { count, corrected, constant, add, subtract, multiply, divide };

struct formula_step {
  step_kind kind = step_kind::constant;
  std::uint8_t term = 0;    ///< Among the formula's events.
  std::uint8_t cycles = 0;  ///< The term that corrects it.
  /// The constant, or the caveats that the correction removes.
  std::uint64_t number = 0;
};

inline constexpr unsigned most_steps = 127;

/// A formula on one core, while the compiler works it out.
struct formula_steps {
  item_facts item{true};
  formula_step at[most_steps]{};
  unsigned size = 0;

  constexpr void refuse(plan_fault why) { item.cause = first_of(item.cause, why); }

  constexpr void push(const formula_step& next) {
    if (size == most_steps) {
      refuse(plan_fault::formula_too_long);
      return;
    }
    at[size++] = next;
    // Any odd multiplier mixes. Were two formulas to collide, each would still have its own value.
    item.formula = (((item.formula * 0x1'0000'0001'B3) + next.number) * 0x1'0000'0001'B3) +
                   (static_cast<std::uint64_t>(next.kind) * 512) + (std::uint64_t{next.term} * 2);
    item.formula |= 1;
  }

  constexpr std::uint8_t term_for(const event_choice& what) {
    unsigned term = 0;
    while (term < item.terms && !same_event(item.events[term], what)) {
      ++term;
    }
    if (term == 2 * most_terms) {
      refuse(plan_fault::formula_too_long);
      return 0;
    }
    if (term == item.terms) {
      item.events[item.terms++] = what;
    }
    return static_cast<std::uint8_t>(term);
  }
};

/// What suffices for any counts.
struct formula_room {
  unsigned depth = 0;
  unsigned words = 0;
};

constexpr formula_room room_for(const formula_steps& steps) {
  struct bits {
    unsigned numerator = 0;
    unsigned denominator = 0;
  };
  const auto larger = [](unsigned a, unsigned b) { return a > b ? a : b; };
  bits stack[most_steps]{};
  unsigned size = 0;
  unsigned depth = 0;
  for (unsigned i = 0; i < steps.size; ++i) {
    const formula_step& one = steps.at[i];
    if (one.kind <= step_kind::constant) {
      const std::uint64_t largest = one.kind == step_kind::constant ? one.number : ones(64);
      stack[size++] = {static_cast<unsigned>(64 - __builtin_clzll(largest | 1)), 0};
      depth = larger(depth, size + (one.kind == step_kind::corrected ? 1 : 0));
      continue;
    }
    const bits b = stack[--size];
    bits& a = stack[size - 1];
    if (one.kind == step_kind::multiply) {
      a = {a.numerator + b.numerator, a.denominator + b.denominator};
    } else if (one.kind == step_kind::divide) {
      a = {a.numerator + b.denominator, a.denominator + b.numerator};
    } else {
      a = {larger(a.numerator + b.denominator, b.numerator + a.denominator) + 1,
           a.denominator + b.denominator};
    }
  }
  // In blocks of 256 bits, so that most formulas share their code.
  return {depth, (larger(stack[0].numerator, stack[0].denominator) + spare_bits + 255) / 256 * 8};
}

/// `top` is the stack's first place.
template <unsigned Words>
[[gnu::noinline]] constexpr reading take_steps(describe::table<formula_step> steps,
                                               fraction<Words>* top, const tally* tallies,
                                               const found_counts& found) {
  unsigned caveats = 0;
  const auto count_of = [&](unsigned term, std::uint64_t removed) {
    const tally& one = tallies[found.at[term]];
    caveats |= one.caveats & all_caveats & ~static_cast<unsigned>(removed);
    return one.net();
  };
  for (const formula_step& one : steps) {
    switch (one.kind) {
      case step_kind::constant: *top++ = fraction<Words>::of(one.number); break;
      case step_kind::count: *top++ = fraction<Words>::of(count_of(one.term, 0)); break;
      case step_kind::corrected: {
        const unsigned state = tallies[found.at[one.term]].caveats & either_revision;
        caveats |= state == either_revision ? flag(caveat::unknown_revision) : 0;
        top[0] = fraction<Words>::of(count_of(one.term, one.number));
        top[1] = fraction<Words>::of(state == early_revision ? count_of(one.cycles, 0) : 0);
        top[0].subtract(top[1]);
        ++top;
        break;
      }
      case step_kind::add: top[-2].add(top[-1]); break;
      case step_kind::subtract: top[-2].subtract(top[-1]); break;
      case step_kind::multiply: top[-2].multiply(top[-1]); break;
      case step_kind::divide: top[-2].divide(top[-1]); break;
    }
    top -= one.kind > step_kind::constant ? 1 : 0;
  }
  return in_millionths(top[-1], caveats);
}

/// Only this much of the steps reaches the program's read-only data.
template <unsigned Size>
struct step_table {
  formula_step at[Size]{};

  constexpr explicit step_table(const formula_steps& steps) {
    for (unsigned i = 0; i < Size; ++i) {
      at[i] = steps.at[i];
    }
  }
};

/// `Formula::steps` were not refused.
template <class Formula>
struct formula_value {
  static constexpr formula_room room = room_for(Formula::steps);
  static constexpr step_table<Formula::steps.size> table{Formula::steps};

  static constexpr reading of(const tally* tallies, const found_counts& found) {
    fraction<room.words> stack[room.depth]{};
    return take_steps<room.words>(table.at, stack, tallies, found);
  }
};

}  // namespace pmu::detail
