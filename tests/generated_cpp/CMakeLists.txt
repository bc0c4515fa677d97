# generated/ is committed, as a sample to read and for the compile-fail cases to include.
add_custom_target(pmu-generate-sample
  COMMAND pmu-gen header chip.svd --extend chip.xml -o generated --namespace chip
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  VERBATIM)
add_dependencies(pmu-generate pmu-generate-sample)

pmu_add_python_test(generated_cpp.headers test_headers.py $<TARGET_FILE:pmu-gen>)
pmu_add_python_test(generated_cpp.corpus check_corpus.py $<TARGET_FILE:pmu-gen> "${PMU_SHARED_DIR}/svd-corpus")
