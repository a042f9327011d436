; Stepping through a game or a solved puzzle. A point that it has given stays.
;
; Offers: open_in_review, toggle_review, review_action, review_ply, review_next, review_back,
;         previous_mistake, can_retry, first_graph_ply, graph_number, is_first_look

GRAPH_PLIES     equ     SCREEN_WIDTH/8

        VARS
first_graph_ply: ds.w   1               ; the graph shows the moves that follow it
graph_number:   ds.w    1               ; changes whenever the graph's moves do
is_first_look:  ds.b    1               ; the game was opened in this review

        ROUTINES

toggle_review:
        cmp.w   #MODE_REVIEW,mode(a5)
        beq     leave_review
        TEST_ACTIVITY IS_FREE_PLAY
        beq     .ask
        cmp.w   #MODE_SOLVED,mode(a5)
        bne     refuse                  ; it would give the answer away
        bsr     stay_at_puzzle
.ask:   bsr     is_rating_at_stake
        bne     .start
        moveq   #RATING_REVIEW,d0
        move.w  #TEXT_REVIEW_UNRATES_NOTICE,d1
        movea.w #TEXT_REVIEW_AGAIN_DETAIL,a0
        bsr     ask_first
        beq     do_nothing
.start: moveq   #RATING_REVIEW,d0
        bsr     note_help
        sf      is_first_look(a5)
        bra     start_review

; For a game that has just come to the board.
open_in_review:
        st      is_first_look(a5)
        ; falls through

start_review:
        addq.w  #1,graph_number(a5)
        bsr     ply_in_play
        bsr     remember_ply
        bra     review_ply

leave_review:
        move.w  ply_before_review(a5),d0
        bsr     seek_ply
        bra     start_turn

; In:  d0.w = action, up to ACTION_END_TURN
review_action:
        move.w  d0,d1
        JUMP_THROUGH review_routines

; Play on from here; or, after a person's mistake, from just before it.
play_from_review:
        TEST_ACTIVITY IS_FREE_PLAY
        bne     leave_review
        bsr     can_retry
        bne     .here
        move.w  history_ply(a5),d0
        subq.w  #1,d0
        bsr     seek_ply
        bsr     .here
        cmp.w   #MODE_PERSON,mode(a5)
        beq     recall_hint             ; the better move
        rts
.here:  TEST_ACTIVITY IS_LOOK
        beq     .look
        move.w  ply_before_review(a5),d0
        cmp.w   history_ply(a5),d0
        beq     start_turn              ; nothing has changed, so the scores must not
        TEST_ACTIVITY IS_SAVED
        bne     play_on
        bsr     keep_point
        bra     play_on
.look:  bsr     is_over
        beq     .ended
        moveq   #BLUE,d0
        bsr     settle_unknown_terms
        bra     start_turn
.ended: bsr     ends_own_game           ; there is no move left to take it over with
        bne     start_turn
        bsr     take_over_game
        bra     start_turn

; Out: Z set if the move on show is a mistake of a side that is moved by hand
; Changes only d0, d1 and a0.
can_retry:
        tst.b   has_hint(a5)
        beq     .no
        bsr     winner
        moveq   #MOVES_BY_HAND,d1
        bra     controller_has
.no:    moveq   #1,d0
        rts

review_back:
        moveq   #-1,d0
        bra     review_step
review_next:
        moveq   #1,d0
review_step:
        add.w   history_ply(a5),d0
        ; falls through

; Show the move that leads to a ply, and if that is a mistake, a better one.
; In:  d0.w = ply; one that the game does not have is refused
review_ply:
        cmp.w   history_length(a5),d0
        bhi     refuse
        bsr     seek_ply
        bsr     turn_graph
        bsr     forget_hint
        moveq   #MODE_REVIEW,d0
        bsr     enter_mode
        move.w  history_ply(a5),d0
        beq     do_nothing
        bsr     mistake_at_ply
        beq     do_nothing
        bsr     previous_grade
        bsr     best_move_grade
        move.w  d0,d1
        move.w  previous_position(a5),d0
        bsr     find_moves
        moveq   #0,d0                   ; the same one each time
        bsr     nth_found_move
        move.w  previous_position(a5),d1
        bra     set_hint

; Have the graph show the move that leads to the current ply.
turn_graph:
        moveq   #0,d0
        move.w  history_ply(a5),d0
        beq     .first
        subq.w  #1,d0
        divu    #GRAPH_PLIES,d0
        mulu    #GRAPH_PLIES,d0
.first: cmp.w   first_graph_ply(a5),d0
        beq     .done
        move.w  d0,first_graph_ply(a5)
        addq.w  #1,graph_number(a5)
.done:  rts

; These two go round at the end.
previous_mistake:
        moveq   #-1,d0
        bra     step_to_mistake
next_mistake:
        moveq   #1,d0
step_to_mistake:
        movem.l d2-d4,-(sp)
        move.w  d0,d3
        move.w  history_ply(a5),d2
        move.w  history_length(a5),d4
        bra     .more
.ply:   add.w   d3,d2
        bgt     .not_before
        move.w  history_length(a5),d2
.not_before:
        cmp.w   history_length(a5),d2
        bls     .inside
        moveq   #1,d2
.inside:
        move.w  d2,d0
        bsr     mistake_at_ply
        bne     .found
.more:  dbra    d4,.ply
        move.w  #TEXT_NO_MISTAKE_NOTICE,d0
        bsr     show_notice
        bra     .done
.found: move.w  d2,d0
        bsr     review_ply
.done:  movem.l (sp)+,d2-d4
        rts

        TABLES
review_routines:
        ROWS    0
        CASE    ACTION_UP,previous_mistake
        CASE    ACTION_DOWN,next_mistake
        CASE    ACTION_LEFT,review_back
        CASE    ACTION_RIGHT,review_next
        CASE    ACTION_ROTATE,do_nothing
        CASE    ACTION_ROTATE_BACK,do_nothing
        CASE    ACTION_NEXT,review_next
        CASE    ACTION_PREVIOUS,review_back
        CASE    ACTION_SELECT,play_from_review
        CASE    ACTION_END_TURN,do_nothing
        END_ROWS ACTION_MENU
