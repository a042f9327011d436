; A person's pointer on the board: which gesture a press begins, and following it. One button and no
; hovering are enough.
;
; Offers: forget_pointing, cancel_gesture, end_gesture, let_l_rest, let_l_follow, put_l_back,
;         is_at_rest, point_at_square, press_square, refuse_gesture, gesture, has_dragged,
;         l_follows, is_finger, pointed_square, pressed_square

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

; These six change no register.
forget_pointing:
        move.w  #NONE,pointed_square(a5)
        bsr     let_l_rest
        ; falls through

cancel_gesture:
        bsr     end_example
        bsr     forget_stroke
        bsr     forget_clicks
        ; falls through

; The squares that have been chosen stay so.
end_gesture:
        move.w  #GESTURE_NONE,gesture(a5)
        rts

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
        tst.w   stroke_squares(a5)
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

; Say why, and unless the L is down already, show how it is done.
; In:  d0.w = text
; Out: as compose
refuse_gesture:
        bsr     show_notice
        bsr     forget_stroke
        cmp.w   #PHASE_CARRY,phase(a5)
        bne     refuse_step
        moveq   #1,d0
        bsr     show_example
        bra     refuse_step
