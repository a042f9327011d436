; The buttons beside the board.
;
; Offers: enter_buttons, leave_buttons, stop_choosing_button, point_at_button, steer_buttons,
;         lit_action, buttons, lit_button, choosing_button

        rsreset
BUTTON_ACTION   rs.w    1
BUTTON_TEXT     rs.w    1
BUTTON_SIZE     rs.b    0

        VARS
lit_button:     ds.w    1               ; under the pointer or chosen by joystick; or NONE
choosing_button: ds.b   1               ; directions and select go to the buttons

        ROUTINES

enter_buttons:
        st      choosing_button(a5)
        move.w  #UNDO_BUTTON,lit_button(a5)
        rts

; This and the next change no register.
leave_buttons:
        move.w  #NONE,lit_button(a5)
        ; falls through

stop_choosing_button:
        sf      choosing_button(a5)
        rts

; In:  d0.w = button
; Out: Z clear if it was not the lit one before
point_at_button:
        bsr     stop_choosing_button
        move.w  lit_button(a5),d1
        move.w  d0,lit_button(a5)
        cmp.w   d0,d1
        rts

; In:  d0.w = a direction, or ACTION_SELECT
; Out: d0.w = the action of the button that this has pressed; N set if none
steer_buttons:
        cmp.w   #ACTION_UP,d0
        beq     .up
        cmp.w   #ACTION_DOWN,d0
        beq     .down
        cmp.w   #ACTION_SELECT,d0
        bne     .leave
        bsr     lit_action
        bsr     leave_buttons
        tst.w   d0
        rts
.leave: bsr     leave_buttons
        bra     .none
.up:    tst.w   lit_button(a5)
        beq     .none
        subq.w  #1,lit_button(a5)
        bra     .none
.down:  cmp.w   #BUTTONS_COUNT-1,lit_button(a5)
        beq     .none
        addq.w  #1,lit_button(a5)
.none:  moveq   #NONE,d0
        rts

; Out: d0.w = the lit button's action; N set if none is lit
lit_action:
        move.w  lit_button(a5),d0
        bmi     .done
        mulu    #BUTTON_SIZE,d0
        lea     buttons,a0
        move.w  BUTTON_ACTION(a0,d0.w),d0
        cmp.w   #ACTION_TURN,d0
        bne     .known
        cmp.w   #PHASE_CARRY,phase(a5)
        beq     .known
        moveq   #ACTION_END_TURN,d0
.known: tst.w   d0
.done:  rts

; BUTTON name
BUTTON  macro
\1_BUTTON equ   (*-buttons)/BUTTON_SIZE
        dc.w    ACTION_\1,TEXT_\1_BUTTON
        endm

        TABLES
buttons:
        BUTTON  MENU
        BUTTON  UNDO
        BUTTON  REDO
        BUTTON  HINT
        BUTTON  REVIEW
        BUTTON  TURN                    ; or Done, once the L is down
        ASSERT  (*-buttons)=BUTTONS_COUNT*BUTTON_SIZE
