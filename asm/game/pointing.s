; A person's pointer on the board: taps, clicks and drags. One button and no hovering are enough.
;
; Offers: forget_pointing, cancel_gesture, let_l_rest, let_l_follow, is_at_rest, point_at_square,
;         press_square, release_square, drop_outside, gesture, has_dragged, l_follows

; What the button, while it is down, is doing.
        rsreset
GESTURE_NONE    rs.b    1
GESTURE_TAP     rs.b    1               ; chooses one more square for the L
GESTURE_UNTAP   rs.b    1               ; on a square that has been chosen
GESTURE_DRAW    rs.b    1               ; or drags the L; or a click, if it stays on its square
GESTURE_CARRY   rs.b    1               ; brings the L's corner to another square
GESTURE_PUT_L   rs.b    1               ; on the corner of the L that follows
GESTURE_LIFT    rs.b    1               ; from here, with a disc: has lifted it
GESTURE_PUT_DISC rs.b   1
GESTURE_COUNT   rs.b    0

        VARS
gesture:        ds.w    1
pointed_square: ds.w    1               ; or NONE
pressed_square: ds.w    1
is_finger:      ds.b    1               ; which cannot hover, and so cannot carry the L
has_dragged:    ds.b    1               ; to another square, since the press
l_follows:      ds.b    1               ; it has been picked up, and its corner follows the pointer

        ROUTINES

; These five change no register.
forget_pointing:
        move.w  #NONE,pointed_square(a5)
        bsr     let_l_rest
        ; falls through

cancel_gesture:
        move.w  #GESTURE_NONE,gesture(a5)
        bsr     end_example
        bra     forget_stroke

let_l_rest:
        sf      l_follows(a5)
        rts

let_l_follow:
        cmp.w   #PHASE_CARRY,phase(a5)
        seq     l_follows(a5)
        rts

; Out: Z set if nothing has been done towards a move
is_at_rest:
        tst.w   phase(a5)
        bne     .done
        tst.w   stroke_squares(a5)
        bne     .done
        tst.b   l_follows(a5)
        bne     .done
        move.w  d0,-(sp)
        move.b  carried(a5),d0
        cmp.b   turn_layout+LAYOUT_MOVER(a5),d0
        movem.w (sp)+,d0                ; leaves the condition codes alone
.done:  rts
        ASSERT  PHASE_CARRY=0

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
        move.w  #GESTURE_DRAW,gesture(a5)       ; any drag draws, from where it began
        cmp.w   #GESTURE_DRAW,d1
        beq     extend_stroke
        move.w  pressed_square(a5),d0
        bsr     restart_stroke
        move.w  pointed_square(a5),d0
        bsr     extend_stroke
        tst.b   l_follows(a5)
        beq     do_nothing
        ; falls through

put_l_back:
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

; In:  d0.w = square, d1.b is not 0 for a finger
press_square:
        move.b  d1,is_finger(a5)
        beq     .press
        bsr     let_l_rest
.press: bsr     end_example
        bsr     clear_notice
        move.w  d0,pressed_square(a5)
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
        bhs     begin_stroke
        cmp.w   #PHASE_CARRY,phase(a5)
        beq     .too_early
        bsr     forget_stroke
        bsr     select_square
        moveq   #GESTURE_LIFT,d0
        rts
.too_early:
        move.w  #TEXT_L_FIRST_NOTICE,d0
        bra     .refuse
.in_the_way:
        move.w  #TEXT_IN_THE_WAY_NOTICE,d0
.refuse:
        bsr     refuse_gesture
        moveq   #GESTURE_NONE,d0
        rts

; For a press on an empty square or on one's own L. A click on its corner picks the L up, as does
; a click anywhere on one that keys have moved.
; Out: d0.w = gesture
begin_stroke:
        cmp.w   #MODE_SETUP,mode(a5)
        beq     .choosing
        cmp.w   #PHASE_CARRY,phase(a5)
        bne     .click
.choosing:
        move.w  stroke_squares(a5),d1
        bne     .tap
        tst.b   is_finger(a5)
        bne     .tap
        move.b  carried(a5),d0
        cmp.b   turn_layout+LAYOUT_MOVER(a5),d0
        beq     .corner
        move.w  pointed_square(a5),d0
        bsr     content_of
        cmp.w   #CONTENT_OWN_L,d0
        beq     .click
        bra     .tap
.corner:
        bsr     grip_of
        cmp.w   pointed_square(a5),d0
        beq     .click
.tap:   move.w  pointed_square(a5),d0
        move.w  stroke_squares(a5),d1
        btst    d0,d1
        bne     .untap
        bsr     extend_stroke
        moveq   #GESTURE_TAP,d0
        rts
.untap: moveq   #GESTURE_UNTAP,d0
        rts
.click: move.w  pointed_square(a5),d0
        bsr     restart_stroke
        moveq   #GESTURE_DRAW,d0
        rts

