# Each source on each core, in A32 and in T32. One core is built for size.
set(flags_a7 -Os)
foreach(set IN ITEMS arm thumb)
  foreach(core IN ITEMS r5f a7 a15)
    string(REGEX REPLACE "f$" "" name cortex_${core})
    pmu_add_arm32_image(counting-${core}-${set} CORE cortex-${core} SOURCES counting.cpp
                        FLAGS -m${set} -DCORE=${name} ${flags_${core}})
    pmu_add_arm32_test(arm32.counting.${core}.${set} IMAGE counting-${core}-${set} CORE cortex-${core})
  endforeach()
  pmu_add_arm32_image(interrupts-${set} CORE cortex-a15 SOURCES interrupts.cpp switch_stacks.S
                      FLAGS -m${set} -fno-omit-frame-pointer)
  pmu_add_arm32_test(arm32.interrupts.${set} IMAGE interrupts-${set} CORE cortex-a15)
  pmu_add_arm32_image(calls-${set} CORE cortex-a15 SOURCES calls.cpp COMPILERS clang
                      FLAGS -m${set} -g -fno-omit-frame-pointer -momit-leaf-frame-pointer
                            -fno-optimize-sibling-calls)
endforeach()

pmu_add_python_test(arm32.backtraces test_backtraces.py $<TARGET_FILE:pmu-samples>
                    calls-arm-clang.elf calls-thumb-clang.elf)

pmu_add_arm32_image(unreadable32 CORE cortex-a15 SOURCES unreadable.cpp FLAGS -mthumb)
pmu_add_arm32_test(arm32.unreadable IMAGE unreadable32 CORE cortex-a15)

set(secure OPTIONS -M secure=on,virtualization=on PRINTS "Secure state")
pmu_add_arm32_test(arm32.secure.a7 IMAGE counting-a7-thumb CORE cortex-a7 ${secure})
pmu_add_arm32_test(arm32.secure.a15 IMAGE counting-a15-arm CORE cortex-a15 ${secure})

# Only qemu-system-aarch64 has a Cortex-A53, and it starts in AArch64.
pmu_cross_objects(objects arm32-monitor COMPILER gcc SOURCES monitor.S)
pmu_cross_program(arm32-monitor COMPILER gcc OBJECTS ${objects}
                  FLAGS -nostdlib -Wl,--build-id=none -Wl,-Ttext=0x40800000)
pmu_add_arm32_image(filters32 CORE cortex-a53 SOURCES filters.cpp visit.S)
foreach(compiler IN LISTS PMU_CROSS_COMPILERS)
  foreach(el2 IN ITEMS on off)
    add_test(NAME arm32.filters.el2_${el2}.${compiler}
             COMMAND "${PMU_VIRT_DIR}/run" arm32-monitor.elf -M virtualization=${el2}
                     -device loader,file=filters32-${compiler}.elf)
  endforeach()
endforeach()

# A 64-bit atomic would link, since these cores have instructions for it.
add_test(NAME arm32.no_64_bit_atomics
         COMMAND sh -c [["$0" -d counting-*.elf interrupts-*.elf filters32-*.elf >all.s &&
                         grep -qw mrc all.s && ! grep -E '(ldr|str|lda|stl)exd' all.s]] "${PMU_OBJDUMP}")

add_test(NAME arm32.gcc_refuses_backtraces
         COMMAND ${PMU_CROSS_arm32_gcc} -mcpu=cortex-a15 ${PMU_ARM32_FLAGS} -DTRACE_ANYWAY -fsyntax-only
                 "${CMAKE_CURRENT_SOURCE_DIR}/interrupts.cpp")
set_tests_properties(arm32.gcc_refuses_backtraces PROPERTIES PASS_REGULAR_EXPRESSION
                     "static assertion failed: GCC keeps no standard frame records on 32-bit Arm")
