// An AArch64 EL3 for a 32-bit image, which QEMU has loaded at IMAGE.
//
// It starts the image in Non-secure Supervisor mode. An SMC then continues after itself with r0 in
// SCR_EL3 and r1 in SPSR_EL3, once EL3 has written r2 to PMSWINC_EL0.

        .equ    IMAGE, 0x40100000

        .text
        .global _start
_start: adr     x0, vectors
        msr     vbar_el3, x0
        mov     x0, #1 << 17            // SPME, which allows counting in Secure state.
        msr     mdcr_el3, x0
        mov     x0, #IMAGE
        msr     elr_el3, x0
        mov     x0, #0x131
        mov     x1, #0x1D3
        b       enter

        .balign 2048
vectors:
        .skip   0x600                   // To the synchronous exception from AArch32.
        mov     x12, #0x131             // QEMU counts events at EL3 only while SCR_EL3.NS is set.
        msr     scr_el3, x12
        isb
        mov     w2, w2                  // The upper halves are unknown.
        msr     pmswinc_el0, x2
enter:  mov     w0, w0
        mov     w1, w1
        msr     scr_el3, x0
        msr     spsr_el3, x1
        eret

        .section .note.GNU-stack, "", %progbits
