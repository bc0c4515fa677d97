// Start-up and exceptions, for a Cortex-R or a Cortex-A.

        .syntax unified
        .arm

        .equ    MODE_SUPERVISOR, 0x13
        .equ    PSR_THUMB, 1 << 5

        .macro  function name
        .global \name
        .type   \name, %function
\name:
        .endm

        .section .vectors, "ax", %progbits
        function arm32_start
        b       reset
        .rept   5                       // Undefined, SVC, two aborts, and one that is unused.
        b       unexpected
        .endr
        b       interrupt
        b       unexpected              // FIQ

reset:
#if __ARM_ARCH_PROFILE == 'A'
        ldr     r0, =arm32_start
        mcr     p15, 0, r0, c12, c0, 0  // VBAR. A Cortex-R5 has none, and is linked at 0.
        isb
#endif
        ldr     sp, =arm32_stack_end
        ldr     r0, =arm32_bss_start
        ldr     r1, =arm32_bss_end
        mov     r7, #0                  // These two also end the chain of frame records.
        mov     r11, #0
1:      str     r7, [r0], #4
        cmp     r0, r1
        blo     1b
        bl      arm32_boot

unexpected:
        mov     r0, lr
        mrs     r1, cpsr
        ldr     sp, =arm32_stack_end
        bl      arm32_unexpected_exception

// It shares the mode and the stack of the code that it interrupts.
interrupt:
        sub     lr, lr, #4
        srsdb   sp!, #MODE_SUPERVISOR
        cps     #MODE_SUPERVISOR
        push    {r0-r4, r12, lr}
        ldr     r0, [sp, #28]
        mov     r1, lr
        ldr     r2, [sp, #32]
        tst     r2, #PSR_THUMB
        moveq   r2, r11
        movne   r2, r7
        mov     r4, sp
        bic     sp, sp, #7
        bl      arm32_interrupt
        mov     sp, r4
        pop     {r0-r4, r12, lr}
        rfeia   sp!

        function arm32_semihost
        svc     #0x123456
        bx      lr

        .section .note.GNU-stack, "", %progbits
