; The pointer on the page for typing.
;
; Offers: point_at_entry, press_at_entry

        ROUTINES

; In:  d0.w = x, d1.w = y
; Out: Z set if it is on a key or a button, which is then lit
point_at_entry:
        movea.w d0,a1
        lea     keys_area,a0
        bsr     row_under_pointer
        bmi     .done
        move.l  a1,d1
        sub.w   #ENTRY_KEYS_X,d1
        divu    #ENTRY_KEYS_PITCH,d1
        bsr     use_mouse
        bra     focus_entry
.done:  rts

; In:  d0.w = x, d1.w = y
press_at_entry:
        movem.w d0-d1,-(sp)
        bsr     point_at_entry
        movem.w (sp)+,d0-d1
        bne     .text
        moveq   #ACTION_SELECT,d0
        bra     act
.text:  movea.w d0,a1
        lea     lines_area,a0
        bsr     row_under_pointer
        bmi     do_nothing
        mulu    #ENTRY_LINE,d0
        move.l  a1,d1
        sub.w   #ENTRY_LINES_X,d1
        lsr.w   #3,d1
        add.w   d1,d0
        divu    #CODE_GROUP+1,d1
        sub.w   d1,d0                   ; the spaces between the groups
        move.w  d0,d1
        bsr     first_shown_character
        add.w   d1,d0
        bra     place_caret

        TABLES
keys_area:                              ; with the buttons as one more row
        dc.w    ENTRY_KEYS_X,KEY_COLUMNS*ENTRY_KEYS_PITCH,ENTRY_KEYS_Y-KEY_MARGIN
        dc.w    (BUTTON_ROW+1)*ENTRY_KEYS_STEP,ENTRY_KEYS_STEP
lines_area:
        dc.w    ENTRY_LINES_X,ENTRY_LINES_WIDTH,ENTRY_LINES_Y,ENTRY_LINES_COUNT*ENTRY_LINES_STEP
        dc.w    ENTRY_LINES_STEP

KEY_MARGIN      equ     (ENTRY_KEYS_STEP-FIELD_HEIGHT)/2
        ASSERT  ENTRY_BUTTONS_Y=ENTRY_KEYS_Y+BUTTON_ROW*ENTRY_KEYS_STEP
