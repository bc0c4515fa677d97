find_package(LibXml2 REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(pmu_generator STATIC ${sources})
target_include_directories(pmu_generator PUBLIC .)
target_link_libraries(pmu_generator PRIVATE LibXml2::LibXml2 fmt::fmt)

add_executable(pmu-gen main.cpp)
target_link_libraries(pmu-gen PRIVATE pmu_generator CLI11::CLI11)

# What makes the committed headers, less the output folder. The drift test runs the same.
set(arguments header svd/am62l.svd --extend svd/pmuv3.xml --extend svd/events.xml
    --namespace pmu::detail::generated --strict)
set_target_properties(pmu-gen PROPERTIES PMU_COMMITTED_ARGUMENTS "${arguments}")

add_custom_target(pmu-generate
  COMMAND pmu-gen ${arguments} -o include/pmu/detail
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Generating include/pmu/detail/generated from svd/"
  VERBATIM)
