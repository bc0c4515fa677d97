# Cortex-M images on the runtime in examples/mps2, and tests that run them under QEMU.
# scripts/lint takes a C or C++ file for such an image's if it is in a folder named mps2.

set(PMU_MPS2_DIR "${PROJECT_SOURCE_DIR}/examples/mps2")
set(PMU_MPS2_FLAGS -mthumb -mfloat-abi=soft ${PMU_VIRT_INCLUDE})

# Every Cortex-M runs the M0's code, so one build of the runtime serves all.
foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  pmu_cross_objects(PMU_MPS2_OBJECTS_${compiler} cross/mps2-${compiler} COMPILER arm32_${compiler}
                    SOURCES "${PMU_MPS2_DIR}/start.S" "${PMU_MPS2_DIR}/aeabi.S"
                            "${PMU_MPS2_DIR}/machine.cpp" "${PMU_VIRT_DIR}/console.cpp"
                            "${PMU_VIRT_DIR}/memory.cpp"
                    FLAGS -mcpu=cortex-m0 ${PMU_MPS2_FLAGS})
  add_custom_target(mps2-${compiler} DEPENDS ${PMU_MPS2_OBJECTS_${compiler}})
endforeach()

set(flags ${PMU_CROSS_arm32_clang} -mcpu=cortex-m3 ${PMU_MPS2_FLAGS})
pmu_write_lint_flags("${PROJECT_BINARY_DIR}/cross/mps2.cpp" ${flags})
list(FILTER flags EXCLUDE REGEX "^-(std=.*|fno-rtti|fno-threadsafe-statics)$")
pmu_write_lint_flags("${PROJECT_BINARY_DIR}/cross/mps2.c" ${flags} -xc -std=c99)

# pmu_add_mps2_image(<name> SOURCES <C, C++ or assembly>... [CORE <-mcpu, by default cortex-m3>]
#                    [FLAGS <flag>...] [COMPILERS gcc|clang...])
# The targets <name>-gcc and <name>-clang, each an image <name>-<compiler>.elf. It is linked with
# the runtime and libgcc, and nothing else.
function(pmu_add_mps2_image name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "CORE" "SOURCES;FLAGS;COMPILERS")
  if(NOT arg_COMPILERS)
    set(arg_COMPILERS ${PMU_CROSS_COMPILERS})
  endif()
  if(NOT arg_CORE)
    set(arg_CORE cortex-m3)
  endif()
  set(flags -mcpu=${arg_CORE} ${PMU_MPS2_FLAGS})
  execute_process(COMMAND "${PMU_ARM32_GCC}" ${flags} -print-libgcc-file-name
                  OUTPUT_VARIABLE libgcc OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  foreach(compiler IN LISTS arg_COMPILERS)
    pmu_cross_objects(objects ${name}-${compiler} COMPILER arm32_${compiler} SOURCES ${arg_SOURCES}
                      FLAGS ${flags} ${arg_FLAGS})
    pmu_cross_program(${name}-${compiler} COMPILER arm32_${compiler}
                      OBJECTS ${objects} ${PMU_MPS2_OBJECTS_${compiler}}
                      FLAGS -nostdlib -T "${PMU_MPS2_DIR}/image.ld" "${libgcc}"
                      DEPENDS mps2-${compiler} "${PMU_MPS2_DIR}/image.ld")
    set_target_properties(${name}-${compiler} PROPERTIES
                          PMU_IMAGE "${CMAKE_CURRENT_BINARY_DIR}/${name}-${compiler}.elf")
  endforeach()
endfunction()

# pmu_add_mps2_test(<name> IMAGE <image> [PRINTS <regex>] [OPTIONS <QEMU option>...])
# Runs each build of an image on the Cortex-M3 board. It must exit with 0.
function(pmu_add_mps2_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "IMAGE;PRINTS" "OPTIONS")
  foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
    if(TARGET ${arg_IMAGE}-${compiler})
      get_target_property(image ${arg_IMAGE}-${compiler} PMU_IMAGE)
      add_test(NAME ${name}.${compiler}
               COMMAND sh -c [["$@"; echo "exit status $?"]] sh
                       "${PMU_MPS2_DIR}/run" "${image}" ${arg_OPTIONS})
      set_tests_properties(${name}.${compiler} PROPERTIES
                           PASS_REGULAR_EXPRESSION "${arg_PRINTS}.*exit status 0\n$")
    endif()
  endforeach()
endfunction()
