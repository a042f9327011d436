; An example of how to move the L, which the view plays over the board. No piece moves.
;
; Offers: show_example, advance_example, end_example, example_steps

EXAMPLE_STEPS   equ     8               ; of one round; a power of two
EXAMPLE_TIME    equ     3*TENTH

        VARS
example_steps:  ds.w    1               ; that are left, or 0

        ROUTINES

; Call while a person is moving, when the step timer has no other use.
; In:  d0.w = rounds
show_example:
        mulu    #EXAMPLE_STEPS,d0
        move.w  d0,example_steps(a5)
        ; falls through

advance_example:
        subq.w  #1,example_steps(a5)
        beq     do_nothing
        moveq   #EXAMPLE_TIME,d0
        bra     set_step_timer

; Changes no register.
end_example:
        tst.w   example_steps(a5)
        beq     do_nothing
        clr.w   example_steps(a5)
        move.l  d0,-(sp)
        moveq   #0,d0
        bsr     set_step_timer
        move.l  (sp)+,d0
        rts
