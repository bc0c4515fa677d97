# A user's project. PMU_SOURCE names the checkout; without it, the package is used.
cmake_minimum_required(VERSION 3.21)
project(user C CXX)

if(PMU_SOURCE)
  add_subdirectory("${PMU_SOURCE}" pmu)
else()
  find_package(pmu 1.0 REQUIRED)
endif()

pmu_generate_headers(chip SVD ../devices/chip.svd NAMESPACE board::chip)
pmu_generate_headers(chip_c SVD ../devices/am62l.svd NAMESPACE soc LANGUAGE c STRICT
                     EXTEND ../devices/pmuv3.xml ../devices/system.xml)

add_library(in_c OBJECT user.c)
target_link_libraries(in_c PRIVATE chip_c pmu::pmu)
add_executable(user user.cpp)
target_link_libraries(user PRIVATE in_c chip pmu::gic_pmu)
