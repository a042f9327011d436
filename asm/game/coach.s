; Whether the coach is there, and its objection to a move that throws away a win or a draw.
;
; Offers: admit_coach, is_coach_wanted, coach_objects, last_mistake, mistake_at_ply, previous_grade,
;         forget_tries, answer_is_due

TRIES_BEFORE_ANSWER equ 2

        VARS
failed_tries:   ds.w    1               ; on this turn

        ROUTINES

; The current game has come into view. The coach makes it unrated, so once the player has moved in
; it, the coach joins only if it was switched on for this game.
admit_coach:
        cmp.w   #COACH_SETTING_ON,coach_setting(a5)
        bne     do_nothing
        moveq   #RATING_COACH,d0
        btst    #WAS_PLAYED,history_flags(a5)
        beq     unrate
        btst    #PENDING_COACH,pending(a5)
        bne     unrate
        bsr     is_rating_at_stake
        bne     do_nothing
        move.w  #TEXT_COACH_WAITS_NOTICE,d0
        movea.w #TEXT_COACH_WAITS_DETAIL,a0
        bra     show_full_notice

; The coach waits for as long as a game is rated.
; Out: Z set if the coach is to show what it knows in this game
; Changes only a0.
is_coach_wanted:
        cmp.w   #COACH_SETTING_ON,coach_setting(a5)
        bne     .done
        bsr     is_rating_at_stake
        INVERT_Z
.done:  rts

; Look at a person's move, just added. Only a game has objections: in a study any move may be tried.
; Out: Z set if the coach is on and it is a mistake
coach_objects:
        TEST_ACTIVITY IS_GAME
        bne     .done
        bsr     is_coach_wanted
        bne     .done
        bsr     last_mistake
        INVERT_Z
        bne     .done
        addq.w  #1,failed_tries(a5)
        moveq   #0,d0
.done:  rts

last_mistake:
        move.w  history_ply(a5),d0
        ; falls through

; In:  d0.w = ply, not the first
; Out: as thrown_away, for the move that led there
; Changes only d0, d1 and a0.
mistake_at_ply:
        move.w  d0,-(sp)
        bsr     position_at_ply
        bsr     grade_of
        move.w  d0,d1
        move.w  (sp)+,d0
        bsr     grade_before
        bra     thrown_away

; Out: d0.w = the grade at the ply before the current one
; Changes only d0 and a0.
previous_grade:
        move.w  history_ply(a5),d0
grade_before:
        subq.w  #1,d0
        bsr     position_at_ply
        bra     grade_of

forget_tries:
        clr.w   failed_tries(a5)
        rts

; Out: Z set if the person has failed often enough on this turn to be shown the answer
; Changes no register.
answer_is_due:
        cmp.w   #TRIES_BEFORE_ANSWER,failed_tries(a5)
        blo     .done
        cmp.w   d0,d0
.done:  rts
