// Takes a source through a plan's passes: it sets each up, calibrates, arms, collects and releases.
// It leaves only the window around the work to its caller, and is compiled once for all plans.
#pragma once

#include <cstdint>

#include <pmu/measure/window.hpp>
#include <pmu/source/source.hpp>

namespace pmu::detail {

struct no_work {
  PMU_INLINE void operator()() const {}
};

struct unscaled {
  constexpr std::uint64_t operator()(unsigned, std::uint64_t cycles) const { return cycles; }
};

template <class Source>
using edges_of = decltype(declval<meter<Source>&>().edges());

/// From the caller's file, so that it is compiled as the real window is.
template <class Source>
using empty_window = void (*)(edges_of<Source>, std::uint64_t, no_work&);

template <class Source>
class driver;

/// The one door to a driver's code, which PMU_EXTERN_ENGINE closes to all files but one. That code
/// is marked cold, which is smaller and quicker to compile. The door is not, or the compiler would
/// take the work beside it for cold too.
template <class Source>
struct engine {
  static driver<Source> make(const Source& cpu, const plan_view& plan, tally* tallies,
                             empty_window<Source> empty);
  [[gnu::noinline]] static bool step(driver<Source>& run, bool has_worked);
  [[gnu::noinline]] static void compare_passes(const plan_view& plan, tally* tallies);
};

/// Whether `make` builds the driver. It gives the meter no model.
template <class Source>
inline constexpr bool is_made_by_engine = false;

template <class Source>
class driver {
 public:
  template <class Model>
  PMU_INLINE driver(const Source& source, Model model, const plan_view& plan, tally* tallies,
                    empty_window<Source> empty)
      : meter_{source, model}, plan_{plan}, tallies_{tallies}, empty_{empty} {}

  /// Ends the pass that is under way, and says whether the work is to run again. The first call
  /// always says so, whether or not there are counters.
  PMU_INLINE bool next_pass() { return engine<Source>::step(*this, true); }

  /// For work that has not come to its end.
  PMU_INLINE void abandon() { engine<Source>::step(*this, false); }

  /// Whether the window around the work has the same instructions as the empty one.
  PMU_INLINE void note_calibration(bool fits) {
    caveats_ = fits || !meter<Source>::counts_library ? 0 : flag(caveat::uncalibrated);
  }

  [[nodiscard]] PMU_INLINE edges_of<Source> edges() { return meter_.edges(); }
  [[nodiscard]] PMU_INLINE std::uint64_t word() const { return word_; }
  [[nodiscard]] PMU_INLINE bool is_counting() const { return size_ != 0; }
  [[nodiscard]] PMU_INLINE status outcome() const { return outcome_; }

 private:
  friend struct engine<Source>;

  [[gnu::cold]] bool step(bool has_worked) {
    const bool is_first = begun_ == 0;
    const bool goes_on = has_worked && (is_first || (is_counting() && begun_ < plan_.passes));
    if (is_counting()) {
      if (has_worked) {
        note(meter_.collect(true));
      }
      for (tally* one = pass_; one != pass_ + size_; ++one) {
        one->caveats |= caveats_;
      }
      meter_.release();
      size_ = 0;
    }
    if (goes_on) {
      begin(plan_.pass(begun_++));
    }
    return goes_on && (is_first || is_counting());
  }

  void begin(const plan_view& pass) {
    pass_ = tallies_ + (pass.counts - plan_.counts);
    const status cause = meter_.take(pass, pass_);
    note(cause);
    if (cause == status::ok) {
      size_ = pass.size;
      calibrate();
    }
    word_ = meter_.arm();
  }

  /// The first window warms the caches, and an interrupt can only add, so the least is the
  /// library's own share. It is 0 where no window was counted whole.
  [[gnu::cold]] void calibrate() {
    constexpr unsigned windows = 4;
    constexpr std::uint64_t unknown = ~std::uint64_t{0};
    no_work nothing;
#pragma GCC unroll 1
    for (unsigned round = 0; round < windows; ++round) {
      empty_(meter_.edges(), meter_.arm(), nothing);
      static_cast<void>(meter_.collect(false));
      const bool starts_afresh = meter_.reads_differently() || round == 0;
      for (tally* one = pass_; one != pass_ + size_; ++one) {
        std::uint64_t least = starts_afresh ? unknown : one->overhead;
        least = (one->caveats & partial_count) == 0 && one->gross < least ? one->gross : least;
        one->overhead = least == unknown && round + 1 == windows ? 0 : least;
        one->caveats = flag(caveat::not_measured);  // Until the pass ends.
      }
    }
  }

  void note(status cause) { outcome_ = outcome_ == status::ok ? cause : outcome_; }

  meter<Source> meter_;
  plan_view plan_;
  tally* tallies_;
  empty_window<Source> empty_;
  tally* pass_ = nullptr;
  std::uint64_t word_ = 0;
  unsigned size_ = 0;  ///< Of the pass that is being counted, or 0.
  unsigned begun_ = 0;
  status outcome_ = status::ok;
  unsigned caveats_ = 0;
};

/// Marks every count unless the witnesses of all passes agree. Caches and interrupts account for
/// some difference, and so does a branch predictor where the work is very short.
/// `scaled(pass, cycles)` allows for passes that were meant to differ.
template <class Scaled>
[[gnu::cold]] void compare_passes(const plan_view& plan, tally* tallies, Scaled scaled) {
  constexpr std::uint64_t jitter = 32;
  std::uint64_t least = ~std::uint64_t{0};
  std::uint64_t most = 0;
  unsigned witnesses = 0;
  unsigned passes = 0;
  for (unsigned i = 0; i < plan.size; ++i) {
    const tally& one = tallies[i];
    passes = (one.caveats & flag(caveat::not_measured)) == 0 ? plan.counts[i].pass + 1U : passes;
    if (plan.counts[i].is_witness && reading{0, one.caveats}.valid()) {
      const std::uint64_t cycles = scaled(plan.counts[i].pass, one.net());
      least = cycles < least ? cycles : least;
      most = cycles > most ? cycles : most;
      ++witnesses;
    }
  }
  const bool differ = passes > 1 && (witnesses < passes || most - least > (most / 4) + jitter);
  for (tally* one = tallies; differ && one != tallies + plan.size; ++one) {
    one->caveats |= reading{0, one->caveats}.valid() ? flag(caveat::passes_differ) : 0;
  }
}

}  // namespace pmu::detail
