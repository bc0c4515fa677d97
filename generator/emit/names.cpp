#include "emit/names.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pmu::gen {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
bool is_word(char c) { return is_digit(c) || is_upper(c) || (c >= 'a' && c <= 'z') || c == '_'; }

constexpr std::size_t longest_name = 120;  // It may name a file.
constexpr std::size_t longest_comment = 160;

/// C++'s keywords, and the lower-case macros of compilers, the C library and POSIX.
bool is_reserved(const std::string& word) {
  static const std::unordered_set<std::string> words = [] {
    const Names list = split(
        "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t "
        "char16_t char32_t class co_await co_return co_yield compl concept const const_cast "
        "consteval constexpr constinit continue decltype default delete do double dynamic_cast else "
        "enum explicit export extern false float for friend goto if inline int long mutable "
        "namespace new noexcept not not_eq nullptr operator or or_eq private protected public "
        "register reinterpret_cast requires return short signed sizeof static static_assert "
        "static_cast struct switch template this thread_local throw true try typedef typeid "
        "typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq "
        "alloca assert clrbit complex d_fileno errno h_addr h_errno howmany i386 imaginary isclr "
        "isset linux math_errhandling noreturn offsetof powerof2 roundup "
        "s6_addr sa_handler sa_sigaction sched_priority setbit setjmp si_addr si_addr_lsb si_arch "
        "si_band si_call_addr si_fd si_int si_lower si_overrun si_pid si_pkey si_ptr si_status "
        "si_stime si_syscall si_timerid si_uid si_upper si_utime si_value sigmask st_atime st_ctime "
        "st_mtime stderr stdin stdout timeradd timerclear timercmp timerisset timersub unix va_arg "
        "va_copy va_end va_start");
    return std::unordered_set<std::string>(list.begin(), list.end());
  }();
  return words.count(word) != 0;
}

/// Leading and doubled underscores go too, since such names belong to the compiler.
std::string legal_name(std::string_view wanted) {
  std::string name;
  for (const char c : wanted.substr(0, longest_name)) {
    if (is_word(c) && c != '_') {
      name += c;
    } else if (!name.empty() && name.back() != '_') {
      name += '_';
    }
  }
  if (name.empty() || is_digit(name[0])) {
    name.insert(0, "n");
  }
  return is_reserved(name) ? name + '_' : name;
}

std::string suffixed(const std::string& name, std::string_view suffix) {
  return fmt::format("{}{}{}", name, name.back() == '_' ? "" : "_", suffix);
}

}  // namespace

std::string without_direction_marks(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view next = text.substr(at, 3);
    if (text[at] == '\xE2' && ((next >= "\xE2\x80\xAA" && next <= "\xE2\x80\xAE") ||
                               (next >= "\xE2\x81\xA6" && next <= "\xE2\x81\xA9"))) {
      at += 2;
    } else {
      plain += text[at];
    }
  }
  return plain;
}

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text[0]) && std::all_of(text.begin(), text.end(), is_word) &&
         !is_reserved(std::string(text));
}

std::string identifier(const Node& node) {
  std::string name = lower_case(node.name);
  if (!is_identifier(name)) {
    throw Failure(node.source, "this is not a C++ name");
  }
  return name;
}

std::string last_component(const std::string& cpp_namespace) {
  for (std::size_t begin = 0;;) {
    const auto end = cpp_namespace.find("::", begin);
    std::string component = cpp_namespace.substr(begin, end - begin);
    if (!is_identifier(component)) {
      throw Failure(whole_file("--namespace"),
                    fmt::format("'{}' is not a C++ namespace", cpp_namespace));
    }
    if (end == std::string::npos) {
      return component;
    }
    begin = end + 2;
  }
}

std::string Scope::first_free(const std::string& name) {
  std::string free = name;
  while (!taken_.insert(free).second) {
    free = suffixed(name, std::to_string(2 + repeats_[name]++));
  }
  return free;
}

std::string Scope::claim(const std::string& written, const Source& source) {
  const std::string wanted = lower_case(with_label(written, ""));
  const std::string legal = legal_name(wanted);
  std::string name = first_free(legal);
  if (name != legal) {
    diagnostics_->warn(source, fmt::format("'{}' is taken, so it becomes '{}'", legal, name));
  } else if (name != wanted) {
    diagnostics_->note(source, "a header cannot use '{}', so it becomes '{}'", {wanted, name});
  }
  return name;
}

Names Scope::claim_elements(const Node& node) {
  Names names;
  for (Number i = 0; i < element_count(node); ++i) {
    names.push_back(claim(element_name(node, i), node.source));
  }
  return names;
}

std::string Scope::claim_type(const std::string& object) {
  return claim_quietly(suffixed(object, "t"));
}

std::string Scope::claim_quietly(const std::string& wanted) {
  return first_free(legal_name(wanted));
}

std::string macro_word(const std::string& written) {
  std::string word = upper_case(with_label(written, ""));
  for (char& c : word) {
    c = is_word(c) ? c : '_';
  }
  return word;
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : without_direction_marks(text)) {
    if (c == '"' || c == '\\' || c == '?') {  // '?' could begin a trigraph.
      literal += '\\';
    }
    literal += c;
  }
  return literal + '"';
}

std::string summary(std::string_view text) {
  // Some vendors write a line break as a backslash and an n.
  text = text.substr(0, text.find("\\n"));
  const auto stop = text.find(". ");
  text = text.substr(0, stop == std::string_view::npos ? stop : stop + 1);
  const bool is_long = text.size() > longest_comment;
  std::string sentence =
      without_direction_marks(is_long ? text.substr(0, text.rfind(' ', longest_comment)) : text);
  text::trim_end(sentence);
  sentence += is_long ? " ..." : "";
  // A final backslash, or the trigraph for one, would splice the next line into the comment.
  if (!sentence.empty() && (sentence.back() == '\\' || sentence.back() == '/')) {
    sentence += '.';
  }
  return sentence;
}

std::string banner(const Node& described) {
  return fmt::format("{} from the description of {}. Do not edit.\n// clang-format off\n",
                     generated_mark, summary(described.name));
}

std::string include_vocabulary(std::string_view layer) {
  return fmt::format("#define PMU_GENERATED_FORMAT 3\n#include <pmu/{}/describe.hpp>\n", layer);
}

std::string comment_above(const Node& node, std::string_view indent) {
  return node.description.empty() ? ""
                                  : fmt::format("{}/// {}\n", indent, summary(node.description));
}

std::string comment_beside(const Node& node) {
  return node.description.empty() ? "" : "  ///< " + summary(node.description);
}

}  // namespace pmu::gen
