#include "scan.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/lines.hpp"
#include "paste.hpp"
#include "registers.hpp"
#include "tokens.hpp"

namespace pmu::explain {
namespace {

constexpr const char* no_value = "it has no value that can be read";
constexpr std::size_t longest_name = 300;

Refusal is_it_hexadecimal(const std::string& digits) {
  return Refusal{fmt::format("is {} hexadecimal? Write 0x before it if so", digits)};
}

bool is_numeral(const Token& token) {
  return token.kind == Token::Kind::number || token.is_full_width();
}

bool is_plain_word(const Token& token) {
  return token.is_name() && token.text.find_first_of("0123456789_") == std::string::npos;
}

bool is_pmu_register(const std::string& name) try {
  return !find_registers(name).empty();
} catch (const Refusal&) {
  return true;  // It is the name of several.
}

class Scanner {
 public:
  Scanner(const std::string& line, const VendorFile* vendor) : tokens_(line), vendor_(vendor) {}

  Scanned scan() && {
    bool has_words = false;
    for (std::size_t i = 0; i < tokens_.size(); i = std::max(i + 1, used_)) {
      if (const std::string name = register_in(i); !name.empty()) {
        read(name, i);
      } else if (is_address(i)) {
        read_address(i);
      } else if (const std::size_t command = command_after(i); command != 0) {
        is_command_ = true;
        used_ = command;
      } else if (tokens_[i].is_name() || (i == 0 && tokens_[i].has_0x())) {
        const Token& value = tokens_[tokens_.value_after(i)];
        const bool has_value = value.has_0x() || value.is_full_width() || value.is_mark_of("{");
        result_.unknown_registers += has_value ? 1 : 0;
        has_words = true;
      }
    }
    result_.is_other_line =
        has_words && !is_command_ && result_.sightings.empty() && result_.unknown_registers == 0;
    return std::move(result_);
  }

 private:
  /// The register that a word is, or ends in, as "state.pmcr" does.
  [[nodiscard]] std::string register_in(std::size_t i) const {
    const std::string& word = tokens_[i].text;
    if (!tokens_[i].is_name() || word.size() > longest_name) {
      return "";
    }
    for (std::size_t at = 0; at != std::string::npos;) {
      std::string name = word.substr(at);
      // The last part of another peripheral's register says nothing, and nor does a field in gdb's
      // remark.
      const bool may_be_vendors =
          name.find_first_of(".>") != std::string::npos || (at == 0 && i >= remark_end_);
      if (vendor_ != nullptr && may_be_vendors && vendor_->has(name)) {
        return name;
      }
      std::replace(name.begin(), name.end(), '[', '<');
      std::replace(name.begin(), name.end(), ']', '>');
      if (is_pmu_register(name)) {
        return name;
      }
      at = word.find_first_not_of(".->", word.find_first_of(".-", at));
    }
    return "";
  }

  /// If a debugger's prompt stands here, where the command that was typed ends. A command's
  /// numbers are not what a register held.
  [[nodiscard]] std::size_t command_after(std::size_t i) const {
    const Token& token = tokens_[i];
    const bool is_named = (token.text == "gdb" || token.text == "lldb" || token.text == "gef" ||
                           token.text == "pwndbg") &&
                          tokens_[i + 1].is_mark_of(")>\xE2");
    const bool is_bare = (token.is_mark_of(">$") || token.text == "=>") &&
                         (i == 0 || token.gap != 0) && tokens_[i + 1].gap != 0;
    if (!is_named && !is_bare) {
      return 0;
    }
    std::size_t verb = i + 1;
    while (is_named && verb < i + 4 && tokens_[verb].kind == Token::Kind::mark) {
      ++verb;
    }
    if (!tokens_[verb].is_name() || !register_in(verb).empty()) {
      return is_named ? verb : 0;
    }
    const bool is_output = tokens_.value_after(verb) > verb + 1 || is_numeral(tokens_[verb + 1]);
    if (is_named) {
      return is_output && !is_plain_word(tokens_[verb]) ? verb : tokens_.size();
    }
    // A bare mark may as well quote a log, so of commands that name a register only OpenOCD's
    // counts.
    constexpr std::size_t longest_command = 12;
    for (std::size_t at = verb; at < tokens_.size(); ++at) {
      if (tokens_[at].assigns() || at > verb + longest_command ||
          (tokens_[verb].text != "reg" && !register_in(at).empty())) {
        return 0;
      }
    }
    return is_plain_word(tokens_[verb]) ? tokens_.size() : 0;
  }

