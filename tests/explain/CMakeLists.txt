pmu_add_python_test(explain test_explain.py $<TARGET_FILE:pmu-explain>)
