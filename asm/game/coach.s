; Whether the coach is there, and its objection to a move that throws away a win or a draw.
;
; Offers: is_coached, coach_objects, last_move_is_mistake, mistake_at_ply, previous_grade,
;         forget_tries, answer_is_due

TRIES_BEFORE_ANSWER equ 2

        VARS
failed_tries:   ds.w    1               ; on this turn

        ROUTINES

; Out: Z set if the coach shows what it knows
; Changes only d0 and a0.
is_coached:
        move.b  activity(a5),d0
        beq     .game
        cmp.b   #ACTIVITY_STUDY,d0
        beq     .done
        cmp.b   #ACTIVITY_LESSON,d0
        bne     .done
        movea.l lesson(a5),a0
        cmp.b   #1,LESSON_IS_COACHED(a0)
        rts
.game:  cmp.w   #COACH_SETTING_ON,coach_setting(a5)
.done:  rts

; Look at a person's move, just recorded, if the coach is on. In a study any move may be tried.
; Out: Z clear if it is a mistake
coach_objects:
        tst.b   activity(a5)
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

last_move_is_mistake:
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

; Out: C clear if the person has failed often enough on this turn to be shown the answer
; Changes no register.
answer_is_due:
        cmp.w   #TRIES_BEFORE_ANSWER,failed_tries(a5)
        rts
