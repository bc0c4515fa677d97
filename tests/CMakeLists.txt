find_package(doctest REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
# The interpreter itself, since a version manager's wrapper would slow each of hundreds of tests.
execute_process(COMMAND "${Python3_EXECUTABLE}" -c "import sys; print(sys.executable, end='')"
                OUTPUT_VARIABLE interpreter COMMAND_ERROR_IS_FATAL ANY)
set(PMU_PYTHON "${interpreter}" CACHE INTERNAL "")

set(PMU_SHARED_DIR "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "Other people's files that some tests check against; those tests skip without it")

add_library(pmu_doctest_main OBJECT doctest_main.cpp)
target_link_libraries(pmu_doctest_main PUBLIC doctest::doctest)

# clang-tidy reads the checked build, and cannot use what GCC has precompiled.
if(NOT PMU_SANITIZE)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(pmu_precompiled OBJECT "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
  target_link_libraries(pmu_precompiled PRIVATE doctest::doctest pmu::pmu)
  target_precompile_headers(pmu_precompiled PRIVATE
                            <doctest/doctest.h> <algorithm> <array> <functional> <map> <random> <string> <vector>)
endif()

# One doctest program, run as one test. Its sources are compiled as one, but for those named APART too.
function(pmu_add_doctest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;APART;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE pmu_doctest_main ${arg_LIBRARIES})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  foreach(source IN LISTS arg_APART)
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endforeach()
  if(NOT PMU_SANITIZE)
    target_precompile_headers(${name} REUSE_FROM pmu_precompiled)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endfunction()

# pmu_add_python_test(<name> <script> [<argument>...]). The script can import from support/ and
# from the standard library.
function(pmu_add_python_test name script)
  cmake_path(ABSOLUTE_PATH script)
  add_test(NAME ${name} COMMAND "${PMU_PYTHON}" -B -S "${script}" ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
                       "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests;PMU_TOOLCHAINS=${PMU_TOOLCHAINS}")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
