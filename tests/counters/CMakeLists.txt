pmu_add_doctest(counters SOURCES both_pmus_test.cpp LIBRARIES pmu::gic_pmu)
