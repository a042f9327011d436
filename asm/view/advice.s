; What the solved game says: the coach's panel and the review's strip.
; The routines named describe_ take a2 = the page's fields.
;
; Offers: describe_coach, describe_value, describe_outcome, describe_strip

ADVICE_VALUE    equ     FIELD_ADVICE+1*SHOW_SIZE
ADVICE_MOVES    equ     FIELD_ADVICE+4*SHOW_SIZE
NEAR_END        equ     3               ; plies within which the strip's bar is tall
STRIP_SHAPES    equ     5               ; in TEXT_STRIP_SHAPES, then the same for the current ply

        rsreset
OUTCOME_FIRST   rs.w    1               ; texts
OUTCOME_SECOND  rs.w    1
OUTCOME_MOVES   rs.w    1               ; what the best moves do

        VARS
counted_position: ds.w  1               ; plus 1; counting takes too long to do at each redraw
move_counts:    ds.w    2               ; those that keep the value, all
strip_text:     ds.b    STRIP_PLIES+1

        ROUTINES

describe_coach:
        HEADING COACH_HEADING,FIELD_ADVICE
        HEADING MOVES_HEADING,ADVICE_MOVES
        cmp.w   #MODE_HINT,mode(a5)
        bhi     do_nothing              ; on the computer's turn its values would only confuse
        bsr     describe_value
        cmp.w   #MODE_PERSON,mode(a5)
        bne     .done
        bsr     move_in_the_making
        bmi     .done
        HEADING THIS_MOVE,FIELD_PREVIEW
        bsr     grade_of
        moveq   #1,d1                   ; the move itself
        lea     FIELD_PREVIEW+SHOW_SIZE(a2),a1
        bra     describe_outcome
.done:  rts

; The position's value for the side to move, and how many moves keep it.
describe_value:
        HEADING MOVES_HEADING,ADVICE_MOVES
        bsr     current_grade
        beq     .done
        moveq   #0,d1
        lea     ADVICE_VALUE(a2),a1
        bsr     describe_outcome
        move.w  OUTCOME_MOVES(a0),ADVICE_MOVES+2*SHOW_SIZE(a2)
        bsr     count_moves
        move.w  #TEXT_SOME_MOVES,ADVICE_MOVES+SHOW_SIZE(a2)
        move.l  move_counts(a5),ADVICE_MOVES+SHOW_SIZE+SHOW_A(a2)
.done:  rts

; In:  d0.w = a position's grade, d1.w = plies before it, a1 = the first of two fields
; Out: a0 = the OUTCOME for the side that was to move those plies ago
describe_outcome:
        lea     even_outcome,a0
        cmp.w   #GRADE_DRAW,d0
        beq     .texts
        bsr     plies_to_end
        add.w   d1,d0
        lea     lost_outcome,a0
        lsr.w   #1,d0                   ; the player's own moves
        bcc     .distance
        lea     won_outcome,a0
        addq.w  #1,d0
.distance:
        move.w  d0,SHOW_A(a1)
        move.w  d0,SHOW_SIZE+SHOW_A(a1)
.texts: move.w  OUTCOME_FIRST(a0),SHOW_TEXT(a1)
        move.w  OUTCOME_SECOND(a0),SHOW_SIZE+SHOW_TEXT(a1)
        rts

; Bring move_counts up to date for the current position, which is not blocked.
count_moves:
        bsr     current_position
        addq.w  #1,d0
        cmp.w   counted_position(a5),d0
        beq     .done
        move.w  d0,counted_position(a5)
        bsr     current_grade
        bsr     best_move_grade
        moveq   #GRADE_DRAW+1,d1        ; any win keeps a win
        cmp.w   d1,d0
        bhs     .count
        move.w  d0,d1
.count: bsr     current_position
        bsr     find_moves
        move.w  d0,move_counts(a5)
        moveq   #MOVES_PER_PAIR,d0
        mulu    place_count(a5),d0
        move.w  d0,move_counts+2(a5)
.done:  rts

; A bar for each ply: up where blue wins, down where red does.
describe_strip:
        cmp.w   #MODE_REVIEW,mode(a5)
        bne     .done
        movem.l d2-d3/a3,-(sp)
        move.w  #TEXT_STRIP_SHAPES,d0
        bsr     text_string
        movea.l a0,a3
        lea     strip_text(a5),a1
        bsr     first_strip_ply
        move.w  d0,d2
        moveq   #STRIP_PLIES-1,d3
.ply:   move.w  d2,d0
        bsr     leader_at_ply
        addq.w  #1,d0
        beq     .shape                  ; drawn
        add.w   d0,d0
        cmp.w   #NEAR_END/2,d1
        bls     .shape
        cmp.w   #GRADE_BLOCKED-NEAR_END/2,d1
        bhs     .shape
        subq.w  #1,d0
.shape: cmp.w   history_ply(a5),d2
        bne     .put
        addq.w  #STRIP_SHAPES,d0
.put:   move.b  (a3,d0.w),(a1)+
        addq.w  #1,d2
        cmp.w   history_length(a5),d2
        dbhi    d3,.ply
        clr.b   (a1)
        move.w  #TEXT_ANY_STRING,FIELD_STRIP(a2)
        move.w  #strip_text-variables,FIELD_STRIP+SHOW_A(a2)
        move.w  history_ply(a5),FIELD_STRIP+SHOW_B(a2)  ; so that it is painted again
        movem.l (sp)+,d2-d3/a3
.done:  rts

        TABLES
won_outcome:    dc.w    TEXT_WON_1,TEXT_WON_2,TEXT_MOVES_WIN
even_outcome:   dc.w    TEXT_EVEN_1,TEXT_EVEN_2,TEXT_MOVES_ARE_SAFE
lost_outcome:   dc.w    TEXT_LOST_1,TEXT_LOST_2,TEXT_MOVES_HOLD_OUT
