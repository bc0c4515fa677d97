# Joins the headers that need neither Boost nor a C library into one.
# usage: cmake -DINCLUDE=<folder> -DOUTPUT=<file> -P SingleHeader.cmake
cmake_minimum_required(VERSION 3.21)

# Sets `joined` to the header with ours put in place of their #include lines; to nothing if seen.
function(join header)
  cmake_path(NORMAL_PATH header)
  get_property(seen GLOBAL PROPERTY "seen ${header}")
  set(text "")
  if(NOT seen)
    set_property(GLOBAL PROPERTY "seen ${header}" TRUE)
    file(READ "${header}" text)
    string(REPLACE "#pragma once\n" "" text "${text}")
    cmake_path(GET header PARENT_PATH folder)
    string(REGEX MATCHALL "#include (<(gic_)?pmu/[^>]+>|\"[^\"]+\")\n" lines "${text}")
    foreach(line IN LISTS lines)
      string(REGEX REPLACE "#include <(.*)>\n" "${INCLUDE}/\\1" path "${line}")
      string(REGEX REPLACE "#include \"(.*)\"\n" "${folder}/\\1" path "${path}")
      join("${path}")
      string(REPLACE "${line}" "${joined}" text "${text}")
    endforeach()
  endif()
  set(joined "${text}" PARENT_SCOPE)
endfunction()

set(all "// The pmu library, less measuring and the host models. Generated: do not edit.\n")
string(APPEND all "// SPDX-License-Identifier: Apache-2.0\n#pragma once\n\n")
foreach(name IN ITEMS pmu/am62l pmu/cores pmu/access pmu/external pmu/probe pmu/diagnose pmu/chain
                      pmu/total pmu/sampler pmu/save pmu/aarch64 gic_pmu/gic_pmu)
  join("${INCLUDE}/${name}.hpp")
  string(APPEND all "${joined}")
endforeach()
file(WRITE "${OUTPUT}" "${all}")
