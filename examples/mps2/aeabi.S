// Clang calls memcpy and memset by the names that the Arm run-time ABI gives them.
        .syntax unified
        .thumb
        .section .text.aeabi, "ax", %progbits

        .macro  functions stem
        .irp    name, \stem, \stem\()4, \stem\()8
        .global \name
        .thumb_func
\name:
        .endr
        .endm

        functions __aeabi_memcpy
        ldr     r3, =memcpy
        bx      r3

        functions __aeabi_memclr
        movs    r2, #0
        functions __aeabi_memset        // The size comes before the byte.
        movs    r3, r1
        movs    r1, r2
        movs    r2, r3
        ldr     r3, =memset
        bx      r3
