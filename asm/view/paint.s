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

; In:  a0 = source, a1 = where in a plane, d0.w = rows, d1.w = bytes a row (even),
;      d2.w = how far the source steps back after each row
; Out: a0 and a1 = at the next row
copy_rows:
        move.l  a2,-(sp)
        lea     .row_done(pc),a2
        suba.w  d1,a2                   ; each two bytes of code below copy two bytes
        neg.w   d1
        add.w   #ROW_BYTES,d1
        subq.w  #1,d0
.row:   jmp     (a2)
        rept    ROW_BYTES/2
        move.w  (a0)+,(a1)+
        endr
.row_done:
        suba.w  d2,a0
        adda.w  d1,a1
        dbra    d0,.row
        movea.l (sp)+,a2
        rts

; Fill the screen.
; In:  a0 = a page's backdrop
paint_backdrop:
        movem.l d2-d3/a2-a3,-(sp)
        movea.l a0,a2
        lea     planes(a5),a3
        moveq   #ROW_BYTES,d2
        moveq   #PLANE_COUNT-1,d3
.plane: movea.l (a3)+,a1
.run:   moveq   #0,d0
        move.b  (a2)+,d0
        beq     .next
        moveq   #0,d1
        move.b  (a2)+,d1
        mulu    d2,d1
        lea     backdrop_lines,a0
        adda.w  d1,a0
        move.w  d2,d1
        bsr     copy_rows
        bra     .run
.next:  dbra    d3,.plane
        movem.l (sp)+,d2-d3/a2-a3
        rts

; Paint the logo over the title field.
paint_logo:
        movem.l d2-d3/a2,-(sp)
        lea     logo,a0
        lea     planes(a5),a2
        moveq   #0,d2
        moveq   #PLANE_COUNT-1,d3
.plane: movea.l (a2)+,a1
        lea     TITLE_Y*ROW_BYTES+TITLE_X/8(a1),a1
        moveq   #2*FIELD_HEIGHT,d0
        moveq   #TITLE_WIDTH/8,d1
        bsr     copy_rows
        dbra    d3,.plane
        movem.l (sp)+,d2-d3/a2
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

        ASSERT  PLANE_COUNT*SQUARE_SIDE*SQUARE_SIDE/8=2<<8
