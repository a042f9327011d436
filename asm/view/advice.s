; What the solved game says: the coach's panel and the review's strip.
; The routines named describe_ take a2 = the page's fields.
;
; Offers: describe_coach, describe_strip

ADVICE_VALUE    equ     FIELD_ADVICE+1*SHOW_SIZE
ADVICE_MOVES    equ     FIELD_ADVICE+2*SHOW_SIZE
ADVICE_KEEP     equ     FIELD_ADVICE+3*SHOW_SIZE
NEAR_END        equ     3               ; plies within which the strip's bar is tall
STRIP_SHAPES    equ     5               ; in TEXT_STRIP_SHAPES, then the same for the current ply

        VARS
counted_position: ds.w  1               ; plus 1; counting takes too long to do at each redraw
move_counts:    ds.w    2               ; those that keep the value, all
strip_text:     ds.b    STRIP_PLIES+1

        ROUTINES

describe_coach:
        tst.b   practising(a5)
        bne     .done
        cmp.w   #MODE_REVIEW,mode(a5)
        beq     .value
        cmp.w   #COACH_SETTING_ON,coach_setting(a5)
        bne     .done
        move.w  #TEXT_COACH_HEADING,FIELD_ADVICE(a2)
        cmp.w   #MODE_HINT,mode(a5)
        bhi     .done                   ; on the computer's turn its values would only confuse
.value: bsr     current_grade
        beq     .done
        moveq   #0,d1
        lea     value_texts,a0
        lea     ADVICE_VALUE(a2),a1
        bsr     describe_value
        bsr     count_moves
        move.w  #TEXT_KEEPING_MOVES,ADVICE_MOVES(a2)
        move.l  move_counts(a5),ADVICE_MOVES+SHOW_A(a2)
        move.w  #TEXT_KEEP_IT,ADVICE_KEEP(a2)

        cmp.w   #MODE_PERSON,mode(a5)
        bne     .done
        bsr     move_in_the_making
        bmi     .done
        move.w  #TEXT_THIS_MOVE,FIELD_PREVIEW(a2)
        bsr     grade_of
        moveq   #1,d1                   ; the move itself
        lea     preview_texts,a0
        lea     FIELD_PREVIEW+SHOW_SIZE(a2),a1
        bra     describe_value
.done:  rts

; In:  d0.w = grade, d1.w = plies to add, a1 = field,
;      a0 = the texts for a grade below, at and above GRADE_DRAW
describe_value:
        cmp.w   #GRADE_DRAW,d0
        beq     .drawn
        blo     .distance
        addq.l  #2*2,a0
.distance:
        move.w  (a0),SHOW_TEXT(a1)
        bsr     plies_to_end
        add.w   d1,d0
        addq.w  #1,d0
        lsr.w   #1,d0                   ; the player's own moves
        move.w  d0,SHOW_A(a1)
        rts
.drawn: move.w  2(a0),SHOW_TEXT(a1)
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
        bsr     current_position
        moveq   #0,d1
        bsr     find_moves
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
value_texts:    dc.w    TEXT_WON_VALUE,TEXT_DRAWN_VALUE,TEXT_LOST_VALUE
preview_texts:  dc.w    TEXT_LOSES_PREVIEW,TEXT_DRAWS_PREVIEW,TEXT_WINS_PREVIEW
