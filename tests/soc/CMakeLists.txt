pmu_add_doctest(c.model SOURCES filter_test.cpp same_accesses_test.cpp LIBRARIES pmu::pmu)
pmu_add_python_test(c.checks test_checks.py)
pmu_add_python_test(c.headers test_headers.py $<TARGET_FILE:pmu-gen> "${PMU_SHARED_DIR}/svd-corpus")

pmu_add_image(c_handler SOURCES qemu/c_handler.cpp)
pmu_add_qemu_test(qemu.c_handler IMAGE c_handler)

pmu_add_image(monitor SOURCES qemu/monitor.cpp "${PROJECT_SOURCE_DIR}/examples/tf_a/count_at_el3.c"
              FLAGS "-I${PROJECT_SOURCE_DIR}/examples/tf_a/stand_in")
# With EL2, QEMU counts no event at Secure EL1.
pmu_add_qemu_test(qemu.monitor IMAGE monitor OPTIONS -M virtualization=off)
