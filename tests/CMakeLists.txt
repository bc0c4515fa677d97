find_package(doctest REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
set(PMU_PYTHON "${Python3_EXECUTABLE}" CACHE INTERNAL "")

set(PMU_SHARED_DIR "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "Other people's files that some tests check against; those tests skip without it")

add_library(pmu_doctest_main OBJECT doctest_main.cpp)
target_link_libraries(pmu_doctest_main PUBLIC doctest::doctest)

# One doctest program, run as one test.
function(pmu_add_doctest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE pmu_doctest_main ${arg_LIBRARIES})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

# pmu_add_python_test(<name> <script> [<argument>...]). The script can import from support/.
function(pmu_add_python_test name script)
  cmake_path(ABSOLUTE_PATH script)
  add_test(NAME ${name} COMMAND "${PMU_PYTHON}" -B "${script}" ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
                       "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests;PMU_TOOLCHAINS=${PMU_TOOLCHAINS}")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
