; The player's record: the results of rated games against each opponent.
;
; Offers: count_if_ended, forget_new_goal, results_of, goal_is_reached, set_results, forget_results,
;         new_goal

        rsreset
RESULTS_WON     rs.w    1
RESULTS_DRAWN   rs.w    1
RESULTS_LOST    rs.w    1
RESULTS_SIZE    rs.b    0

        VARS
results:        ds.b    OPPONENT_COUNT*RESULTS_SIZE
new_goal:       ds.w    1               ; the level whose goal this ending has reached, or 0

        ROUTINES

; Call after each move of the current game.
count_if_ended:
        TEST_MODE IS_AFTER_PLAY
        bne     do_nothing
        bsr     mark_pause
        cmp.b   #RATING_RATED,terms+TERM_RATING(a5)
        bne     do_nothing
        moveq   #ALLOWS_RATING,d1
        bsr     is_allowed
        bne     do_nothing
        bsr     computer_level
        bmi     do_nothing
        ; falls through

; Whatever the player does next, the result stands.
; In:  d0.w = opponent
count_result:
        move.l  d2,-(sp)
        move.w  d0,d2
        moveq   #RATING_COUNTED,d0
        bsr     set_rating
        move.w  d2,d0
        bsr     goal_is_reached
        beq     .result
        move.w  d2,new_goal(a5)
        addq.w  #1,new_goal(a5)
.result:
        bsr     result_and_step
        exg     d0,d2
        cmp.w   #OPPONENT_AUTO,d0
        bne     .count
        exg     d0,d1
        bsr     change_strength
        move.w  d1,d0
.count: bsr     results_of
        addq.w  #1,(a0,d2.w)
        bcc     .goal
        subq.w  #1,(a0,d2.w)            ; full
.goal:  bsr     goal_is_reached
        beq     .done
        bsr     forget_new_goal
.done:  move.l  (sp)+,d2
        rts

; Out: d0.w = RESULTS_WON, _DRAWN or _LOST for the person; d1.w = what that does to Auto
result_and_step:
        bsr     current_grade
        beq     .blocked
        moveq   #RESULTS_DRAWN,d0
        moveq   #0,d1
        rts
.blocked:
        bsr     lone_person_has_lost
        beq     .lost
        moveq   #RESULTS_WON,d0
        moveq   #STRENGTH_STEP,d1
        rts
.lost:  moveq   #RESULTS_LOST,d0
        moveq   #-STRENGTH_STEP,d1
        rts

; Changes no register.
forget_new_goal:
        clr.w   new_goal(a5)
        rts

; The goal is a win; against the perfect level, a draw. Auto has none.
; In:  d0.w = opponent
; Out: Z set if it is reached
; Changes only a0.
goal_is_reached:
        bsr     results_of
        cmp.w   #OPPONENT_PERFECT,d0
        bhi     .done
        blo     .test
        addq.l  #RESULTS_DRAWN-RESULTS_WON,a0
.test:  tst.w   RESULTS_WON(a0)
        INVERT_Z
.done:  rts

; In:  d0.w = opponent
; Out: a0 = the results against it
; Changes no other register.
results_of:
        lea     results(a5),a0
        rept    RESULTS_SIZE
        adda.w  d0,a0
        endr
        rts

; In:  d0.w = opponent, a1 = the results against it
set_results:
        bsr     results_of
        rept    RESULTS_SIZE/2
        move.w  (a1)+,(a0)+
        endr
        rts

forget_results:
        lea     results(a5),a0
        moveq   #OPPONENT_COUNT*RESULTS_SIZE/2-1,d0
.word:  clr.w   (a0)+
        dbra    d0,.word
        moveq   #FIRST_STRENGTH,d0
        bra     set_strength
