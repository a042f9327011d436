; Whether a game is rated. A rated game is RATING_RATED until it ends, and then RATING_COUNTED.
; Any other rating but RATING_UNKNOWN is the reason why it is not rated.
;
; Offers: unrate, end_rating, note_hint, note_help, is_rating_at_stake, is_original_rated,
;         rating_at_ply, reason_for_undo, set_original, original

        ASSERT  (RATING_UNKNOWN=0)&(RATING_COUNTED=1)&(RATING_RATED=2)

        VARS
original:       ds.l    1               ; the kept history that ACTIVITY_KEPT_GAME shows a copy of

        ROUTINES

; In:  a0 = a kept history
; Changes no register.
set_original:
        move.l  a0,original(a5)
        rts

note_hint:
        moveq   #RATING_HINT,d0
        ; falls through

; The player has been shown the best moves. That helps in the original as much as in its copy.
; In:  d0.b = RATING_, the reason
note_help:
        bsr     unrate
        bsr     is_original_rated
        bne     do_nothing
        bsr     set_kept_rating
        bra     mark_unsaved

; Make a game unrated, if its result was still to count.
; In:  d0.b = RATING_, the reason
; Changes no register.
unrate: cmp.b   #RATING_RATED,terms+TERM_RATING(a5)
        bne     do_nothing
        ; falls through

; The same, but also for a game that has been counted, or may have been: it goes on to another end.
end_rating:
        cmp.b   #RATING_RATED,terms+TERM_RATING(a5)
        bhi     do_nothing
        bsr     set_rating
        TEST_ACTIVITY IS_SAVED
        beq     mark_unsaved
        rts

; Out: Z set if help now would make a rated game unrated
; Changes only a0.
is_rating_at_stake:
        cmp.b   #RATING_RATED,terms+TERM_RATING(a5)
        bne     is_original_rated
        rts

; Out: Z set if the board shows a copy of a kept game that is rated and unfinished; a0 = that game
; Changes no other register.
is_original_rated:
        cmp.w   #ACTIVITY_KEPT_GAME,activity(a5)
        bne     .done
        movea.l original(a5),a0
        cmp.b   #RATING_RATED,HEAD_TERMS+TERM_RATING(a0)
.done:  rts

; A finished game stays counted while its last moves are only undone, but play from there is not.
; In:  d0.w = ply
; Out: d0.w = the RATING_ of the game up to there
; Changes no other register.
rating_at_ply:
        cmp.w   history_length(a5),d0
        beq     .own
        cmp.b   #RATING_RATED,terms+TERM_RATING(a5)
        blo     reason_for_undo
.own:   moveq   #0,d0
        move.b  terms+TERM_RATING(a5),d0
        rts

; Out: d0.w = the RATING_ for play from before a game's end
; Changes no other register.
reason_for_undo:
        moveq   #RATING_UNDO,d0
        TEST_ACTIVITY IS_SENT
        bne     .done
        moveq   #RATING_CODE,d0
.done:  rts
