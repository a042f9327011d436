; What a square shows, in words for a screen reader.
;
; Offers: words_for_square

        ROUTINES

; In:  d0.w = square
; Out: Latin-1 strings for the last redraw, of which the last two may be empty: a0 = its piece,
;      d0.l = the hint or the last move there, d1.l = its dot or sign, or that it is chosen
words_for_square:
        move.l  a2,-(sp)
        lsl.w   #3,d0
        lea     shown_squares(a5),a2
        adda.w  d0,a2
        move.b  SQUARE_TOP(a2),d0
        cmp.b   #STENCIL_DRAWN,d0
        beq     .choice
        move.b  SQUARE_MARK(a2),d0
.choice:
        tst.w   example_steps(a5)
        beq     .words
        moveq   #0,d0                   ; the player has chosen nothing
.words: bsr     words_for_stencil
        move.l  a0,d1
        move.b  SQUARE_TRACE(a2),d0
        bsr     words_for_stencil
        movea.l a0,a1
        lea     tile_words,a0
        move.w  SQUARE_TILE(a2),d0
.tile:  addq.l  #4,a0
        cmp.w   (a0),d0
        bhs     .tile
        move.w  -2(a0),d0
        bsr     text_string
        move.l  a1,d0
        movea.l (sp)+,a2
        rts

; In:  d0.b = stencil, or 0
; Out: a0 = string
; Changes only d0 and a0.
words_for_stencil:
        cmp.b   #STENCIL_OUTLINE,d0
        blo     .find
        moveq   #STENCIL_OUTLINE,d0     ; any part of it
.find:  lea     stencil_words-4,a0
.row:   addq.l  #4,a0
        tst.w   (a0)
        beq     .found
        cmp.b   1(a0),d0
        bne     .row
.found: move.w  2(a0),d0
        bra     text_string

        TABLES
tile_words:                             ; each from its tile up to the next row's
        dc.w    TILE_EMPTY,TEXT_EMPTY_WORDS
        dc.w    TILE_DISC,TEXT_DISC_WORDS
        dc.w    TILE_LIFTED_DISC,TEXT_LIFTED_WORDS
        dc.w    TILE_BLUE,TEXT_BLUE_WORDS
        dc.w    TILE_RED,TEXT_RED_WORDS
        dc.w    $ffff
stencil_words:
        dc.w    STENCIL_LEFT,TEXT_LEFT_WORDS
        dc.w    STENCIL_OUTLINE,TEXT_OUTLINE_WORDS
        dc.w    STENCIL_RING,TEXT_RING_WORDS
        dc.w    STENCIL_DRAWN,TEXT_DRAWN_WORDS
        dc.w    STENCIL_FITS,TEXT_FITS_WORDS
        dc.w    STENCIL_LOSES,TEXT_LOSES_WORDS
        dc.w    STENCIL_HOLDS,TEXT_HOLDS_WORDS
        dc.w    STENCIL_WINS,TEXT_WINS_WORDS
        dc.w    0,TEXT_BLANK
