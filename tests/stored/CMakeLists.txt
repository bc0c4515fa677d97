pmu_add_python_test(stored test_stored.py $<TARGET_FILE:pmu-gen> $<TARGET_FILE:pmu-samples>)
