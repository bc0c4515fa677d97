cmake_minimum_required(VERSION 3.21)
project(pmu VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Checked, zero-overhead access to Arm's performance monitors")

add_library(pmu INTERFACE)
add_library(pmu::pmu ALIAS pmu)
target_include_directories(pmu INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(pmu INTERFACE cxx_std_17)

add_library(gic_pmu INTERFACE)
add_library(pmu::gic_pmu ALIAS gic_pmu)
target_link_libraries(gic_pmu INTERFACE pmu)

include(cmake/PmuGenerate.cmake)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(cmake/Warnings.cmake)
add_subdirectory(generator)

option(BUILD_TESTING "Build the tests and examples, which need the AArch64 compilers" ON)
if(BUILD_TESTING)
  enable_testing()
  include(cmake/Cross.cmake)
  include(cmake/BareMetal.cmake)
  include(cmake/Toolchains.cmake)
  add_subdirectory(examples)
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
