# Bare-metal images on the runtime in examples/arm32, and tests that run them under QEMU.

set(PMU_ARM32_DIR "${PROJECT_SOURCE_DIR}/examples/arm32")

# Floating point traps until it is enabled, and with the MMU off an unaligned access faults.
set(PMU_ARM32_FLAGS -mfloat-abi=soft -mno-unaligned-access ${PMU_VIRT_INCLUDE})

# The linker does not mix the two profiles, so each has its own build of the runtime.
set(PMU_ARM32_ADDRESS_r 0)
set(PMU_ARM32_ADDRESS_a 0x40100000)
foreach(profile IN ITEMS r a)
  set(flags -march=armv7-${profile} ${PMU_ARM32_FLAGS})
  execute_process(COMMAND "${PMU_ARM32_GCC}" ${flags} -print-libgcc-file-name
                  OUTPUT_VARIABLE PMU_ARM32_LIBGCC_${profile} OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  foreach(compiler IN ITEMS gcc clang)
    set(runtime arm32-${profile}-${compiler})
    pmu_cross_objects(PMU_OBJECTS_${runtime} cross/${runtime} COMPILER arm32_${compiler}
                      SOURCES "${PMU_ARM32_DIR}/start.S" "${PMU_ARM32_DIR}/aeabi.S"
                              "${PMU_ARM32_DIR}/machine.cpp" "${PMU_VIRT_DIR}/console.cpp"
                              "${PMU_VIRT_DIR}/memory.cpp"
                      FLAGS ${flags})
    add_custom_target(${runtime} DEPENDS ${PMU_OBJECTS_${runtime}})
  endforeach()
endforeach()

# pmu_add_arm32_image(<name> CORE <QEMU's name> SOURCES <file>... [FLAGS <flag>...]
#                     [COMPILERS gcc|clang...])
# The targets <name>-gcc and <name>-clang, each an image <name>-<compiler>.elf. It is linked with
# the runtime and libgcc, and nothing else.
function(pmu_add_arm32_image name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "CORE" "SOURCES;FLAGS;COMPILERS")
  if(NOT arg_COMPILERS)
    set(arg_COMPILERS ${PMU_CROSS_COMPILERS})
  endif()
  string(REGEX REPLACE "^cortex-(.).*" "\\1" profile ${arg_CORE})
  string(REGEX REPLACE "f$" "" cpu ${arg_CORE}) # Clang does not know the R5F by that name.
  foreach(compiler IN LISTS arg_COMPILERS)
    set(runtime arm32-${profile}-${compiler})
    pmu_cross_objects(objects ${name}-${compiler} COMPILER arm32_${compiler} SOURCES ${arg_SOURCES}
                      FLAGS -mcpu=${cpu} ${PMU_ARM32_FLAGS} ${arg_FLAGS})
    pmu_cross_program(${name}-${compiler} COMPILER arm32_${compiler}
                      OBJECTS ${objects} ${PMU_OBJECTS_${runtime}}
                      FLAGS -nostdlib -T "${PMU_ARM32_DIR}/image.ld"
                            -Wl,-Ttext=${PMU_ARM32_ADDRESS_${profile}} "${PMU_ARM32_LIBGCC_${profile}}"
                      DEPENDS ${runtime} "${PMU_ARM32_DIR}/image.ld")
  endforeach()
endfunction()

# pmu_add_arm32_test(<name> IMAGE <image> CORE <QEMU's name> [PRINTS <regex>] [OPTIONS <option>...])
# Runs each compiler's build of an image from this folder. It must exit with 0.
function(pmu_add_arm32_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "IMAGE;CORE;PRINTS" "OPTIONS")
  foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
    add_test(NAME ${name}.${compiler}
             COMMAND sh -c [["$@"; echo "exit status $?"]] sh
                     "${PMU_ARM32_DIR}/run" ${arg_CORE} ${arg_IMAGE}-${compiler}.elf ${arg_OPTIONS})
    set_tests_properties(${name}.${compiler} PROPERTIES
                         PASS_REGULAR_EXPRESSION "${arg_PRINTS}.*exit status 0\n$")
  endforeach()
endfunction()
