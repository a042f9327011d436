; The scores. Games, puzzles and the demo each have a tally of their own.
;
; Offers: settle_point, keep_point, settle_game, settle_puzzle_point, score_demo, reset_scores,
;         undo_reset, forget_tally, set_tally_long, set_point_holder, game_tally, puzzle_tally,
;         demo_tally, point_holder

        rsreset
TALLY_SCORES    rs.w    2               ; by side
TALLY_FORMER    rs.w    2               ; what they were before a reset
TALLY_SIZE      rs.b    0

        VARS
game_tally:     ds.b    TALLY_SIZE
puzzle_tally:   ds.b    TALLY_SIZE      ; red never scores
demo_tally:     ds.b    TALLY_SIZE      ; not saved
point_holder:   ds.w    1               ; 1+side while undo can take back the game's point, else 0

        ROUTINES

; The current game has come to another ply.
settle_point:
        bsr     mark_unsaved
        bsr     take_point_back
        cmp.w   #MODE_OVER,mode(a5)
        bne     do_nothing
        ; falls through

; Give a point to the side that has just won the game, unless it has been scored for good.
award_point:
        btst    #WAS_SCORED,history_flags(a5)
        bne     .done
        bsr     winner
        move.w  d0,d1
        add.w   d1,d1
        lea     game_tally+TALLY_SCORES(a5),a0
        cmp.w   #$ffff,(a0,d1.w)
        beq     settle_game             ; full
        addq.w  #1,(a0,d1.w)
        addq.w  #1,d0
        move.w  d0,point_holder(a5)
.done:  rts

; The won position is leaving the board, and its point goes with it.
take_point_back:
        move.w  point_holder(a5),d0
        beq     do_nothing
        add.w   d0,d0
        lea     game_tally+TALLY_SCORES-2(a5),a0
        adda.w  d0,a0
        moveq   #-1,d1
        bsr     add_to_score
        bra     forget_point

; Make the game's point final, if it has given one.
keep_point:
        tst.w   point_holder(a5)
        beq     do_nothing
        ; falls through

; The game is never to score again, however it is replayed.
settle_game:
        moveq   #WAS_SCORED,d0
        moveq   #1,d1
        bsr     set_game_flag
forget_point:
        moveq   #0,d0
        ; falls through

; In:  d0.w = as point_holder
set_point_holder:
        move.w  d0,point_holder(a5)
        rts

; Call after each move of a demo.
score_demo:
        cmp.w   #MODE_OVER,mode(a5)
        bne     do_nothing
        btst    #WAS_SCORED,history_flags(a5)
        bne     do_nothing
        moveq   #1<<WAS_SCORED,d0
        bsr     set_history_flags
        bsr     winner
        add.w   d0,d0
        lea     demo_tally+TALLY_SCORES(a5),a0
        adda.w  d0,a0
        moveq   #1,d1
        bra     add_to_score

; The current puzzle has come to another ply. It has its point while the solution is on the board.
; In:  d0.w = the former mode
settle_puzzle_point:
        bsr     mark_unsaved
        bsr     puzzle_gives_point
        bne     do_nothing
        moveq   #-1,d1
        bsr     .add
        move.w  mode(a5),d0
        moveq   #1,d1
.add:   cmp.w   #MODE_SOLVED,d0
        bne     do_nothing
        lea     puzzle_tally+TALLY_SCORES+2*BLUE(a5),a0
        ; falls through

; In:  a0 = a score, d1.w = 1 or -1. It stops at either end
add_to_score:
        moveq   #0,d0
        move.w  (a0),d0
        ext.l   d1
        add.l   d1,d0
        cmp.l   #$ffff,d0
        bhi     .done
        move.w  d0,(a0)
.done:  rts

; Set some scores to zero; or, if they are, bring back those from before.
; In:  a0 = tally
reset_scores:
        bsr     mark_unsaved
        lea     game_tally(a5),a1
        cmpa.l  a0,a1
        bne     .reset
        bsr     keep_point
        lea     game_tally(a5),a0
.reset: move.l  TALLY_SCORES(a0),d0
        beq     undo_reset
        move.l  d0,TALLY_FORMER(a0)
        clr.l   TALLY_SCORES(a0)
        move.w  #TEXT_RESET_NOTICE,d0
        bra     show_notice

; Add the scores from before the last reset to those made since.
; In:  a0 = tally
undo_reset:
        tst.l   TALLY_FORMER(a0)
        beq     refuse
        moveq   #2-1,d1
.side:  move.w  TALLY_FORMER(a0),d0
        clr.w   TALLY_FORMER(a0)
        add.w   d0,(a0)+
        bcc     .next
        move.w  #$ffff,-2(a0)
.next:  dbra    d1,.side
        bra     mark_unsaved

; In:  a0 = tally
forget_tally:
        clr.l   TALLY_SCORES(a0)
        clr.l   TALLY_FORMER(a0)
        rts

; In:  a1 = TALLY_SCORES or TALLY_FORMER of a tally; d0.l = blue's, and in the low word red's
set_tally_long:
        move.l  d0,(a1)
        rts
