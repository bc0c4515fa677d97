// Compares a set-up with the hardware, field by field.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <pmu/setup/list.hpp>

namespace pmu {

/// What `verify` found of one field.
struct field_check {
  /// All but the first two say why the field was skipped.
  enum class outcome : std::uint8_t { same, different, write_only, write_acts, read_acts, linked };

  outcome result;
  std::uint64_t address;  ///< Of the register. It is 0 for a system register.
  const char* register_name;
  const char* field_name;
  std::uint64_t expected;
  std::uint64_t found;  ///< 0 if the field was skipped.
  bool is_signed;  ///< Both numbers then have their sign extended, for a cast to `std::int64_t`.

  [[nodiscard]] constexpr bool skipped() const {
    return result != outcome::same && result != outcome::different;
  }
};

constexpr const char* message(field_check::outcome result) {
  switch (result) {
    case field_check::outcome::same: return "The field holds what was written.";
    case field_check::outcome::different: return "The field does not hold what was written.";
    case field_check::outcome::write_only: return "Skipped: what was written cannot be read back.";
    case field_check::outcome::write_acts:
      return "Skipped: a write acts on the field, which need not then hold it.";
    case field_check::outcome::read_acts: return "Skipped: reading the register has a side effect.";
    case field_check::outcome::linked: return "Skipped: only the linker knows the address.";
  }
  return "";
}

namespace detail {

/// What one register should hold once the whole set-up is applied.
struct expectation {
  const char* name;
  std::uint64_t address;
  const describe::field_facts* first;
  const describe::field_facts* last;
  step_effect left;
  bool in_memory;
  bool read_acts;

  /// `same` stands for a field that can be compared.
  [[nodiscard]] constexpr field_check::outcome kind_of(const describe::field_facts& field) const {
    if (!has(field, traits::read_only) || (mask_of(field) & left.one_way) != 0) {
      return field_check::outcome::write_only;
    }
    if (has(field,
            traits::one_acts | traits::zero_acts | traits::any_write_acts | traits::write_once)) {
      return field_check::outcome::write_acts;
    }
    if ((mask_of(field) & left.linked) != 0) {
      return field_check::outcome::linked;
    }
    return read_acts ? field_check::outcome::read_acts : field_check::outcome::same;
  }

  /// A field that cannot be compared is worth a word only if a step named it.
  template <class Visitor>
  constexpr void check(std::uint64_t loaded, Visitor& visit) const {
    for (const describe::field_facts* field = first; field != last; ++field) {
      field_check::outcome result = kind_of(*field);
      const bool compared = result == field_check::outcome::same;
      const std::uint64_t mask = mask_of(*field) & (compared ? left.known : left.named);
      if (mask == 0 || !has(*field, traits::write_only) ||
          (in_memory && has(*field, traits::system_only))) {
        continue;
      }
      const bool is_signed = has(*field, traits::twos_complement);
      const std::uint64_t sign = is_signed ? std::uint64_t{1} << (field->width - 1) : 0;
      const auto number_in = [&](std::uint64_t bits) {
        return (((bits & mask) >> field->lsb) ^ sign) - sign;
      };
      const std::uint64_t expected = number_in(left.bits);
      const std::uint64_t found = compared ? number_in(loaded) : 0;
      if (compared && found != expected) {
        result = field_check::outcome::different;
      }
      visit(field_check{result, address, name, field->name, expected, found, is_signed});
    }
  }

  [[nodiscard]] constexpr bool needs_load() const {
    bool any = false;
    auto note = [&any](const field_check& one) { any = any || !one.skipped(); };
    check(0, note);
    return any;
  }
};

/// Bits that a later step sets through another view are compared through that view.
template <class View, class... Steps>
constexpr expectation expectation_for() {
  using layout = typename View::layout;
  step_effect left;
  ((left = same_view<View, typename step_facts<Steps>::where>
               ? left.then(effect_on<View, Steps>())
               : left.only(~effect_on<View, Steps>().known)),
   ...);
  return {layout::name,
          View::in_memory ? View::address : 0,
          layout::fields,
          layout::fields + layout::count,
          left,
          View::in_memory,
          masks<layout>.read_acts != 0};
}

template <class Firsts, class... Steps>
struct expectations;

template <class... Firsts, class... Steps>
struct expectations<step_list<Firsts...>, Steps...> {
  static constexpr std::size_t count = sizeof...(Firsts);

  template <class First>
  static constexpr expectation of = expectation_for<typename step_facts<First>::where, Steps...>();

  /// The last row stands in for none, as an array cannot be empty.
  static constexpr expectation rows[count + 1] = {of<Firsts>..., {}};

  template <class Mapping>
  static void load([[maybe_unused]] Mapping& mapping, [[maybe_unused]] std::uint64_t* into) {
    ((*into++ = load_one<Firsts>(mapping)), ...);
  }

  template <class First, class Mapping>
  static std::uint64_t load_one([[maybe_unused]] Mapping& mapping) {
    if constexpr (of<First>.needs_load()) {
      return step_facts<First>::reach(mapping).read(First::target()).bits();
    } else {
      return 0;
    }
  }
};

template <class... Steps>
auto expectations_of(step_list<Steps...>)
    -> expectations<decltype((step_list<>{} & ... & step_list<Steps>{})), Steps...>;

}  // namespace detail

/// What the hardware held when `verify` read it: one word for each register.
template <class Setup>
class verification {
 public:
  template <class Mapping>
  verification(const Setup&, Mapping& mapping) {
    table::load(mapping, loaded_);
  }

  /// Calls `visit(field_check)` for each field, with registers in the order of their first step.
  template <class Visitor>
  void for_each(Visitor&& visit) const {
    for (std::size_t row = 0; row != table::count; ++row) {
      table::rows[row].check(loaded_[row], visit);
    }
  }

  /// Whether no field differs. It says nothing of those that were skipped.
  [[nodiscard]] bool ok() const { return different() == 0; }

  [[nodiscard]] unsigned different() const {
    unsigned count = 0;
    for_each([&](const field_check& one) {
      count += one.result == field_check::outcome::different ? 1 : 0;
    });
    return count;
  }

  [[nodiscard]] unsigned skipped() const {
    unsigned count = 0;
    for_each([&](const field_check& one) { count += one.skipped() ? 1 : 0; });
    return count;
  }

 private:
  using table = decltype(detail::expectations_of(typename detail::steps_in<Setup>::type{}));

  std::uint64_t loaded_[table::count + 1]{};
};

/// Loads each register of the set-up once, if it has a field to compare, and stores nothing.
template <class Setup, class Mapping = detail::in_place>
[[nodiscard]] auto verify([[maybe_unused]] const Setup& steps, Mapping&& mapping = {}) {
  if constexpr (detail::accepted<detail::list_refusal<Setup>>) {
    return verification<Setup>{steps, mapping};
  } else {
    return verification{setup(), mapping};
  }
}

}  // namespace pmu
