; The review's graph: a column for each move. A blue bar rises while blue is winning and a red one
; falls while red is, longer as the end nears. A question mark stands on the side that has erred.
;
; Offers: forget_graph, redraw_graph

BAR_ROWS        equ     8
GRAPH_ROWS      equ     2*BAR_ROWS+1    ; with the axis
BAR_PIXELS      equ     $7e

GOLD_PLANE      equ     0
BLUE_PLANE      equ     2
RED_PLANE       equ     3
        ASSERT  (PEN_GOLD=1<<GOLD_PLANE)&(PEN_BLUE=1<<BLUE_PLANE)&(PEN_RED=1<<RED_PLANE)

        VARS
lit_ply:        ds.w    1               ; as painted; NONE while there is no graph

        ROUTINES

; The screen has been cleared. A graph of other moves comes only on a new page.
forget_graph:
        move.w  #NONE,lit_ply(a5)
        rts

redraw_graph:
        move.w  history_ply(a5),d0
        cmp.w   lit_ply(a5),d0
        beq     do_nothing
        movem.l d2-d3,-(sp)
        move.w  #GRAPH_Y,d0
        moveq   #GRAPH_ROWS,d1
        bsr     announce_rows
        move.w  lit_ply(a5),d0
        bpl     .move_light
        move.w  first_graph_ply(a5),d2
        moveq   #GRAPH_PLIES-1,d3
.column:
        addq.w  #1,d2
        cmp.w   history_length(a5),d2
        bhi     .light
        bsr     paint_column
        dbra    d3,.column
        bra     .light
.move_light:
        bsr     invert_column
.light: move.w  history_ply(a5),d0
        move.w  d0,lit_ply(a5)
        bsr     invert_column
        movem.l (sp)+,d2-d3
        rts

; In:  d0.w = ply, which has no column if it is the first
invert_column:
        tst.w   d0
        beq     .done
        moveq   #4*GOLD_PLANE,d1
        bsr     column_top
        moveq   #GRAPH_ROWS-1,d0
.row:   not.b   (a1)
        lea     ROW_BYTES(a1),a1
        dbra    d0,.row
.done:  rts

; In:  d0.w = ply, d1.w = 4*plane
; Out: a1 = the top of its column there
; Changes no other register.
column_top:
        lea     planes(a5),a1
        movea.l (a1,d1.w),a1
        lea     GRAPH_Y*ROW_BYTES-1(a1),a1
        adda.w  d0,a1
        suba.w  first_graph_ply(a5),a1
        rts

; On the background.
; In:  d2.w = ply
paint_column:
        move.w  d2,d0
        moveq   #4*GOLD_PLANE,d1
        bsr     column_top
        move.b  #BAR_PIXELS,BAR_ROWS*ROW_BYTES(a1)
        bsr     mistake_at_ply
        beq     paint_bar
        move.w  d2,d0
        bsr     side_at_ply
        bne     .mark                   ; red is to move, so blue has erred
        lea     (BAR_ROWS+1)*ROW_BYTES(a1),a1
.mark:  lea     glyphs+GLYPH_HEIGHT*('?'-' '),a0
        rept    GLYPH_HEIGHT-1
        move.b  (a0)+,REPTN*ROW_BYTES(a1)
        endr
        ; falls through

paint_bar:
        move.w  d2,d0
        bsr     position_at_ply
        bsr     grade_of
        cmp.w   #GRADE_DRAW,d0
        beq     .done
        bsr     plies_to_end
        addq.w  #1,d0
        move.w  d0,-(sp)
        add.w   d2,d0
        movea.w #-ROW_BYTES,a0
        moveq   #4*BLUE_PLANE,d1
        bsr     side_at_ply             ; that of the winner
        beq     .bar
        movea.w #ROW_BYTES,a0
        moveq   #4*RED_PLANE,d1
.bar:   move.w  d2,d0
        bsr     column_top
        lea     BAR_ROWS*ROW_BYTES(a1),a1
        move.w  (sp)+,d1
        lsr.w   #1,d1
        moveq   #BAR_ROWS-1,d0
        sub.w   d1,d0
.row:   adda.w  a0,a1
        move.b  #BAR_PIXELS,(a1)
        dbra    d0,.row
.done:  rts
