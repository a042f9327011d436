; Putting pixels into the four bitplanes. Everything is painted opaquely, in one pass: nothing
; is ever erased first, so nothing flickers.
;
; Offers: set_canvas, announce_rows, planes, paint_backdrop, paint_logo, paint_square

STENCIL_SHIFT   equ     7               ; log2 of a stencil's bytes

; What a square of the board shows.
        rsreset
SQUARE_TILE     rs.b    1
SQUARE_STENCIL  rs.b    1               ; painted over the tile; 0 for none
SQUARE_PEN      rs.w    1               ; the stencil's
SQUARE_SIZE     rs.b    0

        VARS
planes:         ds.l    PLANE_COUNT
row_listener:   ds.l    1

        ROUTINES

; In:  a0 = the planes' addresses, a1 = a routine for announce_rows to call, or 0
set_canvas:
        move.l  a1,row_listener(a5)
        lea     planes(a5),a1
        rept    PLANE_COUNT
        move.l  (a0)+,(a1)+
        endr
        rts

; Tell the listener which rows are about to be painted.
; In:  d0.w = top, d1.w = how many
announce_rows:
        tst.l   row_listener(a5)
        beq     .done
        movea.l row_listener(a5),a0
        jmp     (a0)
.done:  rts

; Fill the screen.
; In:  a0 = a page's backdrop
paint_backdrop:
        movem.l d3/a2-a3,-(sp)
        movea.l a0,a2
        lea     planes(a5),a3
        moveq   #PLANE_COUNT-1,d3
.plane: movea.l (a3)+,a1
.run:   moveq   #0,d0
        move.b  (a2)+,d0
        beq     .next
        subq.w  #1,d0
        moveq   #0,d1
        move.b  (a2)+,d1
        mulu    #ROW_BYTES,d1
        lea     backdrop_lines,a0
        adda.w  d1,a0
.row:   rept    ROW_BYTES/4
        move.l  (a0)+,(a1)+
        endr
        lea     -ROW_BYTES(a0),a0
        dbra    d0,.row
        bra     .run
.next:  dbra    d3,.plane
        movem.l (sp)+,d3/a2-a3
        rts

; Paint the logo over the title field.
paint_logo:
        move.l  a2,-(sp)
        lea     logo,a0
        lea     planes(a5),a2
        moveq   #PLANE_COUNT-1,d1
.plane: movea.l (a2)+,a1
        lea     TITLE_Y*ROW_BYTES+TITLE_X/8(a1),a1
        moveq   #2*FIELD_HEIGHT-1,d0
.row:   rept    TITLE_WIDTH/32
        move.l  (a0)+,(a1)+
        endr
        lea     ROW_BYTES-TITLE_WIDTH/8(a1),a1
        dbra    d0,.row
        dbra    d1,.plane
        movea.l (sp)+,a2
        rts

; In:  d0.w = square, a0 = what it shows
; Changes a2 and d2 to d4 too.
paint_square:
        add.w   d0,d0
        lea     square_offsets,a1
        move.w  (a1,d0.w),d2
        move.w  SQUARE_PEN(a0),d4
        move.w  SQUARE_TILE(a0),d0      ; and the stencil, in the low byte
        moveq   #0,d1
        move.b  d0,d1
        clr.b   d0
        add.w   d0,d0                   ; a tile has 2<<8 bytes
        lea     tiles,a0
        adda.w  d0,a0
        lea     planes(a5),a2
        moveq   #PLANE_COUNT-1,d3
        lsl.w   #STENCIL_SHIFT,d1
        bne     paint_stencilled
.plane: movea.l (a2)+,a1
        adda.w  d2,a1
        rept    SQUARE_SIDE
        move.l  (a0)+,REPTN*ROW_BYTES(a1)
        endr
        dbra    d3,.plane
        rts

; The rest of paint_square, with d1.w = the stencil's offset.
paint_stencilled:
        move.l  a3,-(sp)
.plane: movea.l (a2)+,a1
        adda.w  d2,a1
        lea     stencils-(1<<STENCIL_SHIFT),a3
        adda.w  d1,a3
        lsr.w   #1,d4
        bcc     .clear
        rept    SQUARE_SIDE
        move.l  (a3)+,d0
        or.l    (a0)+,d0
        move.l  d0,REPTN*ROW_BYTES(a1)
        endr
        bra     .next
.clear: rept    SQUARE_SIDE
        move.l  (a3)+,d0
        not.l   d0
        and.l   (a0)+,d0
        move.l  d0,REPTN*ROW_BYTES(a1)
        endr
.next:  dbra    d3,.plane
        movea.l (sp)+,a3
        rts

        TABLES
square_offsets:                         ; in a plane
        rept    SQUARE_COUNT
        dc.w    (BOARD_Y+REPTN/4*SQUARE_SIDE)*ROW_BYTES+(BOARD_X+(REPTN&3)*SQUARE_SIDE)/8
        endr

        ASSERT  (TITLE_WIDTH&31)=0
        ASSERT  PLANE_COUNT*SQUARE_SIDE*SQUARE_SIDE/8=2<<8
