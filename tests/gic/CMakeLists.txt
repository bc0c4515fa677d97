pmu_add_doctest(gic SOURCES encode_test.cpp model_test.cpp LIBRARIES pmu::gic_pmu)
