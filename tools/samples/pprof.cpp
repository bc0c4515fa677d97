#include "pprof.hpp"

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <protozero/pbf_builder.hpp>
#include <system_error>

#include "output.hpp"

namespace pmu::samples {
namespace {

// The numbers of the fields in pprof's profile.proto.
using Tag = protozero::pbf_tag_type;
enum class Top : Tag {
  sample_type = 1,
  sample,
  mapping,
  location,
  function,
  string,
  period_type = 11,
  period,
  comment
};
enum class ValueField : Tag { type = 1, unit };
enum class SampleField : Tag { location = 1, value, label };
enum class LabelField : Tag { key = 1, text };
enum class MappingField : Tag {
  id = 1,
  limit = 3,
  file = 5,
  has_functions = 7,
  has_files,
  has_lines,
  has_inlined
};
enum class LocationField : Tag { id = 1, mapping, address, line };
enum class LineField : Tag { function = 1, line };
enum class FunctionField : Tag { id = 1, name, file = 4, start_line };

template <class Fields>
using Message = protozero::pbf_builder<Fields>;

/// Messages that follow each other add up to one, so it holds only a piece at a time.
class PprofWriter {
 public:
  PprofWriter(const Profile& profile, std::ostream& out) : profile_{profile}, out_{out} {}

  void write(const Image& image) {
    string("");
    for (const Top field : {Top::sample_type, Top::period_type}) {
      put<ValueField>(field, [&](auto& value) {
        const bool has_length = profile_.period != 0 || profile_.periods_differ;
        value.add_uint64(ValueField::type, string(has_length ? "events" : "periods"));
        value.add_uint64(ValueField::unit, string("count"));
      });
    }
    put<MappingField>(Top::mapping, [&](auto& mapping) {
      mapping.add_uint64(MappingField::id, 1);
      mapping.add_uint64(MappingField::limit, ~std::uint64_t{0});
      mapping.add_uint64(MappingField::file, string(image.path));
      for (const MappingField flag : {MappingField::has_functions, MappingField::has_files,
                                      MappingField::has_lines, MappingField::has_inlined}) {
        mapping.add_bool(flag, true);
      }
    });
    for (std::size_t i = 0; i < profile_.locations.size(); ++i) {
      put_location(i);
    }
    for (const Stack& stack : profile_.stacks) {
      put_stack(stack);
    }
    Message<Top>{piece_}.add_uint64(Top::period, profile_.period);
    for (const std::string& caveat : caveats_of(profile_)) {
      const std::uint64_t text = string(caveat);
      Message<Top>{piece_}.add_uint64(Top::comment, text);
    }
    out_ << piece_;
  }

 private:
  template <class Fields, class Fill>
  void put(Top field, Fill fill) {
    std::string body;
    Message<Fields> message{body};
    fill(message);
    Message<Top>{piece_}.add_message(field, body);
    out_ << piece_;
    piece_.clear();
  }

  std::uint64_t string(const std::string& text) {
    const auto [known, is_new] = strings_.try_emplace(text, strings_.size());
    if (is_new) {
      Message<Top>{piece_}.add_string(Top::string, text);
    }
    return known->second;
  }

  /// A line there has no file but its function's. Without a system name, pprof keeps ours whole.
  std::uint64_t function(const Frame& frame) {
    const auto [known, is_new] =
        functions_.try_emplace({frame.function, frame.place.file}, functions_.size() + 1);
    const std::uint64_t id = known->second;
    if (is_new) {
      const Function& source = profile_.functions[frame.function];
      put<FunctionField>(Top::function, [&](auto& message) {
        message.add_uint64(FunctionField::id, id);
        message.add_uint64(FunctionField::name, string(source.name));
        message.add_uint64(FunctionField::file, string(std::string{frame.place.file}));
        message.add_uint64(FunctionField::start_line,
                           source.declared.file == frame.place.file ? source.declared.line : 0);
      });
    }
    return id;
  }

  void put_location(std::size_t position) {
    put<LocationField>(Top::location, [&](auto& location) {
      location.add_uint64(LocationField::id, position + 1);
      location.add_uint64(LocationField::mapping, 1);
      location.add_uint64(LocationField::address, profile_.locations[position].address);
      for (const Frame& frame : profile_.locations[position].frames) {
        Message<LineField> line{location, LocationField::line};
        line.add_uint64(LineField::function, function(frame));
        line.add_uint64(LineField::line, frame.place.line);
      }
    });
  }

  void put_stack(const Stack& stack) {
    put<SampleField>(Top::sample, [&](auto& sample) {
      for (const char32_t location : stack.locations()) {
        sample.add_uint64(SampleField::location, location + 1);
      }
      sample.add_uint64(SampleField::value, stack.events);
      const Context& context = profile_.contexts[stack.context()];
      for (const auto& [key, text] :
           {std::pair{"core", core_number(context)}, std::pair{"task", context.task}}) {
        if (!text.empty()) {
          Message<LabelField> label{sample, SampleField::label};
          label.add_uint64(LabelField::key, string(key));
          label.add_uint64(LabelField::text, string(text));
        }
      }
    });
  }

  const Profile& profile_;
  std::ostream& out_;
  std::string piece_;
  std::unordered_map<std::string, std::uint64_t> strings_;
  std::map<std::pair<std::size_t, std::string_view>, std::uint64_t> functions_;
};

}  // namespace

void write_pprof(const Profile& profile, const Image& image, const std::string& path) {
  namespace fs = std::filesystem;
  if (fs::exists(path) && !fs::is_regular_file(path)) {
    throw std::runtime_error{"cannot write " + path + ": it is not a regular file"};
  }
  const fs::path target = fs::weakly_canonical(path);  // A link stays a link.
  const fs::path draft = target.string() + ".draft" + std::to_string(getpid());
  try {
    std::ofstream file{draft, std::ios::binary};
    if (file) {
      PprofWriter{profile, file}.write(image);
      file.close();
    }
    if (!file) {
      throw std::system_error{errno, std::generic_category(), "cannot write " + path};
    }
    fs::rename(draft, target);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
}

}  // namespace pmu::samples
