; A hint: a perfect move is shown, and then taken back. It stays marked.
;
; Offers: show_hint, hint_steps, end_hint_on_select

HINT_TIME       equ     12*TENTH        ; for which a finished hint stays

        ROUTINES

; Call on a person's turn.
show_hint:
        bsr     stop_counting
        cmp.b   #ACTIVITY_PUZZLE,activity(a5)
        blo     .show
        bhi     .lesson
        moveq   #1,d0
        bsr     set_hinted
        bsr     spoil_puzzle
        bsr     mark_unsaved
        bra     .show
.lesson:
        cmp.b   #ACTIVITY_LESSON,activity(a5)
        bne     .show
        tst.w   history_ply(a5)
        bne     .show
        movea.l lesson(a5),a0
        move.w  LESSON_MODEL_MOVE(a0),d0
        move.w  turn_position(a5),d1
        bsr     set_hint
.show:  moveq   #MODE_HINT,d0
        bra     enter_mode

hint_steps:
        bsr     demonstration_is_composed
        beq     restart_turn
        bsr     next_step
        bsr     demonstration_is_composed
        bne     .done
        move.w  #HINT_TIME,d0
        bra     set_step_timer
.done:  rts

; In:  d0.w = action, up to ACTION_END_TURN
end_hint_on_select:
        cmp.w   #ACTION_SELECT,d0
        bhs     restart_turn
        rts
