// A device that remembers, for tests of which accesses a driver makes.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <pmu/host/bus.hpp>
#include <pmu/host/detail/buffer_addresses.hpp>
#include <pmu/host/detail/contents.hpp>
#include <pmu/host/detail/field_effects.hpp>
#include <pmu/host/detail/hooks.hpp>
#include <pmu/host/detail/recorder_refusal.hpp>
#include <pmu/host/detail/trace_text.hpp>
#include <pmu/register/peripheral.hpp>

namespace pmu::host {

/// Storage follows the address. On `mmio()` and `sysreg(level)`, a load gives what was last stored
/// or preset, or else 0. What `attach` returns also behaves as it is described.
class recorder : public device {
 public:
  /// Lines such as "msr PMCR_EL0 0x41", "mrs PMCR_EL0", "str32 PMCR_EL0 0x41" and "barrier".
  using trace = std::vector<std::string>;

  /// The peripheral on this recorder, at its own address. System registers go on `sysreg(level)`.
  template <class Peripheral>
  [[nodiscard]] auto attach(const Peripheral& target) {
    namespace core = pmu::detail;
    using its_bus = decltype(target.bus());
    if constexpr (!bus_traits<its_bus>::memory_mapped) {
      return target.on(sysreg(exception_level<bus_traits<its_bus>::level>{}));
    } else if constexpr (core::accepted<
                             core::requiring<core::bus_member::base, core::base_call, its_bus>>) {
      return target.on(bus<true, 0>{*this, target.bus().base()});
    } else {
      return target.on(mmio());
    }
  }

  /// Sets every register of this name, from the next access that uses the name.
  void preset(const std::string& name, std::uint64_t bits) { named_[name] = {bits, note(name)}; }

  /// Sets these fields as the hardware would, read-only ones too, and keeps the others.
  template <class Block, class Bus, class... Parts>
  void preset([[maybe_unused]] const peripheral<Block, Bus>& target,
              [[maybe_unused]] Parts... parts) {
    namespace core = pmu::detail;
    if constexpr (core::accepted<core::merge_refusal<Parts...>>) {
      if constexpr (core::accepted<detail::preset_refusal<Block, Bus, core::merged<Parts...>>>) {
        if (!(core::fits(parts) && ...)) {
          throw std::out_of_range{"The value does not fit its field."};
        }
        const std::array places{locate(target, parts)...};
        const time when = note(detail::full_name(places.front()));
        auto at = places.begin();
        (contents_.set((at++)->storage, core::named_by(parts),
                       (Parts::fixed | core::varying(parts)) << core::shift_of(parts), when),
         ...);
      }
    }
  }

  template <class Block, class Bus, class Register>
  void preset([[maybe_unused]] const peripheral<Block, Bus>& target,
              [[maybe_unused]] value<Register> whole) {
    if constexpr (pmu::detail::accepted<detail::register_refusal<Block, Bus, Register>>) {
      const location at = locate(target, Register{});
      contents_.set(at.storage, pmu::detail::ones(at.bits), whole.bits(),
                    note(detail::full_name(at)));
    }
  }

  template <class Block, class Bus, class Register, std::uint64_t Named>
  void preset(const peripheral<Block, Bus>& target,
              pmu::detail::read_value<Register, Named> whole) {
    preset(target, value<Register>{whole});
  }

  /// The memory at an address that a driver took from `pmu::address_of(buffer)`.
  template <class T = unsigned char>
  [[nodiscard]] T* memory_at(std::uint64_t address) const {
    return reinterpret_cast<T*>(detail::buffer_addresses::to_host(address));
  }

  /// The registers of the presets that no load has seen, oldest first.
  [[nodiscard]] std::vector<std::string> unread_presets() const {
    std::vector<std::string> names;
    names.reserve(unread_.size());
    for (const auto& entry : unread_) {
      names.push_back(entry.second);
    }
    return names;
  }

  /// What the register holds. This is no access: it is not traced, and has no effect.
  template <class Block, class Bus, class Register>
  [[nodiscard]] auto peek([[maybe_unused]] const peripheral<Block, Bus>& target,
                          [[maybe_unused]] Register which) {
    if constexpr (pmu::detail::accepted<detail::register_refusal<Block, Bus, Register>>) {
      return as_value<Register>(held(locate(target, which)));
    } else {
      return pmu::detail::refused_number{};
    }
  }

  /// Calls `act()` before each load of the register.
  template <class Block, class Bus, class Register, class Action>
  void on_read([[maybe_unused]] const peripheral<Block, Bus>& target,
               [[maybe_unused]] Register which, [[maybe_unused]] Action act) {
    if constexpr (pmu::detail::accepted<detail::register_refusal<Block, Bus, Register>>) {
      before_loads_.add(locate(target, which),
                        [act](std::uint64_t, std::uint64_t) mutable { act(); });
    }
  }

