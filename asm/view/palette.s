; The colours. Blinking and the loser's grey need no painting.
;
; Offers: update_palette, palette

SIDE_PENS       equ     PEN_RED-PEN_BLUE

        VARS
palette:        ds.w    COLOUR_COUNT

        ROUTINES

update_palette:
        lea     base_palette,a0
        lea     palette(a5),a1
        rept    COLOUR_COUNT/2
        move.l  (a0)+,(a1)+
        endr
        cmp.w   #PAGE_BOARD,page(a5)
        bne     .done

        lea     palette+2*PEN_BLUE(a5),a1  ; the mover's pens
        move.w  #RGB_BRIGHT_BLUE,d1
        cmp.w   #BLUE,turn_side(a5)
        beq     .mover
        addq.l  #2*SIDE_PENS,a1
        move.w  #RGB_BRIGHT_RED,d1
.mover: cmp.w   #GRADE_BLOCKED,turn_grade(a5)
        bne     .blink
        move.w  #RGB_BEATEN,(a1)
        move.w  #RGB_DARK_BEATEN,2*(PEN_DARK_BLUE-PEN_BLUE)(a1)
        move.w  #RGB_LIGHT_BEATEN,2*(PEN_LIGHT_BLUE-PEN_BLUE)(a1)
        rts
.blink: TEST_MODE IS_A_TURN
        bne     .done
        cmp.w   #PHASE_CARRY,phase(a5)
        bne     .done
        tst.b   blink_on(a5)
        beq     .done
        move.w  d1,(a1)
.done:  rts

        ASSERT  (COLOUR_COUNT&1)=0
        ASSERT  (PEN_DARK_RED=PEN_DARK_BLUE+SIDE_PENS)&(PEN_LIGHT_RED=PEN_LIGHT_BLUE+SIDE_PENS)
