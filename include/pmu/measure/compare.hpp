// Running the variants of some work in turn.
#pragma once

#include <cstddef>

#include <pmu/measure/run.hpp>
#include <pmu/results/comparison.hpp>

namespace pmu {
namespace detail {

template <class Work>
struct named_work {
  const char* name;
  Work work;
};

template <class T>
inline constexpr bool is_named_work = false;
template <class Work>
inline constexpr bool is_named_work<named_work<Work>> = true;

template <std::size_t Rows, std::size_t Rounds, class... Variants>
using compare_refusal = judging_refusal<first_of(
    fault_if(!(is_named_work<Variants> && ...), judging_fault::not_a_variant),
    fault_if(sizeof...(Variants) < 2, judging_fault::one_variant),
    fault_if(sizeof...(Variants) != Rows, judging_fault::rows_differ),
    fault_if((Rounds > most_runs), judging_fault::too_many_runs))>;

}  // namespace detail

/// One way to do the work. Reports print `name`.
template <class Work>
constexpr detail::named_work<Work> variant(const char* name, Work work) {
  return {name, static_cast<Work&&>(work)};
}

// These are static for the same reason as `detail::window`.

/// Fills one row of `runs` for each variant. A round measures each of them once, and begins one
/// variant later than the last round did, so that neither drift nor order favours any.
template <class Source, class Plan, std::size_t Rows, std::size_t Rounds, class... Variants>
static comparison<Plan, Rows, Rounds> compare([[maybe_unused]] const Source& source,
                                              [[maybe_unused]] const Plan& planned,
                                              results<Plan> (&runs)[Rows][Rounds],
                                              [[maybe_unused]] warm_up first,
                                              [[maybe_unused]] Variants... variants) {
  if constexpr (detail::accepted<detail::compare_refusal<Rows, Rounds, Variants...>>) {
    for (std::size_t round = 0; round < first.runs + Rounds; ++round) {
      const std::size_t column = round < first.runs ? 0 : round - first.runs;
      for (std::size_t turn = 0; turn < Rows; ++turn) {
        const std::size_t chosen = (round + turn) % Rows;
        std::size_t row = 0;
        const auto run_if_chosen = [&](auto& one) {
          if (row++ == chosen) {
            runs[chosen][column] = measure(source, planned, one.work);
          }
        };
        (run_if_chosen(variants), ...);
      }
    }
    return {runs, {variants.name...}};
  } else {
    return {runs, {nullptr}};
  }
}

template <class Source, class Plan, std::size_t Rows, std::size_t Rounds, class... Variants>
static comparison<Plan, Rows, Rounds> compare(const Source& source, const Plan& planned,
                                              results<Plan> (&runs)[Rows][Rounds],
                                              Variants... variants) {
  return compare(source, planned, runs, warm_up{0}, static_cast<Variants&&>(variants)...);
}

}  // namespace pmu
