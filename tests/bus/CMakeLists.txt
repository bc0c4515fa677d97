pmu_add_doctest(bus SOURCES traits_test.cpp LIBRARIES pmu::pmu)
