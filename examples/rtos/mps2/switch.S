// Tasks run on the process stack, and handlers on the main one.
        .syntax unified
        .thumb
        .text

        .global pendsv_handler, svc_handler
        .thumb_func
pendsv_handler:
        cpsid   i
        mrs     r0, psp
        stmdb   r0!, {r4-r11}
        ldr     r1, =pxCurrentTCB
        ldr     r1, [r1]
        str     r0, [r1]
        bl      vTaskSwitchContext
        .thumb_func
svc_handler:                            // The first task begins here.
        ldr     r0, =pxCurrentTCB
        ldr     r0, [r0]
resume_task:
        ldr     r0, [r0]
        ldmia   r0!, {r4-r11}
        msr     psp, r0
        mvn     lr, #2                  // To thread mode, on the process stack.
        cpsie   i
        bx      lr
