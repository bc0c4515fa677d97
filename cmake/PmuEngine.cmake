# pmu_add_engine(<target> <header> <source of counts>...)
# Compiles the engine that measures in one file of the target, and in none of its others.
# The header declares the sources, such as `cpu`.
function(pmu_add_engine target header)
  if(NOT ARGN)
    message(FATAL_ERROR "Name what the engine measures with, as in pmu_add_engine(${target} board.hpp cpu).")
  endif()
  cmake_path(ABSOLUTE_PATH header)
  list(JOIN ARGN ", " sources)
  set(file "${CMAKE_CURRENT_BINARY_DIR}/${target}-pmu-engine.cpp")
  file(CONFIGURE OUTPUT "${file}" @ONLY CONTENT
       "#include <pmu/measure.hpp>\n\n#include \"@header@\"\n\nPMU_DEFINE_ENGINE(@sources@);\n")
  target_sources(${target} PRIVATE "${file}")
  target_compile_definitions(${target} PRIVATE PMU_EXTERN_ENGINE)
endfunction()
