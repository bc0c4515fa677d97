pmu_add_doctest(layout SOURCES layout_test.cpp translation_test.cpp LIBRARIES pmu::pmu)
pmu_add_python_test(layout.constants test_constants.py $<TARGET_FILE:pmu-gen>)
