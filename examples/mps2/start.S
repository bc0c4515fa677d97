// The vector table. It calls `run`, and ends QEMU with the result.
        .syntax unified
        .thumb

        .section .vectors, "a"
        .word   stack_top, reset
        .rept   14 + 8          // The other exceptions, and the interrupts below TIMER0's.
        .word   unexpected
        .endr
        .word   timer0_handler

        .text
        .global reset
        .thumb_func
reset:  bl      run
exit:   push    {r0}
        ldr     r0, =0x20026    // ADP_Stopped_ApplicationExit
        push    {r0}
        movs    r0, #0x20       // SYS_EXIT_EXTENDED
        mov     r1, sp
        bkpt    0xab

        .thumb_func
unexpected:
        movs    r0, #99
        b       exit
