pmu_add_doctest(generator SOURCES generator_test.cpp side_file_test.cpp
                LIBRARIES pmu_generator pmu::pmu)

get_target_property(committed_arguments pmu-gen PMU_COMMITTED_ARGUMENTS)
pmu_add_python_test(generator.drift check_drift.py $<TARGET_FILE:pmu-gen> ${committed_arguments})

pmu_add_python_test(svd.registers check_registers.py $<TARGET_FILE:pmu-gen>)
pmu_add_python_test(svd.schema check_schema.py ${PMU_SHARED_DIR}/svd-corpus/CMSIS-SVD.xsd)
pmu_add_python_test(svd.events check_events.py ${PMU_SHARED_DIR}/hardware/arm-pmu-events)
