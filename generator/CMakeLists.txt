find_package(LibXml2 REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
foreach(file IN ITEMS architecture/features architecture/events corrections/targetdb)
  set(path "${PROJECT_SOURCE_DIR}/svd/${file}.xml")
  cmake_path(GET file FILENAME name)
  file(READ "${path}" ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
endforeach()
configure_file(read/built_in.cpp.in built_in.cpp @ONLY)
add_library(pmu_generator STATIC ${sources} "${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp")
target_include_directories(pmu_generator PUBLIC . PRIVATE ../include)
target_link_libraries(pmu_generator PUBLIC pmu_common PRIVATE LibXml2::LibXml2 fmt::fmt)
# Whatever the build type: users run it on files of megabytes. With sanitizers that builds too slowly.
if(NOT PMU_SANITIZE)
  target_compile_options(pmu_generator PRIVATE -O2)
  target_compile_options(pmu_common PRIVATE -O2)
endif()

add_executable(pmu-gen main.cpp)
target_compile_definitions(pmu-gen PRIVATE PMU_VERSION="${PROJECT_VERSION}")
target_link_libraries(pmu-gen PRIVATE pmu_generator CLI11::CLI11)

# What makes the committed headers: each run's folder below include/, and its arguments less that
# folder. The drift tests run the same.
set(architecture svd/architecture)
set(PMU_COMMITTED_pmu/cpu/detail header ${architecture}/pmuv3.svd --extend ${architecture}/pmuv3.xml
    --extend ${architecture}/system.xml --extend ${architecture}/events.xml --strict
    --namespace pmu::detail::generated)
file(GLOB cores CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/svd/cores/*.xml")
set(PMU_COMMITTED_pmu/cores cores ${cores} --namespace pmu)
set(PMU_COMMITTED_pmu/soc/detail header svd/soc/am62l.svd --extend svd/soc/am62l_numbers.xml --strict
    --namespace pmu::detail::am62l::generated)
set(PMU_COMMITTED_pmu/generated header svd/am62l.svd --extend svd/pmuv3.xml --extend svd/system.xml
    --extend svd/events.xml --strict --namespace am62l --language c --core cortex_a53)
set(PMU_COMMITTED_gic_pmu/detail header svd/gicv5_pmu.svd --extend svd/gicv5_pmu.xml --strict
    --namespace gic_pmu::detail::generated)
set(PMU_COMMITTED_pmu/clock/detail header ${architecture}/cortex_m.svd --strict
    --namespace pmu::detail::cortex_m::generated)
set(PMU_COMMITTED_pmu/aarch64/detail header --extend ${architecture}/aarch64.xml
    --extend ${architecture}/translation.xml --strict --namespace pmu::aarch64::detail::generated)
set(folders pmu/cpu/detail pmu/cores pmu/soc/detail pmu/generated gic_pmu/detail pmu/clock/detail
    pmu/aarch64/detail)

set(commands COMMAND python3 scripts/join-svd.py svd/soc/am62l.svd svd/am62l.svd)
foreach(folder IN LISTS folders)
  string(REPLACE /pmu/cores "" output include/${folder}) # `cores` adds NAME/cores itself.
  list(APPEND commands COMMAND pmu-gen ${PMU_COMMITTED_${folder}} -o ${output})
  set(PMU_COMMITTED_${folder} ${PMU_COMMITTED_${folder}} PARENT_SCOPE)
endforeach()
set(PMU_COMMITTED_FOLDERS ${folders} PARENT_SCOPE)

add_custom_target(pmu-generate ${commands}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Generating the committed headers from svd/"
  VERBATIM)
