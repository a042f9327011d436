; Stepping through the game in hand. A point that it has given stays.
;
; Offers: start_review, toggle_review, review_action, review_ply, review_next,
;         review_previous, jump_to_losing_move, ply_in_play, first_strip_ply, leader_at_ply

STRIP_PLIES     equ     STRIP_WIDTH/8

        VARS
ply_before_review: ds.w 1

        ROUTINES

toggle_review:
        tst.b   practising(a5)
        bne     refuse                  ; it would give puzzles away
        bsr     ply_in_play
        cmp.w   #MODE_REVIEW,mode(a5)
        bne     start_review
        bsr     seek_ply
        bra     start_turn

; In:  d0.w = the ply that the game has reached
start_review:
        bsr     stop_counting
        move.w  d0,ply_before_review(a5)
        bra     review_ply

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

; Out: d0.w = the ply at the strip's left end
; Changes no other register.
first_strip_ply:
        moveq   #0,d0
        move.w  history_ply(a5),d0
        divu    #STRIP_PLIES,d0
        mulu    #STRIP_PLIES,d0
        rts

; In:  d0.w = action, up to ACTION_END_TURN
review_action:
        cmp.w   #ACTION_LEFT,d0
        blo     jump_to_losing_move
        beq     review_previous
        cmp.w   #ACTION_RIGHT,d0
        beq     review_next
        cmp.w   #ACTION_NEXT,d0
        beq     review_next
        cmp.w   #ACTION_PREVIOUS,d0
        beq     review_previous
        cmp.w   #ACTION_SELECT,d0
        bne     do_nothing
        bsr     ply_in_play
        cmp.w   history_ply(a5),d0
        beq     start_turn              ; nothing has changed, so the scores must not
        bsr     keep_point
        bra     play_on

review_previous:
        moveq   #-1,d0
        bra     review_step
review_next:
        moveq   #1,d0
review_step:
        add.w   history_ply(a5),d0
        ; falls through

; In:  d0.w = ply; one that the game does not have is refused
review_ply:
        cmp.w   history_length(a5),d0
        bhi     refuse
        bsr     seek_ply
        moveq   #MODE_REVIEW,d0
        bra     enter_mode

; Go to just after the move from which one side was winning all the way to the end.
jump_to_losing_move:
        movem.l d2-d3,-(sp)
        move.w  history_length(a5),d2
        move.w  d2,d0
        bsr     leader_at_ply
        move.w  d0,d3
        bmi     .nobody
.earlier:
        subq.w  #1,d2
        bmi     .nobody
        move.w  d2,d0
        bsr     leader_at_ply
        cmp.w   d3,d0
        beq     .earlier
        moveq   #1,d0
        add.w   d2,d0
        bsr     review_ply
        move.w  #TEXT_LOSING_MOVE_NOTICE,d0
        bra     .done
.nobody:
        move.w  #TEXT_NO_LOSING_MOVE_NOTICE,d0
.done:  bsr     show_notice
        movem.l (sp)+,d2-d3
        rts

; In:  d0.w = ply
; Out: d0.w = the side that wins from there, or NONE; d1.w = the position's grade
; Changes only d0, d1 and a0.
leader_at_ply:
        move.w  d0,d1
        bsr     position_at_ply
        bsr     grade_of
        exg     d0,d1
        add.w   first_side(a5),d0
        cmp.w   #GRADE_DRAW,d1
        beq     .drawn
        blo     .side
        addq.w  #1,d0
.side:  and.w   #1,d0
        rts
.drawn: moveq   #NONE,d0
        rts
