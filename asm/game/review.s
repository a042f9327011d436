; Stepping through the game or the solved puzzle in hand. A point that it has given stays.
;
; Offers: start_review, toggle_review, review_action, review_ply, review_next, review_previous,
;         previous_mistake, can_retry, ply_in_play, first_graph_ply, graph_number

GRAPH_PLIES     equ     SCREEN_WIDTH/8

        VARS
ply_before_review: ds.w 1
first_graph_ply: ds.w   1               ; the graph shows the moves that follow it
graph_number:   ds.w    1               ; changes whenever the graph's moves do

        ROUTINES

toggle_review:
        cmp.w   #MODE_REVIEW,mode(a5)
        beq     leave_review
        bsr     is_free_play
        beq     .start
        cmp.w   #MODE_SOLVED,mode(a5)
        bne     refuse                  ; it would give the answer away
        bsr     stay_at_puzzle
.start: bsr     ply_in_play
        ; falls through

; In:  d0.w = the ply that the game has reached
start_review:
        bsr     stop_counting
        addq.w  #1,graph_number(a5)
        move.w  d0,ply_before_review(a5)
        bra     review_ply

leave_review:
        move.w  ply_before_review(a5),d0
        bsr     seek_ply
        bra     start_turn

; Out: d0.w = the ply that the game has reached: not where a review is looking, nor after a
;      move that the coach has stopped
ply_in_play:
        move.w  history_ply(a5),d0
        cmp.w   #MODE_MISTAKE,mode(a5)
        bne     .review
        subq.w  #1,d0
.review:
        cmp.w   #MODE_REVIEW,mode(a5)
        bne     .done
        move.w  ply_before_review(a5),d0
.done:  rts

; In:  d0.w = action, up to ACTION_END_TURN
review_action:
        move.w  d0,d1
        JUMP_THROUGH review_routines

; Play on from here; or, after a person's mistake, from just before it.
play_from_review:
        bsr     is_free_play
        bne     leave_review
        bsr     can_retry
        bne     .here
        move.w  history_ply(a5),d0
        subq.w  #1,d0
        bsr     seek_ply
.here:  move.w  ply_before_review(a5),d0
        cmp.w   history_ply(a5),d0
        beq     start_turn              ; nothing has changed, so the scores must not
        tst.b   activity(a5)
        bne     play_on
        bsr     keep_point
        bra     play_on

; Out: Z set if the move on show is a mistake of a side that a person plays
; Changes only d0 and a0.
can_retry:
        tst.b   has_hint(a5)
        beq     .no
        bsr     winner
        bra     controller_of
.no:    moveq   #1,d0
        rts

review_previous:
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
        CASE    ACTION_LEFT,review_previous
        CASE    ACTION_RIGHT,review_next
        CASE    ACTION_TURN,do_nothing
        CASE    ACTION_TURN_BACK,do_nothing
        CASE    ACTION_NEXT,review_next
        CASE    ACTION_PREVIOUS,review_previous
        CASE    ACTION_SELECT,play_from_review
        CASE    ACTION_END_TURN,do_nothing
        END_ROWS ACTION_MENU
