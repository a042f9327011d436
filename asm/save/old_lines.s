; The lines that only formats 1 and 2 have, and the terms that they imply. See docs/formats.md.
;
; Offers: forget_old_lines, scan_counts, scan_ending, scan_first_try, take_old_kept_terms,
;         take_old_terms, take_old_attempt, old_ending_names

        rsreset
OLD_ENDING_NONE rs.b    1               ; the game is never drawn
OLD_ENDING_OPEN rs.b    1               ; this and the rest are ENDING_ values plus one

COUNTS_DONE     equ     1+OPPONENT_COUNT

        ASSERT  (ENDING_OPEN=0)&(ENDING_REPETITION=1)&(ENDING_LIMIT=2)

        VARS
old_counts:     ds.w    1               ; 0 for no, 1+opponent, or COUNTS_DONE
old_ending:     ds.w    1
old_first_try:  ds.w    1               ; 0 or 1; NONE if the file does not say

        ROUTINES

forget_old_lines:
        clr.w   old_counts(a5)
        move.w  #OLD_ENDING_NONE,old_ending(a5)
        move.w  #NONE,old_first_try(a5)
        rts

; These three are LINE_SCAN routines.
scan_counts:
        pea     .set
        lea     counts_names,a1
        bra     scan_choice
.set:   move.w  d0,old_counts(a5)
        rts

scan_ending:
        pea     .set
        lea     old_ending_names,a1
        bra     scan_choice
.set:   move.w  d0,old_ending(a5)
        rts

scan_first_try:
        pea     .set
        lea     answer_names,a1
        bra     scan_choice
.set:   move.w  d0,old_first_try(a5)
        rts

; Give the open history, whose terms are all unknown, what an old ending tells.
; In:  d0.w = its index in old_ending_names; negative if there was none
take_old_ending:
        subq.w  #OLD_ENDING_OPEN,d0
        bpl     set_ending
        moveq   #DRAW_RULE_NEVER,d0
        moveq   #TERM_DRAW_RULE,d1
        bra     set_term

; A kept game could not count for the record any more, though a finished one may have.
; In:  as take_old_ending
take_old_kept_terms:
        bsr     take_old_ending
        bsr     has_result
        beq     do_nothing
        moveq   #RATING_OLD_SAVE,d0
        bra     set_rating

; For the current game. If it is unfinished, it was to go on by the file's settings. After
; an ending they may have been changed for the next game.
take_old_terms:
        move.w  old_ending(a5),d0
        bsr     take_old_ending
        moveq   #RATING_OLD_SAVE,d0
        bsr     set_rating
        bsr     is_over
        bne     .unfinished
        moveq   #RATING_COUNTED,d0
        cmp.w   #COUNTS_DONE,old_counts(a5)
        beq     set_rating
        rts
.unfinished:
        cmp.w   #OLD_ENDING_NONE,old_ending(a5)
        beq     .players
        bsr     choose_draw_rule
.players:
        bsr     was_rated
        beq     seat_rated_game
        cmp.w   #PLAYERS_SETTING_2,players_setting(a5)
        bne     .alone
        bsr     seat_people
        bra     rate_new_game
.alone: cmp.w   #PLAYERS_SETTING_1,players_setting(a5)
        bne     do_nothing
        cmp.w   #LEVEL_SETTING_PRACTICE,level_setting(a5)
        beq     do_nothing
        moveq   #BLUE,d0
        bra     seat_against_computer

; Until a person's first move, `counts` named a level whoever was playing.
; Out: Z set if the game was to count for the record
was_rated:
        tst.w   old_counts(a5)
        beq     .answer
        cmp.w   #COUNTS_DONE,old_counts(a5)
        beq     .answer
        btst    #WAS_PLAYED,history_flags(a5)
        bne     .answer
        cmp.w   #PLAYERS_SETTING_1,players_setting(a5)
        rts
.answer:
        INVERT_Z
        rts

; And until then, the level could still be chosen.
seat_rated_game:
        moveq   #BLUE,d0
        bsr     seat_against_computer
        bsr     rate_new_game
        btst    #WAS_PLAYED,history_flags(a5)
        bne     .counted_level
        cmp.w   #LEVEL_SETTING_PRACTICE,level_setting(a5)
        bne     do_nothing
.counted_level:
        move.w  old_counts(a5),d0
        subq.w  #1,d0
        moveq   #TERM_RED_LEVEL,d1
        bra     set_term

; For the open history's puzzle. If the file does not say, an untouched one has not been tried.
take_old_attempt:
        moveq   #ATTEMPT_RETRY,d0
        move.w  old_first_try(a5),d1
        beq     set_attempt
        bpl     begin_attempt
        move.w  history_length(a5),d1
        or.w    puzzle_hinted(a5),d1
        bne     set_attempt
        bra     begin_attempt

        TABLES
old_ending_names: dc.b  "none",0,"open",0,"repetition",0,"limit",0,0
counts_names:   dc.b    "no",0,"1",0,"2",0,"3",0,"4",0,"5",0,"auto",0,"done",0,0
