file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
pmu_add_doctest(generator SOURCES ${sources} LIBRARIES pmu_generator pmu::pmu)

foreach(folder IN LISTS PMU_COMMITTED_FOLDERS)
  pmu_add_python_test(generator.drift.${folder} check_drift.py include/${folder}
                      $<TARGET_FILE:pmu-gen> ${PMU_COMMITTED_${folder}})
endforeach()
pmu_add_python_test(generator.stages check_stages.py)
pmu_add_python_test(generator.corpus check_reading.py $<TARGET_FILE:pmu-gen> ${PMU_SHARED_DIR}/svd-corpus)
pmu_add_python_test(generator.random_devices test_random_devices.py $<TARGET_FILE:pmu-gen>)
pmu_add_python_test(generator.random_corrections test_random_corrections.py $<TARGET_FILE:pmu-gen>)
pmu_add_python_test(generator.corrected_driver test_corrected_driver.py $<TARGET_FILE:pmu-gen>)
pmu_add_python_test(generator.cmake test_cmake_function.py $<TARGET_FILE:pmu-gen> "${CMAKE_COMMAND}")
pmu_add_python_test(generator.targetdb.files targetdb_files.py $<TARGET_FILE:pmu-gen>
                    $<TARGET_FILE:pmu-explain> "${CMAKE_COMMAND}")
pmu_add_python_test(generator.targetdb.modules targetdb_modules.py $<TARGET_FILE:pmu-gen>)
pmu_add_python_test(generator.targetdb.corrections targetdb_corrections.py $<TARGET_FILE:pmu-gen>)
pmu_add_python_test(generator.targetdb.chips targetdb_chips.py $<TARGET_FILE:pmu-gen> ${PMU_SHARED_DIR}/ti-targetdb)

pmu_add_python_test(svd.registers check_registers.py $<TARGET_FILE:pmu-gen>)
pmu_add_python_test(svd.parts check_parts.py)
pmu_add_python_test(svd.schema check_schema.py ${PMU_SHARED_DIR}/svd-corpus/CMSIS-SVD.xsd)
pmu_add_python_test(svd.events check_events.py ${PMU_SHARED_DIR}/hardware/arm-pmu-events)

# scripts/fuzz links it with libFuzzer. Here it is only kept compiling.
add_library(pmu_fuzz_target OBJECT fuzz_reader.cpp)
target_link_libraries(pmu_fuzz_target PRIVATE pmu_generator)
