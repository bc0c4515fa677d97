pmu_add_doctest(c.filters SOURCES filter_test.cpp LIBRARIES pmu::pmu)
pmu_add_python_test(c.headers test_headers.py $<TARGET_FILE:pmu-gen> "${PMU_SHARED_DIR}/svd-corpus")

pmu_add_image(c_handler SOURCES qemu/c_handler.cpp)
pmu_add_qemu_test(qemu.c_handler IMAGE c_handler)
