// Buses for host tests, which hand every access to an object instead of to hardware.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include <pmu/host/detail/element_names.hpp>
#include <pmu/host/detail/place.hpp>
#include <pmu/register/bus_traits.hpp>

namespace pmu::host {

/// The register that an access reaches.
struct location {
  bool memory_mapped;
  std::uint64_t address;  ///< The offset in the block, or op0:op1:CRn:CRm:op2 in 16 bits.
  unsigned bits;          ///< The width of the access.
  std::string name;  ///< As the description spells it, such as "PMEVTYPER2_EL0" or "CH[2].CFG".
  detail::place storage{};
};

namespace detail {
/// As `location::address` holds it.
constexpr std::uint64_t encoding_of(const describe::system_view& at) {
  return at.op0 << 14 | at.op1 << 11 | at.crn << 7 | at.crm << 3 | at.op2;
}
}  // namespace detail

template <bool MemoryMapped, unsigned Level>
class bus;
class recorder;

/// A system register access that was refused.
struct trap : std::runtime_error {
  trap(const std::string& reason, unsigned to_level, bool is_undefined)
      : std::runtime_error{reason}, level{to_level}, undefined{is_undefined} {}

  unsigned level;  ///< The exception level that takes it.
  bool undefined;  ///< No control bit would have allowed the access.
};

/// A memory-mapped access that was refused.
struct bus_error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Stands in for hardware.
class device {
 public:
  virtual ~device() = default;

  virtual std::uint64_t load(const location& from) = 0;
  virtual void store(const location& to, std::uint64_t bits) = 0;
  virtual void synchronize() = 0;

  /// An instruction of <pmu/aarch64.hpp>, such as "dsb ish".
  virtual void execute(const char* /*instruction*/) {}

  /// Returns whether they were masked before.
  virtual bool set_interrupt_mask(bool /*masked*/) { return false; }

  /// Like `pmu::sysreg` and `pmu::mmio`, and checked like them. The device must outlive the bus.
  template <unsigned Level>
  bus<false, Level> sysreg(exception_level<Level>) {
    return bus<false, Level>{*this};
  }
  bus<true, 0> mmio();
};

template <bool MemoryMapped, unsigned Level>
class bus {
  template <class Layout>
  using word = pmu::detail::word<MemoryMapped ? Layout::memory.bits : 64>;

 public:
  using traits =
      pmu::detail::conditional<MemoryMapped, memory_bus_traits, system_bus_traits<Level>>;

  explicit bus(device& answering) : device_{&answering} {}

  template <class Layout>
  [[nodiscard]] word<Layout> load() const {
    return static_cast<word<Layout>>(device_->load(locate<Layout>()));
  }

  template <class Layout>
  void store(word<Layout> bits) const {
    device_->store(locate<Layout>(), bits);
  }

  template <class Layout, std::uint64_t Bits>
  void store() const {
    store<Layout>(static_cast<word<Layout>>(Bits));
  }

  /// As `mmio_bus::base`. Only `recorder::attach` gives a block an address other than 0.
  [[nodiscard]] std::uint64_t base() const { return base_.value_or(0) + offset_; }

  void synchronize() const { device_->synchronize(); }
  void execute(const char* instruction) const { device_->execute(instruction); }

  [[nodiscard]] std::uint64_t mask_interrupts() const {
    return device_->set_interrupt_mask(true) ? 1 : 0;
  }
  void restore_interrupts(std::uint64_t old) const { device_->set_interrupt_mask(old != 0); }

  /// Calls add up, from the outermost cluster inwards. If the register is an array, the last call
  /// is taken as its own, so a constant element of it ends with `element<0>(0)`.
  template <std::uint64_t Stride>
  [[nodiscard]] bus element(unsigned index) const {
    bus moved = *this;
    moved.index_ = index;
    moved.moves_.add(Stride, index);
    moved.offset_ += index * Stride;
    return moved;
  }

 private:
  friend class recorder;

  bus(device& answering, std::uint64_t mapped_at) : device_{&answering}, base_{mapped_at} {}

  template <class Layout>
  [[nodiscard]] detail::place place() const {
    const detail::register_facts* facts = &detail::facts_of<Layout>;
    const std::uint64_t offset = Layout::memory.offset + offset_;
    if (base_) {
      return {&detail::space_of<detail::memory_space>, *base_ + offset, facts};
    }
    if (Layout::system.op0 != 0) {  // Its view in memory is the same register.
      return detail::system_place(detail::encoding_of(Layout::system) + index_, facts);
    }
    return {&detail::space_of<typename Layout::block>, offset, facts};
  }

  template <class Layout>
  [[nodiscard]] location locate() const {
    std::string name = moves_.name_clusters(Layout::name, Layout::clusters);
    if (const auto slot = name.find("<n>"); slot != std::string::npos) {
      name.replace(
          slot, 3,
          detail::label_of(static_cast<unsigned>(Layout::element) + index_, Layout::labels));
    }
    if constexpr (MemoryMapped) {
      const std::uint64_t offset = Layout::memory.offset + offset_;
      return {true, offset, Layout::memory.bits, name, place<Layout>()};
    } else {
      return {false, detail::encoding_of(Layout::system), 64, name, place<Layout>()};
    }
  }

  device* device_;
  std::optional<std::uint64_t> base_;
  detail::element_moves moves_;
  unsigned index_ = 0;
  std::uint64_t offset_ = 0;
};

inline bus<true, 0> device::mmio() { return bus<true, 0>{*this}; }

}  // namespace pmu::host
