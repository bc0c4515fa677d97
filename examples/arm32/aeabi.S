// Clang calls memcpy and memset by the names that the Arm run-time ABI gives them.

        .syntax unified
        .arm
        .text

        .macro  functions stem
        .irp    name, \stem, \stem\()4, \stem\()8
        .global \name
        .type   \name, %function
\name:
        .endr
        .endm

        functions __aeabi_memcpy
        b       memcpy

        functions __aeabi_memclr
        mov     r2, #0
        functions __aeabi_memset        // The size comes before the byte.
        mov     r3, r1
        mov     r1, r2
        mov     r2, r3
        b       memset

        .section .note.GNU-stack, "", %progbits
