// void visit(uint32_t scr, uint32_t mode, uint32_t increments, void (*function)())
// Calls the function in another mode and security state, by way of monitor.S. On the way there, EL3
// increments the counters in `increments`.

        .syntax unified
        .arm
        .arch_extension sec

        .equ    MODE_USER, 0x10
        .equ    MODE_SUPERVISOR, 0x13
        .equ    MASKED, 0x1C0
        .equ    NON_SECURE, 0x131

        .text
        .global visit
        .type   visit, %function
visit:  push    {r4-r6, lr}
        mrc     p15, 0, r6, c12, c0, 0  // VBAR
        adr     r4, vectors
        mcr     p15, 0, r4, c12, c0, 0
        mov     r4, sp
        mov     r5, r1
        orr     r1, r1, #MASKED
        smc     #0
        mov     sp, r4
        blx     r3
        cmp     r5, #MODE_USER          // It cannot use SMC.
        svceq   #0
back:   movw    r0, #NON_SECURE
        movw    r1, #MASKED | MODE_SUPERVISOR
        mov     r2, #0
        smc     #0
        mov     sp, r4
        mcr     p15, 0, r6, c12, c0, 0
        pop     {r4-r6, pc}

        .balign 32
vectors:
        b       arm32_start
        b       arm32_start + 4
        b       back

        .section .note.GNU-stack, "", %progbits
