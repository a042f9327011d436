; The player's record: results against each opponent, in games played without help.
;
; Offers: start_counting, stop_counting, stop_counting_if_coached, check_counting, game_counts,
;         count_result, forget_new_goal, results_of, goal_is_reached, set_results, forget_results,
;         set_counted_opponent, counted_opponent, new_goal

        rsreset
RESULTS_WON     rs.w    1
RESULTS_DRAWN   rs.w    1
RESULTS_LOST    rs.w    1
RESULTS_SIZE    rs.b    0

COUNTED_ALREADY equ     1+OPPONENT_COUNT

        VARS
results:        ds.b    OPPONENT_COUNT*RESULTS_SIZE
counted_opponent: ds.w  1               ; of the game in hand: 1+opponent, COUNTED_ALREADY,
                                        ; or 0 if it does not count
new_goal:       ds.w    1               ; the level whose goal this ending has reached, or 0

        ROUTINES

; A new game is on the board.
start_counting:
        bsr     count_against_opponent
        ; falls through

; The board is coming into view.
stop_counting_if_coached:
        cmp.w   #COACH_SETTING_ON,coach_setting(a5)
        bne     do_nothing
        ; falls through

; The player has had help at the board. Help in another activity leaves the game in hand counting.
; Changes no register.
stop_counting:
        tst.b   activity(a5)
        bne     .done
        cmp.w   #COUNTED_ALREADY,counted_opponent(a5)
        beq     .done
        clr.w   counted_opponent(a5)
.done:  rts

; A person is about to move, or the computer to choose.
check_counting:
        tst.b   activity(a5)
        bne     do_nothing
        bsr     game_counts
        bne     stop_counting
        ; falls through

count_against_opponent:
        bsr     chosen_opponent
        addq.w  #1,d0
        ; falls through

; In:  d0.w = as counted_opponent
; Changes no register.
set_counted_opponent:
        move.w  d0,counted_opponent(a5)
        rts

; The opponent can be chosen until the person's first move, unless it has erred already.
; Out: Z set if the game in hand counts, should it go on as the settings now are
; Changes only d0 and a0.
game_counts:
        move.w  counted_opponent(a5),d0
        beq     .no
        cmp.w   #COUNTED_ALREADY,d0
        beq     .no
        cmp.w   #1,people(a5)
        bne     .done
        btst    #WAS_PLAYED,history_flags(a5)
        bne     .same
        bsr     current_grade
        cmp.w   #GRADE_DRAW,d0
        beq     .done
.same:  bsr     chosen_opponent
        addq.w  #1,d0
        cmp.w   counted_opponent(a5),d0
.done:  rts
.no:    moveq   #1,d0
        rts

; A move has ended the game. Whatever the player does next, the result stands.
count_result:
        move.l  d2,-(sp)
        move.w  counted_opponent(a5),d2
        beq     .done
        cmp.w   #COUNTED_ALREADY,d2
        beq     .done
        move.w  #COUNTED_ALREADY,counted_opponent(a5)
        move.w  d2,new_goal(a5)
        subq.w  #1,d2
        move.w  d2,d0
        bsr     goal_is_reached
        beq     .result
        bsr     forget_new_goal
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
        bne     .done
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
        bsr     mover_controller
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
; Out: Z clear if it is reached
; Changes only a0.
goal_is_reached:
        bsr     results_of
        cmp.w   #OPPONENT_PERFECT,d0
        blo     .win
        beq     .draw
        cmp.w   d0,d0
        rts
.win:   tst.w   RESULTS_WON(a0)
        rts
.draw:  tst.w   RESULTS_DRAWN(a0)
        rts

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
        clr.w   counted_opponent(a5)
        lea     results(a5),a0
        moveq   #OPPONENT_COUNT*RESULTS_SIZE/2-1,d0
.word:  clr.w   (a0)+
        dbra    d0,.word
        moveq   #FIRST_STRENGTH,d0
        bra     set_strength
