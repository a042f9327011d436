; A person's pointer on the board: clicks and drags. One button and no hovering are enough.
;
; Offers: forget_pointing, cancel_gesture, let_l_rest, let_l_follow, point_at_square,
;         press_square, release_square, drop_outside, gesture, has_dragged, l_follows

; What the button, while it is down, is doing.
        rsreset
GESTURE_NONE    rs.b    1
GESTURE_DRAW    rs.b    1               ; or a click, if it stays on its square
GESTURE_CARRY   rs.b    1               ; brings the L's corner to another square
GESTURE_PUT_L   rs.b    1               ; on the corner of the L that follows
GESTURE_LIFT    rs.b    1               ; from here, with a disc: has lifted it
GESTURE_PUT_DISC rs.b   1
GESTURE_COUNT   rs.b    0

        VARS
gesture:        ds.w    1
pointed_square: ds.w    1               ; or NONE
has_dragged:    ds.b    1               ; to another square, since the press
l_follows:      ds.b    1               ; it has been picked up, and its corner follows the pointer

        ROUTINES

; These four change no register.
forget_pointing:
        move.w  #NONE,pointed_square(a5)
        bsr     let_l_rest
        ; falls through

cancel_gesture:
        move.w  #GESTURE_NONE,gesture(a5)
        bra     forget_stroke

let_l_rest:
        sf      l_follows(a5)
        rts

let_l_follow:
        cmp.w   #PHASE_CARRY,phase(a5)
        seq     l_follows(a5)
        rts

; In:  d0.w = square
; Out: Z set if the pointer was there already
point_at_square:
        cmp.w   pointed_square(a5),d0
        beq     .done
        move.w  d0,pointed_square(a5)
        st      has_dragged(a5)
        bsr     .follow
        moveq   #1,d0
.done:  rts
.follow:
        move.w  gesture(a5),d1
        beq     follow_pointer
        cmp.w   #GESTURE_LIFT,d1
        bhs     follow_pointer
        bsr     extend_stroke
        tst.b   l_follows(a5)
        beq     do_nothing
        move.w  #GESTURE_DRAW,gesture(a5)       ; any drag draws, and a carried L goes back
        bsr     let_l_rest
        move.b  turn_layout+LAYOUT_MOVER(a5),d0
        bra     carry_to_placement

; Bring the cursor to a square, unless that would disturb an L that has not been picked up.
; In:  d0.w = square
follow_pointer:
        cmp.w   #PHASE_CARRY,phase(a5)
        bne     .move
        tst.b   l_follows(a5)
        beq     do_nothing
.move:  bsr     clear_notice
        bsr     stop_stepping
        bsr     restart_blink
        bra     move_cursor_to

; In:  d0.w = square
press_square:
        bsr     cancel_gesture
        bsr     clear_notice
        move.w  d0,pointed_square(a5)
        sf      has_dragged(a5)
        move.w  cursor(a5),-(sp)
        bsr     follow_pointer
        move.w  (sp)+,d1
        bsr     begin_gesture
        move.w  d0,gesture(a5)
        rts

; In:  d1.w = where the cursor was before the press
; Out: d0.w = gesture
begin_gesture:
        moveq   #GESTURE_PUT_DISC,d0
        cmp.w   #PHASE_HELD,phase(a5)
        beq     .done
        tst.b   l_follows(a5)
        beq     .at_rest
        move.w  d1,-(sp)
        move.w  pointed_square(a5),d0
        bsr     extend_stroke
        move.w  (sp)+,d1
        moveq   #GESTURE_PUT_L,d0
        cmp.w   cursor(a5),d1
        beq     .done
        moveq   #GESTURE_CARRY,d0
.done:  rts
.at_rest:
        move.w  pointed_square(a5),d0
        bsr     content_of
        cmp.w   #CONTENT_OTHER_L,d0
        beq     .in_the_way
        cmp.w   #CONTENT_EMPTY,d0
        blo     .disc
        move.w  pointed_square(a5),d0
        bsr     extend_stroke
        moveq   #GESTURE_DRAW,d0
        rts
.disc:  cmp.w   #PHASE_CARRY,phase(a5)
        beq     .too_early
        bsr     select_square
        moveq   #GESTURE_LIFT,d0
        rts
.too_early:
        move.w  #TEXT_L_FIRST_NOTICE,d0
        bra     .refuse
.in_the_way:
        move.w  #TEXT_IN_THE_WAY_NOTICE,d0
.refuse:
        bsr     refuse_with_notice
        moveq   #GESTURE_NONE,d0
        rts

; This and the rest:
; Out: as compose
release_square:
        bsr     .end
        bsr     cancel_gesture
        tst.w   d0
        rts
.end:   move.w  gesture(a5),d1
        add.w   d1,d1
        tst.b   has_dragged(a5)
        beq     .row
        addq.w  #1,d1
.row:   JUMP_THROUGH gesture_ends

click_at_rest:
        cmp.w   #PHASE_CARRY,phase(a5)
        bne     click_square
        move.w  pointed_square(a5),d0
        bsr     content_of
        cmp.w   #CONTENT_OWN_L,d0
        beq     .pick_up
        move.w  #TEXT_DRAW_IT_NOTICE,d0
        bsr     show_notice
        bra     turn_goes_on
.pick_up:
        bsr     let_l_follow
        moveq   #SOUND_LIFT,d0
        bsr     want_sound
        bra     turn_goes_on

; A click on one's own L starts the move over, with the L picked up.
click_square:
        bsr     select_square
        bra     let_l_follow

put_l:  tst.b   carried_fits(a5)
        beq     select_square
        bsr     let_l_rest
        bra     select_square

finish_drawing:
        bsr     placement_of_stroke
        bmi     .no_l
        bsr     is_place
        bne     .same_place
        bsr     lay_l
        bra     turn_goes_on
.no_l:  move.w  #TEXT_NO_L_NOTICE,d1
        tst.b   stroke_was_blocked(a5)
        beq     .refuse
.same_place:
        move.w  #TEXT_SAME_PLACE_NOTICE,d1
        cmp.b   lifted_from(a5),d0
        beq     .refuse
        move.w  #TEXT_IN_THE_WAY_NOTICE,d1
.refuse:
        move.w  d1,d0
        bsr     show_notice
        bra     refuse_step

drop_disc:
        bsr     content_at_cursor
        cmp.w   #CONTENT_EMPTY,d0
        beq     select_square
drop_outside:
        bsr     cancel_gesture
        bsr     send_disc_back
        bra     refuse_step

; GESTURE_END gesture,after a click,after a drag
GESTURE_END macro
        ROW     GESTURE_\1
        dc.l    \2,\3
        endm

        TABLES
gesture_ends:
        ROWS    0
        GESTURE_END NONE,turn_goes_on,turn_goes_on
        GESTURE_END DRAW,click_at_rest,finish_drawing
        GESTURE_END CARRY,turn_goes_on,finish_drawing
        GESTURE_END PUT_L,put_l,finish_drawing
        GESTURE_END LIFT,turn_goes_on,drop_disc
        GESTURE_END PUT_DISC,click_square,drop_disc
        END_ROWS GESTURE_COUNT
