# Also a project of its own, so that it can be cross-built for a board.
cmake_minimum_required(VERSION 3.21)
project(pmu_bench LANGUAGES CXX)
find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(pmu-bench ${sources})
target_include_directories(pmu-bench PRIVATE ../../include)
target_compile_features(pmu-bench PRIVATE cxx_std_17)
# Loops of a few instructions run at a speed that depends on where they lie.
target_compile_options(pmu-bench PRIVATE -O2 -falign-functions=64 -falign-loops=64)
target_link_libraries(pmu-bench PRIVATE benchmark::benchmark_main)

include(../../cmake/PmuBoost.cmake)
add_library(pmu-bench-boost INTERFACE)
_pmu_offer_boost(pmu-bench-boost)
target_link_libraries(pmu-bench PRIVATE pmu-bench-boost)
