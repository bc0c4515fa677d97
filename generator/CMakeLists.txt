find_package(LibXml2 REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(pmu_generator STATIC ${sources})
target_include_directories(pmu_generator PUBLIC .)
target_link_libraries(pmu_generator PUBLIC pmu_common PRIVATE LibXml2::LibXml2 fmt::fmt)
# Whatever the build type: users run it on files of megabytes. With sanitizers that builds too slowly.
if(NOT PMU_SANITIZE)
  target_compile_options(pmu_generator PRIVATE -O2)
endif()

add_executable(pmu-gen main.cpp)
target_compile_definitions(pmu-gen PRIVATE PMU_VERSION="${PROJECT_VERSION}")
target_link_libraries(pmu-gen PRIVATE pmu_generator CLI11::CLI11)

# What makes the committed headers, less the output folder. The drift tests run the same.
set(am62l header svd/am62l.svd --extend svd/pmuv3.xml --extend svd/system.xml
    --extend svd/events.xml --strict)
set(PMU_COMMITTED_pmu/cpu/detail ${am62l} --namespace pmu::detail::generated)
set(PMU_COMMITTED_pmu/generated ${am62l} --namespace am62l --language c --core cortex_a53)
set(PMU_COMMITTED_gic_pmu/detail header svd/gicv5_pmu.svd --strict
    --namespace gic_pmu::detail::generated)
set(folders pmu/cpu/detail pmu/generated gic_pmu/detail)

set(commands "")
foreach(folder IN LISTS folders)
  list(APPEND commands COMMAND pmu-gen ${PMU_COMMITTED_${folder}} -o include/${folder})
  set(PMU_COMMITTED_${folder} ${PMU_COMMITTED_${folder}} PARENT_SCOPE)
endforeach()
set(PMU_COMMITTED_FOLDERS ${folders} PARENT_SCOPE)

add_custom_target(pmu-generate ${commands}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Generating the committed headers from svd/"
  VERBATIM)