; This and the rest:
; Out: as compose
release_square:
        move.w  gesture(a5),d1
        move.w  #GESTURE_NONE,gesture(a5)
        add.w   d1,d1
        tst.b   has_dragged(a5)
        beq     .row
        addq.w  #1,d1
.row:   JUMP_THROUGH gesture_ends

tap_square:
        cmp.w   #L_SQUARES,stroke_length(a5)
        beq     .whole
        move.w  stroke_squares(a5),d0
        bsr     has_place_over
        bne     .nowhere
        moveq   #SOUND_TURN,d0
        bsr     want_sound
        bra     turn_goes_on
.whole: bsr     placement_of_stroke
        bpl     lay_stroke
.nowhere:
        move.b  lifted_from(a5),d0
        bmi     .refuse
        bsr     squares_of_placement
        not.w   d0
        and.w   stroke_squares(a5),d0
        beq     refuse_same_place
.refuse:
        move.w  #TEXT_NO_FIT_NOTICE,d0
        bra     refuse_gesture

untap_square:
        move.w  pointed_square(a5),d0
        bsr     shorten_stroke
        bra     turn_goes_on

click_at_rest:
        bsr     forget_stroke
        cmp.w   #PHASE_CARRY,phase(a5)
        bne     click_square
        bsr     let_l_follow
        moveq   #SOUND_LIFT,d0
        bsr     want_sound
        bra     turn_goes_on

; A click on one's own L starts the move over, with the L picked up. A tap puts it back.
click_square:
        bsr     select_square
        tst.b   is_finger(a5)
        beq     let_l_follow
        cmp.w   #PHASE_CARRY,phase(a5)
        bne     do_nothing
        bsr     put_l_back
        bra     turn_goes_on

put_l:  tst.b   carried_fits(a5)
        beq     select_square
        bsr     let_l_rest
        bra     select_square

; A stroke from one's own L that makes no L is a drag of it.
finish_drawing:
        bsr     placement_of_stroke
        bmi     .drag
        cmp.w   #L_SQUARES,stroke_length(a5)
        beq     lay_stroke
        bsr     is_place
        beq     lay_stroke
.drag:  move.b  carried(a5),d0
        bsr     squares_of_placement
        move.w  pressed_square(a5),d1
        btst    d1,d0
        beq     .no_l
        move.w  d1,d0
        move.w  pointed_square(a5),d1
        cmp.w   d0,d1
        beq     .withdrawn
        bsr     place_for_drag
        bmi     .no_room
        bsr     forget_stroke
        bsr     slide_l
        bra     turn_goes_on
.withdrawn:
        bsr     forget_stroke
        bra     turn_goes_on
.no_room:
        move.w  #TEXT_NO_FIT_NOTICE,d0
        bra     .refuse
.no_l:  move.w  #TEXT_NO_L_NOTICE,d0
.refuse:
        tst.b   stroke_was_blocked(a5)
        beq     refuse_gesture
        bra     refuse_in_the_way

; In:  d0.b = the placement that the stroke makes
lay_stroke:
        bsr     is_place
        bne     .taken
        bsr     forget_stroke
        bsr     lay_l
        bra     turn_goes_on
.taken: cmp.b   lifted_from(a5),d0
        bne     refuse_in_the_way
refuse_same_place:
        move.w  #TEXT_SAME_PLACE_NOTICE,d0
        bra     refuse_gesture

refuse_in_the_way:
        move.w  #TEXT_IN_THE_WAY_NOTICE,d0
        ; falls through

; Say why, and unless the L is down already, show how it is done.
; In:  d0.w = text
refuse_gesture:
        bsr     show_notice
        bsr     forget_stroke
        cmp.w   #PHASE_CARRY,phase(a5)
        bne     refuse_step
        move.b  places+SPOT_PLACEMENT(a5),d0
        moveq   #1,d1
        bsr     show_example
        bra     refuse_step

drop_disc:
        bsr     content_at_cursor
        cmp.w   #CONTENT_EMPTY,d0
        beq     select_square
drop_outside:
        bsr     cancel_gesture
        bsr     send_disc_back
        bra     refuse_step

; GESTURE_END gesture,after a click,after a drag. A drag turns those of the L into DRAW.
GESTURE_END macro
        ROW     GESTURE_\1
        dc.l    \2,\3
        endm

        TABLES
gesture_ends:
        ROWS    0
        GESTURE_END NONE,turn_goes_on,turn_goes_on
        GESTURE_END TAP,tap_square,turn_goes_on
        GESTURE_END UNTAP,untap_square,turn_goes_on
        GESTURE_END DRAW,click_at_rest,finish_drawing
        GESTURE_END CARRY,turn_goes_on,turn_goes_on
        GESTURE_END PUT_L,put_l,turn_goes_on
        GESTURE_END LIFT,turn_goes_on,drop_disc
        GESTURE_END PUT_DISC,click_square,drop_disc
        END_ROWS GESTURE_COUNT
