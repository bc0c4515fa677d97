find_package(fmt 8.1 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB parts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/svd/architecture/aarch64/*.xml")
set(texts "")
foreach(path IN ITEMS "${PROJECT_SOURCE_DIR}/svd/architecture/aarch64.xml" ${parts})
  file(READ "${path}" text)
  string(APPEND texts "R\"xml(${text})xml\",\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
endforeach()
configure_file(system_texts.cpp.in system_texts.cpp @ONLY)
add_executable(pmu-explain ${sources} "${CMAKE_CURRENT_BINARY_DIR}/system_texts.cpp")
target_include_directories(pmu-explain PRIVATE .)
# Included from another file, its private types would draw -Wsubobject-linkage.
set_source_files_properties(vendor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(pmu-explain PRIVATE PMU_VERSION="${PROJECT_VERSION}")
target_link_libraries(pmu-explain PRIVATE pmu::gic_pmu pmu_generator fmt::fmt CLI11::CLI11
                      nlohmann_json::nlohmann_json)
# The sanitizers add megabytes of pointers, and relocating them would take a third of each run.
if(PMU_SANITIZE)
  target_link_options(pmu-explain PRIVATE -no-pie)
endif()
