# A new warning on a real mistake is no break, and frozen code could not be changed to avoid it.
add_compile_options(-Wno-error)

# The frozen test of the generated sample runs twice in one program: on the headers of 1.0, and,
# from this copy, on the same SVD generated afresh.
set(afresh "${CMAKE_CURRENT_BINARY_DIR}/afresh")
set(svd "${CMAKE_CURRENT_SOURCE_DIR}/devices/chip.svd")
configure_file(generated_cpp/chip_test.cpp "${afresh}/chip_test.cpp" COPYONLY)
add_custom_command(
  OUTPUT "${afresh}/stamp"
  COMMAND pmu-gen header "${svd}" -o "${afresh}/generated" --namespace chip
  COMMAND "${CMAKE_COMMAND}" -E touch "${afresh}/stamp"
  DEPENDS pmu-gen "${svd}"
  VERBATIM)
# The macro renames the namespace, or the linker would merge the new definitions with the old.
set_source_files_properties("${afresh}/chip_test.cpp" PROPERTIES OBJECT_DEPENDS "${afresh}/stamp"
                            COMPILE_DEFINITIONS chip=fresh_chip)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
pmu_add_doctest(compat.tests SOURCES ${sources} "${afresh}/chip_test.cpp" LIBRARIES pmu::gic_pmu)

pmu_add_python_test(compat.frozen check_frozen.py)
pmu_add_python_test(compat.headers check_headers.py)
pmu_add_python_test(compat.manual check_manual.py "${PMU_VIRT_DIR}/run")
pmu_add_python_test(compat.devices check_devices.py $<TARGET_FILE:pmu-gen>)
pmu_add_python_test(compat.programs check_programs.py $<TARGET_FILE:pmu-gen> $<TARGET_FILE:pmu-explain>)
pmu_add_python_test(compat.cmake check_cmake.py $<TARGET_FILE:pmu-gen> "${CMAKE_COMMAND}"
                    "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
