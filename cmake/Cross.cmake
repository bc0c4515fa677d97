# Builds AArch64 code with GCC and with Clang from inside the one host build.
#
#   PMU_CROSS_COMPILERS          gcc, and with PMU_EVERY_CHECK also clang
#   PMU_CROSS_<compiler>         the command that compiles for AArch64 Linux against our headers
#   PMU_FREESTANDING             the flags that make that bare metal

find_program(PMU_AARCH64_GCC aarch64-linux-gnu-g++ REQUIRED)
find_program(PMU_CLANG NAMES clang++-19 clang++ REQUIRED)
find_program(PMU_LLD NAMES ld.lld-19 ld.lld REQUIRED)
find_program(PMU_OBJDUMP NAMES llvm-objdump-19 llvm-objdump REQUIRED)

if(NOT PMU_BOOST_ALONE)
  message(FATAL_ERROR "The tests need Boost's headers. Install them, or set BUILD_TESTING=OFF.")
endif()
set(PMU_HEADER_FLAGS -std=c++17 "-I${PROJECT_SOURCE_DIR}/include" "-isystem${PMU_BOOST_ALONE}")

set(PMU_CROSS_COMPILERS gcc)
if(PMU_EVERY_CHECK)
  list(APPEND PMU_CROSS_COMPILERS clang)
endif()
set(PMU_CROSS_gcc "${PMU_AARCH64_GCC}" -mcpu=cortex-a53 ${PMU_HEADER_FLAGS})
# Unlike aarch64-none-elf, this target finds the C++ headers of the cross GCC.
set(PMU_CROSS_clang "${PMU_CLANG}" --target=aarch64-linux-gnu -mcpu=cortex-a53 ${PMU_HEADER_FLAGS})
set(PMU_CROSS_LINK_gcc -no-pie)
set(PMU_CROSS_LINK_clang "--ld-path=${PMU_LLD}")

# SIMD traps until it is enabled, and with the MMU off an unaligned access faults.
set(PMU_FREESTANDING
    -ffreestanding -fno-pic -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-stack-protector
    -fno-asynchronous-unwind-tables -ffunction-sections -mgeneral-regs-only -mstrict-align)

# pmu_cross_object(<object> COMPILER gcc|clang SOURCE <file> [FLAGS <flag>...] [DEPENDS ...])
# A rule that makes <object>, a full path. It is -O2 unless FLAGS says otherwise.
function(pmu_cross_object object)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "COMPILER;SOURCE" "FLAGS;DEPENDS")
  cmake_path(ABSOLUTE_PATH arg_SOURCE)
  cmake_path(RELATIVE_PATH object BASE_DIRECTORY "${PROJECT_BINARY_DIR}" OUTPUT_VARIABLE shown)
  set(command ${PMU_CROSS_${arg_COMPILER}} ${PMU_WARNINGS} -O2 ${arg_FLAGS})
  if(arg_SOURCE MATCHES "\\.c$")
    list(FILTER command EXCLUDE REGEX "^-(std=.*|fno-rtti|fno-threadsafe-statics)$")
    list(APPEND command -xc -std=c99)
  endif()
  add_custom_command(
    OUTPUT "${object}"
    COMMAND ${command} -MD -MF "${object}.d" -c "${arg_SOURCE}" -o "${object}"
    DEPENDS "${arg_SOURCE}" ${arg_DEPENDS}
    DEPFILE "${object}.d"
    COMMENT "Cross-compiling ${shown}"
    VERBATIM)
endfunction()

# pmu_cross_objects(<list> <name> COMPILER gcc|clang SOURCES <file>... [FLAGS <flag>...] [DEPENDS ...])
# The same for several sources. Sets <list> to the objects, which are named after <name>.
function(pmu_cross_objects list name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "COMPILER" "SOURCES;FLAGS;DEPENDS")
  set(objects "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(GET source STEM stem)
    set(object "${CMAKE_CURRENT_BINARY_DIR}/${name}.${stem}.o")
    pmu_cross_object("${object}" COMPILER ${arg_COMPILER} SOURCE "${source}" FLAGS ${arg_FLAGS}
                     DEPENDS ${arg_DEPENDS})
    list(APPEND objects "${object}")
  endforeach()
  set(${list} "${objects}" PARENT_SCOPE)
endfunction()

# pmu_cross_program(<name> COMPILER gcc|clang OBJECTS <object>... [FLAGS <flag>...] [DEPENDS ...])
# The target <name>, which links <name>.elf statically in the current build folder.
function(pmu_cross_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "COMPILER" "OBJECTS;FLAGS;DEPENDS")
  set(program "${CMAKE_CURRENT_BINARY_DIR}/${name}.elf")
  add_custom_command(
    OUTPUT "${program}"
    COMMAND ${PMU_CROSS_${arg_COMPILER}} ${PMU_CROSS_LINK_${arg_COMPILER}} -static ${arg_OBJECTS}
            ${arg_FLAGS} -o "${program}"
    DEPENDS ${arg_OBJECTS} ${arg_DEPENDS}
    COMMENT "Linking ${name}.elf"
    VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${program}")
endfunction()
