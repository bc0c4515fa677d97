pmu_add_python_test(explain test_explain.py $<TARGET_FILE:pmu-explain>)
foreach(part IN ITEMS keys logs manual pastes perf system vendor zeros)
  pmu_add_python_test(explain.${part} test_${part}.py $<TARGET_FILE:pmu-explain>)
endforeach()
