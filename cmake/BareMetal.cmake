# Bare-metal images on the runtime in examples/virt, and tests that run them under QEMU.

set(PMU_VIRT_DIR "${PROJECT_SOURCE_DIR}/examples/virt")
set(PMU_VIRT_INCLUDE "-I${PROJECT_SOURCE_DIR}/examples" "-I${PROJECT_SOURCE_DIR}/tests/qemu")

foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  file(GLOB sources CONFIGURE_DEPENDS "${PMU_VIRT_DIR}/*.cpp" "${PMU_VIRT_DIR}/*.S")
  pmu_cross_objects(PMU_VIRT_OBJECTS_${compiler} cross/virt-${compiler} COMPILER ${compiler}
                    SOURCES ${sources} FLAGS ${PMU_FREESTANDING} ${PMU_VIRT_INCLUDE})
  add_custom_target(virt-${compiler} DEPENDS ${PMU_VIRT_OBJECTS_${compiler}})
endforeach()

# pmu_add_image(<name> SOURCES <file>... [UNOPTIMIZED <file>...] [FLAGS <flag>...])
# The targets <name>-gcc and <name>-clang, each an image <name>-<compiler>.elf.
# The UNOPTIMIZED sources are compiled at -O0 and linked first.
# PMU_IMAGE_FLAGS_<compiler> holds flags that only one compiler knows.
function(pmu_add_image name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;UNOPTIMIZED;FLAGS")
  foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
    pmu_cross_objects(objects ${name}-${compiler} COMPILER ${compiler} SOURCES ${arg_SOURCES}
                      FLAGS ${PMU_FREESTANDING} ${PMU_VIRT_INCLUDE} ${arg_FLAGS}
                            ${PMU_IMAGE_FLAGS_${compiler}})
    pmu_cross_objects(first ${name}-${compiler} COMPILER ${compiler} SOURCES ${arg_UNOPTIMIZED}
                      FLAGS ${PMU_FREESTANDING} ${PMU_VIRT_INCLUDE} -O0)
    pmu_cross_program(${name}-${compiler} COMPILER ${compiler}
                      OBJECTS ${first} ${objects} ${PMU_VIRT_OBJECTS_${compiler}}
                      FLAGS -nostdlib -Wl,--build-id=none -T "${PMU_VIRT_DIR}/image.ld"
                      DEPENDS virt-${compiler} "${PMU_VIRT_DIR}/image.ld")
  endforeach()
endfunction()

# pmu_add_qemu_test(<name> IMAGE <image> [STATUS <n>] [PRINTS <regex>] [OPTIONS <QEMU option>...])
# Runs each compiler's build of an image from this folder. It must exit with STATUS, by default 0.
function(pmu_add_qemu_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "IMAGE;STATUS;PRINTS" "OPTIONS")
  if(NOT DEFINED arg_STATUS)
    set(arg_STATUS 0)
  endif()
  foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
    # CTest ignores the status of a test whose output it matches, so the status joins the output.
    add_test(NAME ${name}.${compiler}
             COMMAND sh -c [["$@"; echo "exit status $?"]] sh
                     "${PMU_VIRT_DIR}/run" ${arg_IMAGE}-${compiler}.elf ${arg_OPTIONS})
    set_tests_properties(${name}.${compiler} PROPERTIES
                         PASS_REGULAR_EXPRESSION "${arg_PRINTS}.*exit status ${arg_STATUS}\n$")
  endforeach()
endfunction()
