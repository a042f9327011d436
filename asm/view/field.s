; Painting a field: a line of text on its paper.
;
; Offers: paint_field

TEXT_LOGO       equ     -1              ; shown by the title field in place of a text
ALL_PLANES      equ     (1<<PLANE_COUNT)-1
SAME_PAPER      equ     PLANE_COUNT     ; a bit beside those of the planes
STRIPE_BYTES    equ     2*FIELD_HEIGHT

        VARS
; One bit a pixel, in upright stripes one word wide: movep then writes four rows of a glyph at once.
line_pixels:    ds.b    STRIPE_BYTES*ROW_BYTES/2

        ROUTINES

; In:  a2 = what it is to show, a3 = what it shows now, a4 = where it is
paint_field:
        cmp.w   #TEXT_LOGO,SHOW_TEXT(a2)
        bne     .text
        bsr     .announce
        bra     paint_logo
.text:  movem.l d2-d7,-(sp)
        moveq   #0,d4
        move.b  PLACE_COLUMNS(a4),d4
        bsr     render_line
        moveq   #ALL_PLANES,d6
        cmp.w   #TEXT_LOGO,SHOW_TEXT(a3)
        beq     .paint
        move.b  SHOW_INK(a2),d6         ; only planes where these four pens differ can change
        move.b  SHOW_INK(a3),d0
        move.b  SHOW_PAPER(a3),d1
        move.b  SHOW_PAPER(a2),d2
        eor.b   d2,d6
        eor.b   d2,d0
        or.b    d0,d6
        eor.b   d2,d1
        beq     .same_paper
        or.b    d1,d6
        bra     .paint
.same_paper:
        bset    #SAME_PAPER,d6
.paint: bsr     .announce
        bsr     paint_line
        movem.l (sp)+,d2-d7
        rts

.announce:
        moveq   #0,d0
        move.b  PLACE_TOP(a4),d0
        moveq   #FIELD_HEIGHT,d1
        btst    #FLAG_TALL,PLACE_FLAGS(a4)
        beq     announce_rows
        add.w   d1,d1
        bra     announce_rows

; Draw the field's text into line_pixels.
; In:  a2 = what it shows, a4 = where it is, d4.w = its columns
; Changes d2, d3 and d5 too.
render_line:
        lea     line_pixels(a5),a0
        moveq   #0,d1
        move.w  d4,d0
        lsr.w   #1,d0
        subq.w  #1,d0
.clear: rept    STRIPE_BYTES/4
        move.l  d1,(a0)+
        endr
        dbra    d0,.clear

        movea.l a2,a0
        move.w  d4,d0
        bsr     format_line
        move.w  d0,d2
        moveq   #0,d0                   ; the first column
        btst    #FLAG_CENTRED,PLACE_FLAGS(a4)
        beq     .place
        move.w  d4,d0
        sub.w   d2,d0
        lsr.w   #1,d0
.place: lea     line_pixels+2(a5),a1    ; glyphs start on the second row
        moveq   #1,d3                   ; the step to the next column, and d5 the one after
        moveq   #STRIPE_BYTES-1,d5
        lsr.w   #1,d0
        bcc     .stripe
        addq.l  #1,a1
        exg     d3,d5
.stripe:
        mulu    #STRIPE_BYTES,d0
        adda.w  d0,a1

        move.l  a2,-(sp)
        lea     line_text(a5),a0
        lea     glyphs-8*' ',a2
        bra     .next
.glyph: moveq   #0,d0
        move.b  (a0)+,d0
        lsl.w   #3,d0
        move.l  (a2,d0.w),d1
        movep.l d1,0(a1)
        move.l  4(a2,d0.w),d1
        movep.l d1,GLYPH_HEIGHT(a1)
        adda.w  d3,a1
        exg     d3,d5
.next:  dbra    d2,.glyph
        movea.l (sp)+,a2
        rts

; Copy line_pixels to the screen in the field's colours.
; In:  a2 = what it shows, a4 = where it is, d4.w = its columns, d6.b = the planes to paint,
;      and SAME_PAPER
; Changes d2 to d5 and d7 too.
paint_line:
        lsr.w   #1,d4
        subq.w  #1,d4                   ; d4 = stripes, less one
        moveq   #0,d5
        move.b  PLACE_TOP(a4),d5
        mulu    #ROW_BYTES,d5
        moveq   #0,d7                   ; all ones while line_pixels is inverted
        moveq   #0,d0
        move.b  PLACE_COLUMN(a4),d0
        add.w   d0,d5                   ; d5 = offset in a plane
        moveq   #PLANE_COUNT-1,d3
.plane: btst    d3,d6
        beq     .next
        btst    d3,SHOW_PAPER(a2)
        sne     d1
        btst    d3,SHOW_INK(a2)
        sne     d0
        cmp.b   d0,d1
        bne     .letters
        moveq   #STRIPE_BYTES,d2        ; the same stripe again and again
        lea     clear_stripe,a0
        and.w   d2,d0
        adda.w  d0,a0
        bra     .copy
.letters:
        cmp.b   d1,d7
        beq     .ready
        move.b  d1,d7
        lea     line_pixels(a5),a0
        move.w  d4,d0
.invert:
        rept    STRIPE_BYTES/4
        not.l   (a0)+
        endr
        dbra    d0,.invert
.ready: lea     line_pixels(a5),a0
        moveq   #0,d2
.copy:  move.w  d3,d0
        lsl.w   #2,d0
        lea     planes(a5),a1
        movea.l (a1,d0.w),a1
        adda.w  d5,a1
        move.w  d4,d0
        bsr     copy_stripes
.next:  dbra    d3,.plane
        rts

; In:  a0 = stripes, a1 = where in a plane, a4 = the field's place, d0.w = how many, less one,
;      d2.w = how far the source steps back after each, d6 = as paint_line takes it
; Changes d2 too.
copy_stripes:
        btst    #FLAG_TALL,PLACE_FLAGS(a4)
        bne     .tall
        btst    #SAME_PAPER,d6
        beq     .plain
        addq.l  #2,a0                   ; the rows above and below the glyphs are right already
        subq.w  #STRIPE_BYTES-2*GLYPH_HEIGHT,d2
.glyphs:
        rept    GLYPH_HEIGHT
        move.w  (a0)+,(1+REPTN)*ROW_BYTES(a1)
        endr
        suba.w  d2,a0
        addq.l  #2,a1
        dbra    d0,.glyphs
        rts
.plain: rept    FIELD_HEIGHT
        move.w  (a0)+,REPTN*ROW_BYTES(a1)
        endr
        suba.w  d2,a0
        addq.l  #2,a1
        dbra    d0,.plain
        rts
.tall:  rept    FIELD_HEIGHT
        move.w  (a0),2*REPTN*ROW_BYTES(a1)
        move.w  (a0)+,(2*REPTN+1)*ROW_BYTES(a1)
        endr
        suba.w  d2,a0
        addq.l  #2,a1
        dbra    d0,.tall
        rts

        TABLES
clear_stripe:   dcb.b   STRIPE_BYTES,0
                dcb.b   STRIPE_BYTES,$ff        ; a solid one follows

        ASSERT  GLYPH_HEIGHT=8                  ; two moveps
