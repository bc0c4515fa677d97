find_package(doctest REQUIRED)
find_package(Boost REQUIRED)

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

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
