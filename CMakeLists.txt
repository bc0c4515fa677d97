cmake_minimum_required(VERSION 3.21)
project(pmu VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Checked, zero-overhead access to Arm's performance monitors")

add_library(pmu INTERFACE)
add_library(pmu::pmu ALIAS pmu)
target_include_directories(pmu INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(pmu INTERFACE cxx_std_17)

add_library(gic_pmu INTERFACE)
add_library(pmu::gic_pmu ALIAS gic_pmu)
target_link_libraries(gic_pmu INTERFACE pmu)

include(cmake/PmuBoost.cmake)
include(cmake/PmuEngine.cmake)
include(cmake/PmuGenerate.cmake)
_pmu_offer_boost(pmu)

# A project that includes this one gets the headers, and builds nothing of ours.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

include(CMakeDependentOption)
cmake_dependent_option(PMU_BUILD_PROGRAMS "Build pmu-gen, pmu-explain and pmu-samples" ON
                       "NOT CMAKE_CROSSCOMPILING" OFF)
cmake_dependent_option(BUILD_TESTING "Build the tests and examples, which need cross compilers" ON
                       PMU_BUILD_PROGRAMS OFF)

option(PMU_EVERY_CHECK "Also test with Clang, later standards, Linux guests and packages" OFF)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(cmake/Warnings.cmake)
if(PMU_BUILD_PROGRAMS)
  add_subdirectory(tools/common)
  add_subdirectory(generator)
  add_subdirectory(tools/explain)
  add_subdirectory(tools/samples)
  # Their files then share the work on headers.
  set_target_properties(pmu_generator pmu-explain pmu-samples PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 20)
endif()
include(cmake/Packaging.cmake)

if(BUILD_TESTING)
  enable_testing()
  include(cmake/Cross.cmake)
  include(cmake/Arm32.cmake)
  include(cmake/BareMetal.cmake)
  include(cmake/BareMetal32.cmake)
  include(cmake/Toolchains.cmake)
  include(cmake/CortexM.cmake)
  add_subdirectory(examples)
  add_subdirectory(tests)
  add_subdirectory(examples/arm32)
  add_subdirectory(examples/mps2)
  add_subdirectory(examples/am62x)
  add_subdirectory(bench)
endif()
