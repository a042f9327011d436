; What a tap, a click or a drag does when the button comes up.
;
; Offers: release_square, drop_outside

        ROUTINES

; In:  a0 = as for rank_places
; Out: as compose, as have the rest
release_square:
        bsr     rank_places
        move.w  gesture(a5),-(sp)
        bsr     end_gesture
        tst.b   has_dragged(a5)
        beq     .click
        bsr     forget_clicks
        cmp.w   #GESTURE_DRAW,(sp)+
        beq     finish_drawing
        bhi     drop_disc
        bra     turn_goes_on
.click: bsr     is_clicking_squares
        movem.w (sp)+,d1                ; leaves the condition codes alone
        beq     choose_clicked_squares
        JUMP_THROUGH click_routines

; Clicks mean what they did in 1994 wherever that gets on with the move: the second puts the L down
; if it fits, and a third on an empty square ends the turn.
; Out: Z set if this click shows that the player is not carrying the L after all
is_clicking_squares:
        move.w  pointed_square(a5),d0
        bsr     note_click
        cmp.w   #CLICKS_TO_SETTLE-1,d0
        blo     .done
        bhi     .third
        tst.b   carried_fits(a5)
        beq     is_second_click_beside
        rts
.third: tst.w   phase(a5)
        beq     .done
        bsr     content_at_cursor
        cmp.w   #CONTENT_OWN_L,d0
.done:  rts
        ASSERT  PHASE_CARRY=0

choose_clicked_squares:
        bsr     start_over
        bsr     put_l_back
        bsr     stroke_from_clicks
        bra     turn_goes_on

tap_square:
        move.w  stroke_squares(a5),d0
        bsr     has_place_over
        bne     .nowhere
        bsr     placement_of_stroke
        cmp.w   #L_SQUARES,stroke_length(a5)
        beq     lay_stroke
.chosen:
        moveq   #SOUND_TURN,d0
        bsr     want_sound
        bra     turn_goes_on
.nowhere:
        moveq   #0,d0
        move.b  stroke(a5),d0
        bsr     is_on_l
        bne     .refuse
        not.w   d1
        and.w   stroke_squares(a5),d1
        beq     .all_on_l
        move.w  stroke_squares(a5),d1   ; a first tap on the L may have been only to select it
        bclr    d0,d1
        move.w  d1,d0
        bsr     has_place_over
        bne     .refuse
        bsr     drop_first_square
        bra     .chosen
.all_on_l:
        cmp.w   #1,stroke_length(a5)
        beq     .chosen
        move.b  carried(a5),d0
        cmp.b   lifted_from(a5),d0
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
        cmp.w   #MODE_PERSON,mode(a5)
        bne     .sound
        move.w  pointed_square(a5),d0
        bsr     note_first_click
.sound: moveq   #SOUND_LIFT,d0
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

; A stroke from one's own L that makes no L is a drag of it, unless it has only begun an L there.
finish_drawing:
        bsr     placement_of_stroke
        bmi     .no_l
        cmp.w   #L_SQUARES,stroke_length(a5)
        beq     lay_stroke
        bsr     is_place
        beq     lay_stroke
.no_l:  move.w  pressed_square(a5),d0
        bsr     is_on_l
        bne     .refuse
        not.w   d1
        and.w   stroke_squares(a5),d1
        bne     drag_l
        cmp.w   #L_SQUARES-1,stroke_length(a5)
        bne     drag_l
        move.w  stroke_squares(a5),d0
        bsr     has_place_over
        beq     turn_goes_on            ; the last square can be tapped
        move.w  pressed_square(a5),d0
        bra     drag_l
.refuse:
        move.w  #TEXT_NO_L_NOTICE,d0
        bra     refuse_unless_blocked

; In:  d0.w = square
; Out: Z set if the carried L covers it; d1.w = the L's squares
; Preserves d0.
is_on_l:
        move.w  d0,d1
        move.b  carried(a5),d0
        bsr     squares_of_placement
        exg     d0,d1
        btst    d0,d1
        INVERT_Z
        rts

; To the pointer.
; In:  d0.w = the square by which it was taken
drag_l: move.w  pointed_square(a5),d1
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
        ; falls through

; In:  d0.w = the text that says why, if no other piece was in the way
refuse_unless_blocked:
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
        bra     refuse_gesture

drop_disc:
        bsr     content_at_cursor
        cmp.w   #CONTENT_EMPTY,d0
        beq     select_square
drop_outside:
        bsr     cancel_gesture
        bsr     send_disc_back
        bra     refuse_step

        TABLES
click_routines:
        ROWS    0
        CASE    GESTURE_NONE,turn_goes_on
        CASE    GESTURE_TAP,tap_square
        CASE    GESTURE_UNTAP,untap_square
        CASE    GESTURE_DRAW,click_at_rest
        CASE    GESTURE_CARRY,turn_goes_on
        CASE    GESTURE_PUT_L,put_l
        CASE    GESTURE_LIFT,turn_goes_on
        CASE    GESTURE_PUT_DISC,click_square
        END_ROWS GESTURE_COUNT
