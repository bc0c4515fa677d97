pmu_add_doctest(measure SOURCES plan_test.cpp results_test.cpp long_runs_test.cpp
                LIBRARIES pmu::pmu)
