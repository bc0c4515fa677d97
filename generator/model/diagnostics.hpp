// Every message has the form "file:line: element: cause".
#pragma once

#include <initializer_list>
#include <iosfwd>
#include <map>
#include <memory>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pmu::gen {

struct Source {
  std::shared_ptr<const std::string> file;
  long line = 0;        ///< 0 for the file as a whole.
  std::string element;  ///< The dotted path at which it was declared, such as "PMU0.PMCR_EL0.E".
};

Source whole_file(std::string file);

/// A defect that ends the run.
class Failure : public std::runtime_error {
 public:
  Failure(const Source& source, std::string_view cause);
};

/// A fault in how one value is written. It ends the run unless a reader lets one item pay for it.
class Defect : public Failure {
 public:
  Defect(const Source& where, const std::string& why, std::string_view about = {})
      : Failure(where, why), source(where), cause(why), tag(about) {}

  Source source;
  std::string cause;
  std::string tag;  ///< The SVD's word for the value, if a side file can put it right.
};

class Diagnostics {
 public:
  Diagnostics(std::ostream& stream, bool strict, bool all_notes = true)
      : stream_(&stream), strict_(strict), all_notes_(all_notes) {}

  /// Reports a defect that costs only the item at `source`. In a strict run it is a `Failure`.
  void warn(const Source& source, std::string_view cause);
  /// Reports something that the user should know of, but that is no defect of the input.
  /// `words` stand for each {} of `kind`.
  void note(const Source& source, const char* kind,
            std::initializer_list<std::string_view> words = {});
  /// From now on, warnings that differ only in names and numbers are shown and counted as notes
  /// are.
  void count_like_warnings() { counts_warnings_ = !all_notes_; }
  /// Says how many messages of each kind were not shown.
  void count_other_notes(const Source& file);

 private:
  std::ostream* stream_;
  bool strict_;
  bool all_notes_;
  bool counts_warnings_ = false;
  std::map<std::string_view, std::size_t> notes_;  // By kind.
  std::map<std::string, std::size_t> warnings_;    // Likewise.
  std::set<std::string> reported_;  // Derivation copies an item, and its defects with it.
};

}  // namespace pmu::gen
