; Which games are kept when they leave the hand or are about to be cut short.
;
; Offers: keep_game, let_game_go, keep_before_cut, forget_cuts, is_worth_keeping

TURN_PLIES      equ     2               ; a move and its reply: all that a plain undo takes back

        VARS
cuts_kept:      ds.w    1               ; of the game in hand: 0, 1, or 2 for more

        ROUTINES

; Let the game go, and keep it if it is worth that.
keep_game:
        bsr     let_game_go
        bne     keep_history
        rts

; The game is leaving the hand: make its point final.
; Out: as is_worth_keeping
let_game_go:
        bsr     keep_point
        bsr     forget_cuts
        bra     is_worth_keeping

; A move is about to replace what has been undone. If that is an ending or more than a turn, keep
; the game as it was. Past the first, each such copy replaces the last, so that studying one game
; cannot push out the others.
keep_before_cut:
        move.w  history_length(a5),d0
        move.w  d0,d1
        sub.w   history_ply(a5),d1
        beq     .done
        tst.b   activity(a5)
        bne     .done
        cmp.w   #TURN_PLIES,d1
        bhi     .worth
        cmp.w   #ENDING_REPETITION,history_ending(a5)
        bhs     .worth
        bsr     position_at_ply
        bsr     grade_of
        cmp.w   #GRADE_BLOCKED,d0
        bne     .done
.worth: bsr     is_worth_keeping
        beq     .done
        cmp.w   #2,cuts_kept(a5)
        blo     .keep
        subq.w  #1,cuts_kept(a5)
        bsr     drop_newest_kept
.keep:  addq.w  #1,cuts_kept(a5)
        move.w  history_ply(a5),-(sp)
        move.w  history_length(a5),d0
        bsr     seek_ply
        bsr     keep_history
        move.w  (sp)+,d0
        bra     seek_ply
.done:  rts

; Another game is coming into the hand.
forget_cuts:
        clr.w   cuts_kept(a5)
        rts

; A demo, or a game left before one's first move, must not push out a player's own.
; Out: Z clear if a person has played the game in hand, and it is not kept already
is_worth_keeping:
        tst.b   has_game(a5)
        beq     .done
        tst.w   history_length(a5)
        beq     .done
        btst    #WAS_PLAYED,history_flags(a5)
        bne     is_kept
.done:  rts
