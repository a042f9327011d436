; Choosing what is on the board: a new game or puzzle, one in hand, a kept game or a code's.
; A game that leaves the hand is kept, if a person has played in it. A "kind" is an activity.
;
; Offers: new_game, next_puzzle, open_puzzle_of_text, open_lesson, take_up_game, switch_to_kind,
;         resume_game, resume_puzzles, resume_game_in_hand, take_up_chosen_kind, take_up_kind,
;         open_kept_game, open_game_code, open_sent_game, leave_board, set_last_starter,
;         last_starter

        VARS
last_starter:   ds.w    1               ; 1+side; 0 before the first game

        ROUTINES

; In:  d0.w = the set
resume_puzzles:
        move.w  d0,d1
        moveq   #PUZZLES_SETTING,d0
        bsr     set_setting
        bsr     mark_unsaved
        moveq   #ACTIVITY_PUZZLE,d0
        bra     resume_kind

; Practice is no opponent, so go back to the level that the game counts against, or to the first.
resume_game_in_hand:
        cmp.w   #LEVEL_SETTING_PRACTICE,level_setting(a5)
        bne     .resume
        move.w  counted_opponent(a5),d0
        lea     counted_levels,a0
        moveq   #0,d1
        move.b  (a0,d0.w),d1
        moveq   #LEVEL_SETTING,d0
        bsr     set_setting
.resume:
        bsr     mark_unsaved
        moveq   #ACTIVITY_GAME,d0
        bra     resume_kind

; Return to the game or the puzzle in hand, whichever is chosen, or start one if there is none.
resume_game:
        bsr     chosen_activity
        ; falls through

; In:  d0.b = activity
resume_kind:
        cmp.b   activity(a5),d0
        beq     .same_kind
        bsr     switch_to_kind
        bsr     is_worth_resuming
        beq     start_chosen_kind
        bsr     stop_counting_if_coached
        bra     start_turn
.same_kind:
        bsr     follow_level
        bsr     stop_counting_if_coached
        bsr     is_worth_resuming
        beq     start_chosen_kind
        bsr     seat_players
        beq     .done
        tst.b   activity(a5)
        bne     .done
        cmp.w   #MODE_MISTAKE,mode(a5)
        blo     play_on                 ; the turn under way may now be another's
.done:  rts

; Out: Z set if there is nothing in hand, or only a puzzle of another set than the chosen one
is_worth_resuming:
        move.b  has_game(a5),d0
        beq     .done
        cmp.b   #ACTIVITY_PUZZLE,activity(a5)
        bne     .answer
        move.w  puzzles_setting(a5),d1
        cmp.w   puzzle_set(a5),d1
        seq     d0
.answer:
        tst.b   d0
.done:  rts

; Open the puzzle's book if the level is Practice, and otherwise the game's.
take_up_chosen_kind:
        bsr     activity_of_level
        ; falls through

; In:  d0.b = activity
take_up_kind:
        bsr     set_activity
        bra     seat_players

; Leave the history where play has come to, and not where a review or the coach has it.
; Changes only d0.
leave_board:
        tst.b   has_game(a5)
        beq     do_nothing
        bsr     ply_in_play
        bra     seek_ply

; Start a game, or a puzzle in practice.
new_game:
        bsr     leave_board
        bsr     take_up_chosen_kind
start_chosen_kind:
        tst.b   activity(a5)
        bne     next_puzzle
        bsr     keep_game
        bsr     set_up_pieces
        moveq   #0,d0
        bsr     set_history_flags
        moveq   #ENDING_OPEN,d0
        bsr     set_ending
        bsr     start_counting
        bsr     mark_unsaved
        bra     start_turn

; In:  a0 = string
; Out: Z set; or Z clear, with nothing changed, if it is not a puzzle's number
open_puzzle_of_text:
        move.l  #LAST_PUZZLE,d0
        bsr     scan_last_number
        bne     .done
        bsr     open_puzzle
        moveq   #0,d0
.done:  rts

; In:  d0.w = its number among all
open_puzzle:
        move.w  d0,-(sp)
        moveq   #ACTIVITY_PUZZLE,d0
        bsr     switch_to_kind
        move.w  (sp)+,d0
        bsr     start_numbered_puzzle
        bsr     mark_unsaved
        bra     start_turn

