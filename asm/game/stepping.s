; A person's keys and joystick: stepping through the L's places, the discs and the free squares.
; After a step, a select also moves the cursor on to what is to be chosen next.
;
; Offers: compose_with_steps, stop_stepping, step_through_squares

        VARS
is_stepping:    ds.b    1               ; the cursor was last moved by a step

        ROUTINES

; In and out as compose, but it also takes ACTION_NEXT and ACTION_PREVIOUS.
compose_with_steps:
        moveq   #1,d1
        cmp.w   #ACTION_NEXT,d0
        beq     step_through_choices
        moveq   #-1,d1
        cmp.w   #ACTION_PREVIOUS,d0
        beq     step_through_choices
        cmp.w   #ACTION_SELECT,d0
        beq     .select
        bsr     stop_stepping
        bra     compose
.select:
        move.w  phase(a5),-(sp)
        bsr     compose
        move.w  (sp)+,d1
        tst.w   d0
        bpl     .done
        tst.b   is_stepping(a5)
        beq     turn_goes_on
        cmp.w   phase(a5),d1
        beq     turn_goes_on
        cmp.w   #PHASE_CARRY,d1
        bne     .free_square            ; for the lifted disc, or to end the turn on
        moveq   #1,d1
        bra     step_through_discs
.free_square:
        moveq   #1,d1
        bra     step_through_squares
.done:  rts

; Changes no register.
stop_stepping:
        sf      is_stepping(a5)
        rts

; This and the rest:
; In:  d1.w = 1 or -1, the direction
; Out: as compose
step_through_choices:
        st      is_stepping(a5)
        bsr     restart_blink
        moveq   #SOUND_TURN,d0
        bsr     want_sound
        cmp.w   #PHASE_DISCS,phase(a5)
        beq     step_through_discs
        bhi     step_through_squares
        move.w  cursor(a5),d0
        lsl.w   #ORIENTATION_BITS,d0
        add.w   carried_orientation(a5),d0
        lea     place_after,a0
        tst.w   d1
        bpl     .step
        lea     place_before,a0
.step:  jsr     (a0)
        bsr     carry_to_placement
        bra     turn_goes_on

; One disc, the other, and an empty square.
step_through_discs:
        move.w  discs(a5),d0
        tst.w   d1
        bmi     .ordered
        rol.w   #8,d0
.ordered:                               ; the first is in the low byte
        move.w  cursor(a5),d1
        cmp.b   d0,d1
        beq     .second
        rol.w   #8,d0
        cmp.b   d0,d1
        bne     .second
        moveq   #1,d1
        bra     step_through_squares
.second:
        rol.w   #8,d0
        ext.w   d0
        bsr     move_cursor_to
        bra     turn_goes_on

step_through_squares:
        movem.l d2-d3,-(sp)
        move.w  cursor(a5),d2
        move.w  d1,d3
.square:
        add.w   d3,d2
        and.w   #SQUARE_COUNT-1,d2
        move.w  d2,d0
        bsr     content_of
        cmp.w   #CONTENT_EMPTY,d0
        bne     .square
        move.w  d2,d0
        bsr     move_cursor_to
        movem.l (sp)+,d2-d3
        bra     turn_goes_on
