; The player has moved in what they were only looking at, so it becomes theirs.
;
; Offers: take_over_game, take_over_puzzle, take_over_for_hint, make_scratch_current, ends_own_game

        ROUTINES

; The copy takes the place of the games that it continues. Any other current game is kept.
take_over_game:
        move.l  d2,-(sp)
        bsr     straighten_history
        move.w  kept_count(a5),d2
        bra     .more
.kept:  move.w  d2,d0
        bsr     kept_history
        bsr     is_continued
        bne     .more
        move.w  d2,d0
        bsr     drop_kept
.more:  dbra    d2,.kept
        move.l  (sp)+,d2

        bsr     continues_current_game
        bne     .take
        bsr     open_game_history
        bsr     forget_history
.take:  bsr     make_scratch_current
        bra     admit_coach

; Keep the current game, and put the scratch history's in its place, on the board.
make_scratch_current:
        bsr     open_scratch_history
        bsr     straighten_history
        moveq   #ACTIVITY_GAME,d0
        bsr     set_activity
        bsr     keep_game
        lea     scratch_history,a0
        bsr     replace_history
        bra     mark_unsaved

; For a look that is over.
; Out: Z set if it is a friend's link, with the end of a game of the player's
ends_own_game:
        TEST_ACTIVITY IS_SENT
        bne     .done
        move.l  d2,-(sp)
        move.w  kept_count(a5),d2
        bsr     continues_current_game
        bra     .more
.kept:  move.w  d2,d0
        bsr     kept_history
        bsr     is_continued
.more:  dbeq    d2,.kept
        movem.l (sp)+,d2                ; leaves the condition codes alone
.done:  rts

; Out: as is_continued
continues_current_game:
        lea     game_history,a0
        tst.w   HEAD_LENGTH(a0)
        bne     is_continued
        moveq   #1,d0
        rts

; Two people who play by links get their game back longer each time. Other games that begin alike
; are different games.
; In:  a0 = a history
; Out: Z set if the copy on the board goes on with that game. Repeating its ending is not going on
is_continued:
        move.w  history_length(a5),d0
        cmp.w   HEAD_LENGTH(a0),d0
        bne     .compare
        movea.l a0,a1
        bsr     has_result
        movea.l a1,a0
        INVERT_Z
        bne     .done
.compare:
        TEST_ACTIVITY IS_SENT
        beq     .sent
        cmpa.l  original(a5),a0
        beq     goes_on_from
        rts
.sent:  bsr     has_same_players
        bne     .done
        cmp.b   #ENDING_PLAYED_ON,HEAD_TERMS+TERM_ENDING(a0)
        beq     .people
        cmp.b   #ENDING_OPEN,HEAD_TERMS+TERM_ENDING(a0)
        bne     .done
.people:
        movea.l a0,a1
        bsr     count_people
        movea.l a1,a0
        cmp.w   #2,d0
        beq     goes_on_from
.done:  rts

take_over_puzzle:
        moveq   #ACTIVITY_PUZZLE,d0
        bsr     set_activity
        lea     scratch_history,a0
        bsr     replace_history
        bsr     choose_puzzles_set
        bra     mark_unsaved

take_over_for_hint:
        bsr     take_over_puzzle
        bra     note_puzzle_hint
