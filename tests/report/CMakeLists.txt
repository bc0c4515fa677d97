find_package(nlohmann_json 3.9 REQUIRED)
pmu_add_doctest(reports SOURCES json_test.cpp text_test.cpp
                LIBRARIES pmu::pmu nlohmann_json::nlohmann_json)

add_executable(report-names names.cpp)
target_link_libraries(report-names PRIVATE pmu::pmu)
pmu_add_python_test(reports.names test_names.py $<TARGET_FILE:report-names>)
pmu_add_python_test(reports.sentences test_sentences.py)

pmu_add_image(report-causes SOURCES causes.cpp FLAGS -Os)
pmu_add_qemu_test(qemu.reports IMAGE report-causes PRINTS
                  "Nothing has been measured yet.*profiler was not running.*There are too few runs")

find_package(Threads REQUIRED)
add_executable(report-scripted scripted.cpp)
target_link_libraries(report-scripted PRIVATE pmu::pmu Threads::Threads)
# Else each count is uncalibrated.
target_compile_options(report-scripted PRIVATE -O1 -fno-sanitize=undefined -fno-sanitize-address-use-after-scope)
pmu_add_python_test(reports.trace test_trace.py $<TARGET_FILE:report-scripted>)
pmu_add_python_test(reports.whole test_whole.py $<TARGET_FILE:report-scripted>)