  [[nodiscard]] bool follows_word(std::size_t i) const {
    i -= tokens_[i - 1].is_mark_of("$") ? 1U : 0U;
    return tokens_[i - 1].is_name() && i != used_;
  }

  /// Whether the word at `i` introduces something else, and so ends what came before.
  [[nodiscard]] bool is_label(std::size_t i) const {
    return tokens_[i].is_name() && (tokens_[i + 1].assigns() || !register_in(i).empty() ||
                                    (!is_plain_word(tokens_[i]) && is_numeral(tokens_[i + 1])));
  }

  /// Another number that could as well be the value as the one before `i`.
  [[nodiscard]] std::string rival_at(std::size_t i, bool has_equals_sign) const {
    const std::size_t first = i;
    while ((tokens_[i].kind == Token::Kind::mark && !tokens_[i].is_mark_of("([{#") &&
            !(tokens_[i].is_mark_of("<") && tokens_[i + 1].is_name()))) {
      ++i;
    }
    if (is_numeral(tokens_[i])) {
      const bool begins_next = i != first && tokens_[i + 1].assigns() && tokens_[i].is_full_width();
      const bool is_negative = tokens_[i - 1].is_mark_of("-") && tokens_[i].gap == 0;
      return begins_next ? "" : (is_negative ? "-" : "") + tokens_[i].text;
    }
    // In "PMCR 0xE04 holds 0x1", the first is an address.
    const std::size_t later = tokens_.value_after(i);
    const bool names_other = is_label(i) && !starts_with(normal_name(tokens_[i].text), "val");
    return !has_equals_sign && tokens_[i].is_name() && !names_other && tokens_[later].has_0x()
               ? tokens_[later].text
               : "";
  }

  /// Refuses digits at `at` that may be a word, or a number in a sentence.
  void check_bare_digits(const Sighting& seen, std::size_t name, std::size_t at) const {
    const std::string& written = tokens_[at].text;
    const Token& next = tokens_[at + 1];
    if (written.find_first_of("0123456789") == std::string::npos) {
      throw is_hex(written) ? is_it_hexadecimal(written) : Refusal(no_value);
    }
    if ((seen.is_in_prose && !tokens_[at - 1].is_mark_of("=")) ||
        (next.is_name() && !is_label(at + 1)) || next.is_mark_of("%:") ||
        tokens_[name + 1].is_mark_of(".")) {
      throw Refusal(fmt::format("is {} its value? Write 0x before it if so", written));
    }
  }

  /// The words in which the number at `at` is written.
  [[nodiscard]] Words groups_at(std::size_t at) const {
    for (Words groups{tokens_[at].text}; groups.size() < 4 && !tokens_[at].has_0x();) {
      groups.push_back(tokens_[at + groups.size()].text);
      if (is_in_groups(groups)) {
        return groups;
      }
    }
    return {tokens_[at].text};
  }

  /// A wrong value would mislead the diagnosis, so bare digits count only if they are not in doubt.
  std::uint64_t value_of(Sighting& seen, std::size_t name, std::size_t at, bool is_memory) {
    const Token& token = tokens_[at];
    const Words groups = groups_at(at);
    const std::size_t end = at + groups.size();
    std::string written = joined(groups, "");
    const Token& next = tokens_[end];
    const bool is_broken = next.gap == 0 && (next.is_mark_of("[") || next.text == text::stray_byte);
    if (token.kind == Token::Kind::end || token.kind == Token::Kind::mark || is_broken) {
      throw Refusal(no_value);
    }
    const bool has_equals_sign = tokens_[at - 1].is_mark_of("=");
    const bool is_padded = written[0] == '0' && (is_memory || token.is_full_width());
    if (!token.has_0x() && is_hex(written) &&
        (is_padded || (token.is_full_width() && (is_memory || !is_digits(written))))) {
      written.insert(0, "0x");
    } else if (!token.has_0x() && end == at + 1) {
      check_bare_digits(seen, name, at);
    }
    Words doubts;
    const auto value = try_number(written, doubts);
    if (!value || !doubts.empty()) {
      throw value ? is_it_hexadecimal(written) : Refusal(no_value);
    }
    if (const std::string rival = rival_at(end, has_equals_sign); !rival.empty()) {
      check_second_column(seen.name, written, *value, rival);
    }
    seen.digits = written.size() - (starts_with(text::lower_case(written), "0x") ? 2 : 0);
    seen.ends_line = end == tokens_.size() && is_hex(written.substr(written.size() - 1));
    used_ = end;
    skip_remark(end + (is_numeral(next) ? 1 : 0));
    return *value;
  }

