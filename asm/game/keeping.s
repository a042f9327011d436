; Which games are kept when they leave the hand or are about to be cut short.
;
; Offers: keep_game, is_worth_keeping

        ROUTINES

; Make the game's point final, and keep a copy of the game if it is worth that.
keep_game:
        bsr     keep_point
        bsr     is_worth_keeping
        bne     keep_history
        rts

; A demo, or a game left before one's first move, must not push out a player's own.
; Out: Z clear if it is
is_worth_keeping:
        tst.b   has_game(a5)
        beq     .done
        tst.w   history_length(a5)
        beq     .done
        btst    #NOTE_PLAYED,history_note(a5)
.done:  rts
