; The example of how to move the L, in the way that the device in use is taught.
;
; Offers: describe_example

        ROUTINES

; A hand draws the L; or for keys and the joystick, the L steps through its places.
; In:  a4 = the squares, with their tiles
; Changes d2 to d4 too.
describe_example:
        move.w  example_steps(a5),d3
        not.w   d3                      ; counts up
        cmp.w   #DEVICE_MOUSE,device(a5)
        blo     .stepping
        and.w   #EXAMPLE_STEPS-1,d3
        cmp.w   #EXAMPLE_STEPS-1,d3
        beq     do_nothing              ; a pause between the rounds
        bsr     place_for_example
        bsr     path_of
        movea.l a0,a1
        moveq   #L_SQUARES-1,d4
.square:
        move.b  (a1)+,d0
        bsr     wanted_square
        moveq   #STENCIL_DRAWN,d0
        tst.w   d3
        bne     .mark
        moveq   #STENCIL_HAND,d0
.mark:  bsr     mark_top
        subq.w  #1,d3
        dbmi    d4,.square
        rts
.stepping:
        lsr.w   #1,d3
        and.l   #EXAMPLE_STEPS/2-1,d3
        divu    place_count(a5),d3
        swap    d3
        mulu    #SPOT_SIZE,d3
        lea     places+SPOT_PLACEMENT(a5),a0
        move.b  (a0,d3.w),d0
        bra     describe_hovering

; One that does no harm, where that gives nothing away: the lesson's own, or the coach's best.
; Out: d0.b = placement
place_for_example:
        cmp.w   #ACTIVITY_LESSON,activity(a5)
        bne     .coach
        tst.w   history_ply(a5)
        bne     .coach
        movea.l lesson(a5),a0
        move.w  LESSON_MODEL_MOVE(a0),d0
        bsr     layout_of
        swap    d0                      ; the L that has moved
        rts
.coach: bsr     is_coached
        bne     .any
        moveq   #-1,d0
        bra     best_place_among
.any:   move.b  places+SPOT_PLACEMENT(a5),d0
        rts
        ASSERT  LAYOUT_OTHER=1