  /// Calls `act(written)` or `act(written, held_before)`, with `value`s, after each store to it.
  template <class Block, class Bus, class Register, class Action>
  void on_write([[maybe_unused]] const peripheral<Block, Bus>& target,
                [[maybe_unused]] Register which, [[maybe_unused]] Action act) {
    if constexpr (pmu::detail::accepted<detail::register_refusal<Block, Bus, Register>>) {
      after_stores_.add(
          locate(target, which),
          [act](std::uint64_t bits, [[maybe_unused]] std::uint64_t before) mutable {
            if constexpr (std::is_invocable_v<Action&, value<detail::unchosen<Register>>>) {
              act(as_value<Register>(bits));
            } else {
              act(as_value<Register>(bits), as_value<Register>(before));
            }
          });
    }
  }

  /// The accesses since the last call of this or `take_decoded`.
  trace take() { return take_as(detail::short_line); }

  /// The same with their fields, as in "ldr32 STATUS@0x40002004 0x1 ready=1 overrun=0".
  trace take_decoded() { return take_as(detail::decoded_line); }

  std::uint64_t load(const location& from) override {
    const location at = placed(from);
    before_loads_.run(at, 0, 0);
    const std::uint64_t bits = held(at, true);
    accesses_.push_back({kind::load, at, bits});
    if (at.storage.attached()) {
      make(at, detail::change_by_load(*at.storage.facts));
    }
    return bits;
  }

  void store(const location& to, std::uint64_t bits) override {
    const location at = placed(to);
    const std::uint64_t before = held(at);
    accesses_.push_back({kind::store, at, bits});
    if (at.storage.attached()) {
      const detail::register_facts& facts = *at.storage.facts;
      const std::uint64_t once = facts.bits_with(describe::field_traits::write_once);
      const std::uint64_t spent = written_once_.get(at.storage, at.bits, 0, [](time) {});
      make(at, detail::change_by_store(facts, bits, before, spent));
      written_once_.set(at.storage, once, once, now_);
    } else {
      make(at, {pmu::detail::ones(at.bits), bits});
    }
    after_stores_.run(at, bits, before);
  }

  void synchronize() override { recorder::execute("barrier"); }

  void execute(const char* instruction) override {
    accesses_.push_back({kind::other, {false, 0, 0, instruction}, 0});
  }

 private:
  using kind = detail::traced_access::kind;
  using time = detail::contents::time;

  struct named_preset {
    std::uint64_t bits;
    time when;
  };

  template <class Register, class Plain = detail::unchosen<Register>>
  static value<Plain> as_value(std::uint64_t bits) {
    return {Plain{}, static_cast<typename value<Plain>::word>(bits)};
  }

  /// Of a register, or of the register that an assignment is to.
  template <class Peripheral, class What>
  [[nodiscard]] location locate(const Peripheral& target, What what) const {
    if (target.bus().device_ != this) {
      throw std::invalid_argument{"The peripheral is attached to another device."};
    }
    if (!pmu::detail::exists(what)) {
      throw std::out_of_range{"The array has no element with this number."};
    }
    if constexpr (pmu::detail::is_assignment<What>) {
      return locate_as<typename What::target::Layout>(target.bus(), what);
    } else {
      return locate_as<pmu::detail::layout_in<What>>(target.bus(), what);
    }
  }

  template <class Layout, class Bus, class What>
  static location locate_as(Bus its_bus, What what) {
    return pmu::detail::bus_for<Layout>(its_bus, what).template locate<Layout>();
  }

  /// A location that was written by hand has only its address.
  static location placed(location at) {
    if (at.storage.space == nullptr) {
      at.storage = at.memory_mapped ? detail::place{nullptr, at.address, nullptr}
                                    : detail::system_place(at.address, nullptr);
    }
    return at;
  }

  /// The time of a new preset. One that a hook makes plays the hardware, and need not be read.
  time note(const std::string& name) {
    ++now_;
    if (!before_loads_.running() && !after_stores_.running()) {
      unread_[now_] = name;
    }
    return now_;
  }

  std::uint64_t held(const location& at, bool is_load = false) {
    if (const auto named = named_.find(at.name); named != named_.end()) {
      contents_.set(at.storage, pmu::detail::ones(at.bits), named->second.bits, named->second.when);
    }
    const std::uint64_t initial = at.storage.attached() ? at.storage.facts->reset : 0;
    const auto get = [&](std::uint64_t unset) {
      return contents_.get(at.storage, at.bits, unset, [&](time set_at) {
        if (is_load) {
          unread_.erase(set_at);
        }
      });
    };
    const std::uint64_t bits = get(initial);
    if (is_load && at.storage.attached() && get(initial | at.storage.facts->unknown) != bits) {
      throw std::logic_error{at.name +
                             " has no single reset value, so preset it before it is read."};
    }
    return bits;
  }

  void make(const location& at, detail::change made) {
    contents_.set(at.storage, made.mask & pmu::detail::ones(at.bits), made.bits, ++now_);
  }

  trace take_as(std::string (*line)(const detail::traced_access&)) {
    trace lines;
    for (const detail::traced_access& made : std::exchange(accesses_, {})) {
      lines.push_back(line(made));
    }
    return lines;
  }

  detail::contents contents_;
  detail::contents written_once_;
  detail::buffer_addresses buffers_;
  time now_ = 0;
  std::map<std::string, named_preset> named_;
  std::map<time, std::string> unread_;
  detail::hooks before_loads_;
  detail::hooks after_stores_;
  std::vector<detail::traced_access> accesses_;
};

}  // namespace pmu::host
