# The runtime's headers for the GIC are committed, so that an image needs no generator.
set(arguments header --extend examples/virt/gic.xml --strict --namespace virt::gic)
add_custom_target(pmu-generate-virt
  COMMAND pmu-gen ${arguments} -o examples/virt/generated
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)
add_dependencies(pmu-generate pmu-generate-virt)
pmu_add_python_test(generator.drift.virt ../generator/check_drift.py
                    examples/virt/generated $<TARGET_FILE:pmu-gen> ${arguments})

pmu_add_python_test(aarch64.instructions test_instructions.py)
pmu_add_python_test(aarch64.side_file test_side_file.py $<TARGET_FILE:pmu-gen>)

pmu_add_image(system-registers SOURCES qemu/levels.cpp)
pmu_add_qemu_test(qemu.system_registers IMAGE system-registers)
