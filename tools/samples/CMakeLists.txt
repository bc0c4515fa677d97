find_package(fmt 8.1 REQUIRED)
find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(pmu-samples ${sources})
target_compile_definitions(pmu-samples PRIVATE PMU_VERSION="${PROJECT_VERSION}")
target_link_libraries(pmu-samples PRIVATE pmu::pmu pmu_common fmt::fmt CLI11::CLI11)
