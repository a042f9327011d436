; F3 and F4 change an unfinished game, as in 1994. The change waits for Continue, since the player
; may only be passing other values, or choosing them for a new game.
;
; Offers: apply_pending, change_warning

        ROUTINES

; Change the game on the board, if that is called for, and start its turn afresh.
apply_pending:
        TEST_ACTIVITY IS_GAME
        bne     do_nothing
        bsr     would_change
        bne     do_nothing
        bsr     has_result
        bne     .change
        bsr     ply_in_play
        cmp.w   history_length(a5),d0
        beq     do_nothing
        bsr     leave_board
        bsr     keep_before_cut         ; the ending was reached with the former players
        bsr     cut_history
        bsr     has_draw
        bne     .change
        moveq   #ENDING_OPEN,d0
        bsr     set_ending
.change:
        bsr     leave_board
        bsr     rate_change
        bsr     would_change_players
        bne     .level
        bsr     seat_chosen_players
.level: bsr     set_chosen_levels
        bsr     is_fresh
        bne     play_on
        bsr     rate_new_game
        bra     play_on

rate_change:
        bsr     is_fresh
        beq     do_nothing
        move.b  terms+TERM_RATING(a5),d1
        moveq   #RATING_CHANGED,d0
        cmp.b   #RATING_TWO_PLAYERS,d1
        beq     set_rating
        bsr     end_rating
        cmp.b   #RATING_RATED,d1
        bne     do_nothing
        move.w  #TEXT_CHANGE_UNRATED_NOTICE,d0
        bra     show_notice

; The rest are about the open history.

; Out: d0.w = the text that says what Continue would do to a game that is under way, or 0
change_warning:
        tst.w   history_length(a5)
        beq     .none
        bsr     would_coach_unrate
        beq     .warn
        bsr     would_change
        bne     .none
        bsr     has_result
        beq     .none
        bsr     is_fresh
        beq     .none
.warn:  move.w  #TEXT_CONTINUE_UNRATES_DETAIL,d0
        cmp.b   #RATING_RATED,terms+TERM_RATING(a5)
        beq     .done
        move.w  #TEXT_CONTINUE_CHANGES_DETAIL,d0
.done:  rts
.none:  moveq   #0,d0
        rts

; Out: Z set if the coach has just been switched on, and this is the player's own rated game
would_coach_unrate:
        btst    #PENDING_COACH,pending(a5)
        beq     .no
        TEST_ACTIVITY IS_LOOK
        beq     .no
        cmp.w   #COACH_SETTING_ON,coach_setting(a5)
        bne     .no
        cmp.b   #RATING_RATED,terms+TERM_RATING(a5)
        rts
.no:    moveq   #1,d0
        rts

; The opponent can be chosen freely until the person's first move, unless it has erred already.
; Out: Z set if it is still so
is_fresh:
        btst    #WAS_PLAYED,history_flags(a5)
        bne     .done
        bsr     current_grade
        cmp.w   #GRADE_DRAW,d0
        bne     .done
        cmp.b   #RATING_RATED,terms+TERM_RATING(a5)
        beq     .done
        cmp.b   #RATING_TWO_PLAYERS,terms+TERM_RATING(a5)
.done:  rts

; Out: Z set if what is pending differs from the game's terms
would_change:
        bsr     would_change_players
        beq     .done
        btst    #PENDING_LEVEL,pending(a5)
        beq     .answer
        bsr     computer_level
        bmi     .done
        move.w  d0,d1
        bsr     chosen_opponent
        cmp.w   d0,d1
.answer:
        INVERT_Z
.done:  rts

; Out: Z set if that is so of the number of people
would_change_players:
        btst    #PENDING_PLAYERS,pending(a5)
        beq     .answer
        bsr     has_unknown_player
        beq     .done
        bsr     count_people
        cmp.w   players_setting(a5),d0
.answer:
        INVERT_Z
.done:  rts

        ASSERT  (PLAYERS_SETTING_0=0)&(PLAYERS_SETTING_1=1)&(PLAYERS_SETTING_2=2)
