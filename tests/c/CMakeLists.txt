pmu_add_doctest(c.filters SOURCES filter_test.cpp LIBRARIES pmu::pmu)
pmu_add_python_test(c.headers test_headers.py $<TARGET_FILE:pmu-gen> "${PMU_SHARED_DIR}/svd-corpus")
