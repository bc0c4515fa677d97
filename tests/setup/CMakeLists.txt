# The made-up chip's headers are committed, for the manual, the pairs and the tests to include.
set(arguments header examples/demo_chip/demo.svd --namespace demo)
add_custom_target(pmu-generate-demo
  COMMAND pmu-gen ${arguments} -o examples/demo_chip/generated
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)
add_dependencies(pmu-generate pmu-generate-demo)
pmu_add_python_test(generator.drift.demo_chip ../generator/check_drift.py
                    examples/demo_chip/generated $<TARGET_FILE:pmu-gen> ${arguments})

pmu_add_doctest(setup SOURCES setup_test.cpp barriers_test.cpp LIBRARIES pmu::pmu)
