pmu_add_doctest(ownership.random SOURCES random_model.cpp random_cases.cpp overlapping.cpp APART overlapping.cpp LIBRARIES pmu::pmu)

pmu_add_image(random SOURCES random_qemu.cpp FLAGS -O1)
pmu_add_qemu_test(qemu.random IMAGE random)