  /// gdb follows a value with its fields, in brackets or braces.
  void skip_remark(std::size_t i) {
    if (tokens_[i].is_mark_of("[{") && i >= remark_end_) {
      for (remark_end_ = i;
           remark_end_ < tokens_.size() && !tokens_[remark_end_].is_mark_of("]}");) {
        ++remark_end_;
      }
    }
  }

  void read(const std::string& name, std::size_t i, std::size_t at = 0) {
    Sighting seen{name, tokens_[i].offset, follows_word(i)};
    const bool is_memory = at != 0 && tokens_[at - 1].assigns();
    at = at != 0 ? at : tokens_.value_after(i);
    try {
      seen.value = value_of(seen, i, at, is_memory);
    } catch (const Refusal& cause) {
      seen.doubt = cause.what();
      seen.ends_line = at + 2 >= tokens_.size();
      bool has_number = false;
      for (std::size_t later = at; later < at + 6; ++later) {
        has_number |= is_numeral(tokens_[later]);
      }
      seen.is_mention = i != 0 && !has_number && !tokens_[at - 1].assigns() &&
                        (seen.is_in_prose || tokens_[at].is_name());
    }
    // Vendors call registers DATA and STATUS, and sentences use those words too.
    const bool is_just_a_word = seen.is_mention && is_plain_word(tokens_[i]) &&
                                name.find_first_of(".>") == std::string::npos &&
                                !is_pmu_register(name);
    if (!is_just_a_word) {
      result_.sightings.push_back(std::move(seen));
    }
  }

  [[nodiscard]] bool is_address(std::size_t i) const {
    const Token& token = tokens_[i];
    return vendor_ != nullptr &&
           (token.has_0x() ? !token.hex_digits().empty() : token.is_full_width());
  }

  void read_address(std::size_t i) {
    const std::string address = "0x" + tokens_[i].hex_digits();
    std::size_t mark = i + 1;
    if (tokens_[mark].is_mark_of("<")) {  // gdb's symbol.
      while (mark < i + 5 && !tokens_[mark].is_mark_of(">")) {
        ++mark;
      }
      ++mark;
    }
    const bool has_mark = tokens_[mark].assigns();
    const std::size_t at = mark + (has_mark ? 1 : 0);
    // After a name or another number, it is a value that happens to be an address.
    const std::size_t before = i - (tokens_[i - 1].is_mark_of("=") ? 2 : 1);
    const bool is_value =
        !has_mark && (tokens_[before].is_name() || tokens_[before].has_0x() ||
                      tokens_[before].is_full_width() || result_.unknown_registers != 0);
    if (is_value || address.size() > 18) {
      return;
    }
    auto row = tokens_.row_at(at);
    // One number alone may be padded to any width, unless a debugger printed it.
    const bool is_alone =
        row.size() == 1 && !is_numeral(tokens_[at + 1]) && vendor_->has(address) &&
        (tokens_[at].text.size() >= 16 || (tokens_[mark].is_mark_of("=") && tokens_[at].has_0x()));
    if (!row.empty() && !is_alone && (has_mark || row.size() > 2)) {
      Sighting& seen = result_.sightings.emplace_back(Sighting{address, tokens_[i].offset});
      seen.digits = tokens_[at].hex_digits().size();
      used_ = at + row.size();
      seen.row = std::move(row);
      seen.ends_line = used_ == tokens_.size();
      if (const Token& next = tokens_[used_];
          is_numeral(next) && next.gap <= 1 && !tokens_[used_ + 1].assigns()) {
        seen.doubt = fmt::format("{} has not as many digits as the numbers before it", next.text);
        seen.ends_line = ++used_ == tokens_.size();
      }
    } else if (vendor_->has(address) && (i == 0 || is_numeral(tokens_[at])) &&
               (has_mark || tokens_[i].has_0x())) {
      read(address, i, at);
    } else if (is_numeral(tokens_[at])) {
      ++result_.unknown_registers;
    }
  }

  Tokens tokens_;
  const VendorFile* vendor_;
  Scanned result_;
  std::size_t used_ = 0;  // The end of the last value or command.
  std::size_t remark_end_ = 0;
  bool is_command_ = false;
};

}  // namespace

Scanned scan(const std::string& line, const VendorFile* vendor) {
  return Scanner(line, vendor).scan();
}

}  // namespace pmu::explain
