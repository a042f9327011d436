; A hint: a perfect move is shown, and then taken back. It stays marked.
;
; Offers: show_hint, hint_steps, end_hint_on_select

HINT_TIME       equ     12*TENTH        ; for which a finished hint stays

        ROUTINES

; Call on a person's turn.
show_hint:
        moveq   #ALLOWS_HINTS,d1
        bsr     is_allowed
        bne     refuse
        bsr     is_original_rated       ; the player has been told that looking changes nothing
        bne     .show
        moveq   #RATING_HINT,d0
        move.w  #TEXT_HINT_UNRATES_NOTICE,d1
        movea.w #TEXT_HINT_AGAIN_DETAIL,a0
        bsr     ask_first
        beq     do_nothing
.show:  ASK_ACTIVITY BEFORE_HINT
        moveq   #MODE_HINT,d0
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