; Start a lesson from its beginning.
; In:  d0.w = its index
open_lesson:
        move.w  d0,-(sp)
        moveq   #ACTIVITY_LESSON,d0
        bsr     switch_to_kind
        move.w  (sp)+,d0
        bsr     set_lesson
        bsr     forget_hint
        moveq   #MODE_TALK,d0
        bra     enter_mode

next_puzzle:
        bsr     draw_puzzle
        bsr     mark_unsaved
        bra     start_turn

; Review a kept game. The game in hand takes its place among them.
; In:  d0.w = how many kept games are older
open_kept_game:
        move.w  d0,-(sp)
        bsr     take_up_game
        bsr     let_game_go
        bne     .exchange
        bsr     forget_history
.exchange:
        move.w  (sp)+,d0
        bsr     exchange_with_kept
        bra     review_opened_game

; As open_game_code, for a game from a link, which must not push out the player's own. It replaces
; the games that are its own beginnings. If it replaces none, it is not kept until a person moves in
; it. If it is on the board already, it just stays.
; In:  also a1 = room for a book
; Out: d0.b = not 0 if the game in hand has gone to the kept ones
open_sent_game:
        movem.l d2-d4/a2,-(sp)
        movea.l a0,a2
        move.l  a1,d2
        bsr     take_up_game
        bsr     straighten_history
        movea.l d2,a0
        bsr     open_new_book
        movea.l a2,a0
        bsr     load_code_at_once
        move.w  history_length(a5),d2
        move.w  kept_count(a5),d3
        bsr     drop_beginnings
        sub.w   kept_count(a5),d3       ; not 0 if a played game gives way
        lea     game_history,a0
        bsr     goes_on_from
        sne     d4
        bsr     open_game_history
        beq     .open
        tst.b   d4
        bne     .open
        cmp.w   history_ply(a5),d2
        beq     .stay
        moveq   #1<<WAS_PLAYED,d0
        and.b   history_flags(a5),d0
        or.w    d0,d3
        bsr     forget_history
.open:  bsr     is_worth_keeping
        sne     d4
        movea.l a2,a0
        bsr     open_game_code
        tst.w   d3
        bne     .done
        moveq   #WAS_PLAYED,d0
        moveq   #0,d1
        bsr     set_game_flag
.done:  move.b  d4,d0
        movem.l (sp)+,d2-d4/a2
        rts
.stay:  bsr     start_turn
        bra     .done

; Review the game of a code.
; In:  a0 = a code that check_code has passed
open_game_code:
        move.l  a0,-(sp)
        bsr     take_up_game
        bsr     keep_game
        movea.l (sp)+,a0
        bsr     load_code_at_once
        moveq   #ENDING_NONE,d0
        bsr     set_ending
        moveq   #1<<WAS_PLAYED,d0
        bsr     set_history_flags
        bsr     current_grade
        bne     review_opened_game
        bsr     settle_game             ; it was not won here
review_opened_game:
        moveq   #0,d0
        bsr     set_counted_opponent
        bsr     mark_unsaved
        move.w  history_ply(a5),d0
        bra     start_review

; Open the game's book, whatever the level.
take_up_game:
        moveq   #ACTIVITY_GAME,d0
        ; falls through

; Leave what is on the board, and take up another activity.
; In:  d0.b = activity
switch_to_kind:
        move.w  d0,-(sp)
        bsr     leave_board
        move.w  (sp)+,d0
        bra     take_up_kind

; Start the history at the first position. The first starter is drawn by lot; then they alternate.
set_up_pieces:
        move.w  last_starter(a5),d0
        subq.w  #1,d0
        bpl     .alternate
        moveq   #2,d0
        bsr     random_below
.alternate:
        eor.w   #BLUE^RED,d0
        move.w  d0,-(sp)
        addq.w  #1,d0
        move.w  d0,last_starter(a5)
        move.w  #START_POSITION,d0
        bsr     layout_of
        cmp.w   #BLUE,(sp)
        beq     .begin
        bsr     swap_players
.begin: bsr     position_of
        move.w  (sp)+,d1
        bra     start_history

; In:  d0.w = as last_starter
set_last_starter:
        move.w  d0,last_starter(a5)
        rts

        TABLES
counted_levels: dc.b    LEVEL_SETTING_1,LEVEL_SETTING_1,LEVEL_SETTING_2,LEVEL_SETTING_3
                dc.b    LEVEL_SETTING_4,LEVEL_SETTING_5,LEVEL_SETTING_AUTO,LEVEL_SETTING_1
        ASSERT  (*-counted_levels)=COUNTED_ALREADY+1
