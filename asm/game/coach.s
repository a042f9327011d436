; The coach's objection to a move that throws away a win or a draw.
;
; Offers: coach_objects, last_move_is_mistake, forget_tries, answer_is_due

TRIES_BEFORE_ANSWER equ 2

        VARS
failed_tries:   ds.w    1               ; on this turn

        ROUTINES

; Look at a person's move, just recorded, if the coach is on.
; Out: Z clear if it is a mistake
coach_objects:
        tst.b   practising(a5)
        bne     .silent
        cmp.w   #COACH_SETTING_ON,coach_setting(a5)
        bne     .silent
        bsr     last_move_is_mistake
        beq     .silent
        addq.w  #1,failed_tries(a5)
        moveq   #1,d0
        rts
.silent:
        moveq   #0,d0
        rts

; Out: as thrown_away, for the move that led to the current ply, which is not the first
last_move_is_mistake:
        bsr     current_grade
        move.w  d0,d1
        move.w  history_ply(a5),d0
        subq.w  #1,d0
        bsr     position_at_ply
        bsr     grade_of
        bra     thrown_away

forget_tries:
        clr.w   failed_tries(a5)
        rts

; Out: C clear if the person has failed often enough on this turn to be shown the answer
; Changes no register.
answer_is_due:
        cmp.w   #TRIES_BEFORE_ANSWER,failed_tries(a5)
        rts
