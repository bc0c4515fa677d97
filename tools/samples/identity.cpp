#include "identity.hpp"

#include <algorithm>

#include <pmu/sample/detail/fingerprint.hpp>

namespace pmu::samples {
namespace {

using detail::code_sum;

/// `distance` is the low `bits` of the word, in words.
bool leads_to_code(std::uint32_t word, unsigned bits, std::uint64_t from, const Image& image) {
  const std::uint64_t sign = std::uint64_t{1} << (bits - 1);
  const std::uint64_t distance = ((word & ((2 * sign) - 1)) ^ sign) - sign;
  return image.is_code(image.wrapped(from + (4 * distance)));
}

bool is_a64_patch(std::uint32_t word, std::uint64_t address, const Image& image) {
  const std::uint32_t plain = word & 0xFFE0'001F;
  const bool is_trap =
      plain == 0xD420'0000 || plain == 0xD440'0000 || word >> 16 == 0;  // BRK, HLT, UDF
  const bool is_branch = (word & 0x7C00'0000) == 0x1400'0000;           // B, BL
  return is_trap || word == 0xD503'201F || (is_branch && leads_to_code(word, 26, address, image));
}

bool is_a32_patch(std::uint32_t word, std::uint64_t address, const Image& image) {
  const std::uint32_t plain = word & 0xFFF0'00F0;
  const bool is_trap = plain == 0xE120'0070 || plain == 0xE7F0'00F0;  // BKPT, UDF
  const bool is_nop = word == 0xE320'F000 || word == 0xE1A0'0000;
  const bool is_branch = word >> 25 == 0xEA >> 1;  // B, BL
  return is_trap || is_nop || (is_branch && leads_to_code(word, 24, address + 8, image));
}

bool is_t32_patch(std::uint32_t word, std::uint32_t original) {
  constexpr std::uint32_t wide_nop = 0x8000'F3AF;
  const auto is_patch = [](std::uint32_t half) {  // BKPT, UDF, NOP, B
    return half >> 8 == 0xBE || half >> 8 == 0xDE || half == 0xBF00 || half >> 11 == 0x1C;
  };
  const std::uint32_t changed = word ^ original;
  return word == wide_nop || word == 0xBF00'BF00 ||
         (original == wide_nop && (word & 0x9000'F800) == 0x9000'F000) ||  // B.W, BL
         (changed >> 16 == 0 && is_patch(word & 0xFFFF)) ||
         (changed << 16 == 0 && is_patch(word >> 16));
}

/// Works out what each word would have to be to give the sum. For all but a word that alone has
/// changed, that is as good as random.
bool is_one_patch(const std::vector<std::uint32_t>& words, std::uint32_t sum, std::uint64_t block,
                  const Image& image) {
  std::vector<std::uint32_t> sums{0};
  for (const std::uint32_t word : words) {
    sums.push_back(code_sum::with(sums.back(), word));
  }
  for (std::size_t i = words.size(); i-- > 0; sum = code_sum::without(sum, words[i])) {
    const std::uint32_t word = code_sum::without(sum, sums[i]);
    const std::uint64_t address = block + (4 * i);
    if (image.is_arm32 ? is_a32_patch(word, address, image) || is_t32_patch(word, words[i])
                       : is_a64_patch(word, address, image)) {
      return true;
    }
  }
  return false;
}

Match compare_block(std::uint64_t block, std::uint64_t sum, bool is_moved, const Image& image) {
  std::vector<std::uint32_t> words;
  std::uint32_t expected = 0;
  bool is_fixed = true;
  for (unsigned at = 0; at < detail::block_bytes(image.address_bytes); ++at) {
    const Section* const section = image.section_at(block + at);
    is_fixed = is_fixed && section != nullptr && !section->is_writable && !section->bytes.empty();
    if (at % 4 == 0) {
      words.push_back(image.word_at(block + at));
      expected = code_sum::with(expected, words.back());
      // A loader relocates the addresses that 32-bit code keeps among its instructions.
      is_fixed = is_fixed && !(is_moved && image.is_arm32 &&
                               words.back() - image.sections.begin()->first < 1U << 27);
    }
  }
  if (expected == sum) {
    return Match::same;
  }
  if (!is_fixed) {
    return Match::unchecked;
  }
  return is_one_patch(words, static_cast<std::uint32_t>(sum), block, image) ? Match::patched
                                                                            : Match::different;
}

}  // namespace

bool Identity::take(const Anchors& anchors) {
  if (!image_.code_anchor || !image_.constant_anchor) {
    return true;  // The sampler may be in another program than the sampled code.
  }
  const std::uint64_t code =
      image_.wrapped((anchors.code & ~std::uint64_t{1}) - *image_.code_anchor);
  const std::uint64_t constant = image_.wrapped(anchors.constant - *image_.constant_anchor);
  if (is_given_) {
    sampler_stayed_ = code == 0;
    return (code == 0 || code == offset_) && (constant == 0 || constant == offset_);
  }
  // Loaders move code by whole pages, and a new build seldom does.
  if (code != offset_) {
    last_by_block_.clear();
  }
  offset_ = code;
  return code % 4096 == 0 && (constant == 0 || constant == code);
}

std::uint64_t Identity::linked(std::uint64_t address) const {
  const std::uint64_t moved = image_.wrapped(address - offset_);
  return sampler_stayed_ && !image_.is_code(moved) ? address : moved;
}

Match Identity::check(const Sample& sample) {
  const std::uint64_t address = linked(sample.trace.address);
  if (sample.code == 0 || !image_.is_code(address)) {
    return Match::unchecked;
  }
  const std::uint64_t block =
      address - (sample.trace.address % detail::block_bytes(image_.address_bytes));
  Verdict& last = last_by_block_[block];
  if (last.sum != sample.code) {
    last = {sample.code, compare_block(block, sample.code, offset_ != 0, image_)};
  }
  return last.match;
}

}  // namespace pmu::samples
