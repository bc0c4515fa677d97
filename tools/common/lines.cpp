#include "common/lines.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <istream>
#include <stdexcept>

#include "common/text.hpp"

namespace pmu::text {
namespace {

static_assert(U_CHARSET_IS_UTF8, "ICU's default encoding must not depend on the locale");

constexpr std::size_t longest_line = 16U << 20U;

/// Calls `take` with one piece of UTF-8 after another.
void decode(std::istream& input, const std::function<void(std::string_view)>& take) {
  std::string bytes(1U << 16U, '\0');
  const auto read = [&] {
    input.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    return static_cast<std::int32_t>(input.gcount());
  };
  std::int32_t size = read();
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(
      ucnv_open(ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status), &status));
  std::u16string units(2 * bytes.size(), u'\0');
  for (bool is_last = false; !is_last; size = read()) {
    is_last = !input;
    const char* from = bytes.data();
    char16_t* to = units.data();
    ucnv_toUnicode(converter.getAlias(), &to, to + units.size(), &from, from + size, nullptr,
                   static_cast<UBool>(is_last), &status);
    if (status > U_ZERO_ERROR) {
      throw std::runtime_error(std::string("cannot decode the text: ") + u_errorName(status));
    }
    std::string piece;
    take(icu::UnicodeString(units.data(), static_cast<std::int32_t>(to - units.data()))
             .toUTF8String(piece));
  }
}

bool is_printable(char c) { return c >= ' ' && c <= '~'; }

/// Removes what follows an ESC. A sequence that was cut off takes no more than its digits.
void remove_sequence(std::string_view& raw) {
  if (remove_prefix(raw, "[")) {
    raw.remove_prefix(std::min(raw.find_first_not_of("0123456789;:?"), raw.size()));
    raw.remove_prefix(!raw.empty() && raw[0] >= 'A' && raw[0] <= '~' ? 1 : 0);
  } else if (remove_prefix(raw, "]")) {  // A window's title, or a link.
    const auto end = raw.find_first_of("\a\x1B");
    raw.remove_prefix(end == std::string_view::npos ? 0 : end);
  } else if (!remove_prefix(raw, "(B")) {
    remove_prefix(raw, "\\");
  }
}

}  // namespace

std::string shown(std::string_view raw) {
  std::string text;
  while (!raw.empty()) {
    const std::string_view::const_iterator other =
        std::find_if_not(raw.begin(), raw.end(), is_printable);
    const auto plain = static_cast<std::size_t>(other - raw.begin());
    text += raw.substr(0, plain);
    raw.remove_prefix(plain);
    if (remove_prefix(raw, "\x1B")) {
      remove_sequence(raw);
    } else if (remove_prefix(raw, "\t") || remove_prefix(raw, "\u00A0")) {
      text += ' ';
    } else if (!raw.empty() && !remove_prefix(raw, "\uFEFF") && !remove_prefix(raw, "\u200B")) {
      if (raw[0] == '\b' && !text.empty() && is_printable(text.back())) {
        text.pop_back();
      }
      text.append(static_cast<unsigned char>(raw[0]) > 0x7F ? 1 : 0, raw[0]);
      raw.remove_prefix(1);
    }
  }
  return text;
}

void for_each_line(std::istream& input, const std::function<void(const Line&)>& visit) {
  std::string raw;
  std::uint64_t number = 1;
  bool after_return = false;
  decode(input, [&](std::string_view piece) {
    if (raw.size() > longest_line) {
      throw std::runtime_error("line " + std::to_string(number) +
                               " has more than 16 MiB of text, which is the limit");
    }
    for (const char c : piece) {
      if (c != '\r' && c != '\n') {
        raw += c;
        continue;
      }
      // Serial ports also end a line with CR CR LF, or with LF CR.
      const Line line{shown(raw), number, true};
      raw.clear();
      if (!line.text.empty() || (c == '\n' && !after_return)) {
        visit(line);
        ++number;
      }
      after_return = c == '\r' && (after_return || !line.text.empty());
    }
  });
  const Line last{shown(raw), number, false};
  // After the mark of UTF-16, other text becomes one endless line of Chinese, and would be lost.
  if (last.text.size() > 2 * stray_byte.size() && last.text.find(stray_byte) > stray_byte.size() &&
      std::none_of(last.text.begin(), last.text.end(), is_printable)) {
    throw std::runtime_error("from line " + std::to_string(number) +
                             " on, the text is not in the encoding that the file begins with; "
                             "save all of it as UTF-8");
  }
  if (!last.text.empty()) {
    visit(last);
  }
}

}  // namespace pmu::text
