find_package(fmt 8.1 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(elfutils REQUIRED IMPORTED_TARGET libelf libdw)
find_path(PMU_PROTOZERO protozero/pbf_builder.hpp REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(pmu-samples ${sources})
target_compile_definitions(pmu-samples PRIVATE PMU_VERSION="${PROJECT_VERSION}")
target_include_directories(pmu-samples SYSTEM PRIVATE "${PMU_PROTOZERO}")
target_link_libraries(pmu-samples PRIVATE pmu::pmu pmu_common fmt::fmt CLI11::CLI11 ZLIB::ZLIB
                                          PkgConfig::elfutils)
