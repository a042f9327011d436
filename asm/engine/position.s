; Positions and layouts.
;
; A position is a word, 8*form+symmetry. The form is the position turned so that the mover's L
; stands upright: FORMS_PER_PAIR*pair plus the index of its discs. Tables are indexed by form.
; A layout is a long that says where the pieces are; its discs are in ascending order.
;
; Offers: layout_of, layout_of_form, position_of, swap_players, stand_upright, squares_of_placement

        rsreset
LAYOUT_MOVER    rs.b    1               ; placements
LAYOUT_OTHER    rs.b    1
LAYOUT_DISC_1   rs.b    1               ; squares
LAYOUT_DISC_2   rs.b    1
LAYOUT_SIZE     rs.b    0

SYMMETRY_MASK   equ     7
SYMMETRY_BITS   equ     3
BOARD_SIDE      equ     4
SQUARE_COUNT    equ     BOARD_SIDE*BOARD_SIDE
L_SQUARES       equ     4

        ROUTINES

; In:  d0.w = position
; Out: d0.l = its layout
layout_of:
        move.w  d0,-(sp)
        bsr     layout_of_form
        moveq   #SYMMETRY_MASK,d1
        and.w   (sp)+,d1
        bra     transform_layout

; In:  d0.w = position
; Out: d0.l = its layout before its symmetry is applied
layout_of_form:
        moveq   #0,d1
        move.w  d0,d1
        lsr.w   #SYMMETRY_BITS,d1
        divu    #FORMS_PER_PAIR,d1
        lsl.w   #PAIR_SHIFT,d1
        lea     pairs,a0
        adda.w  d1,a0
        swap    d1                      ; which of the pair's forms
        add.w   d1,d1
        lea     disc_slots,a1
        adda.w  d1,a1
        move.w  PAIR_PLACEMENTS(a0),d0
        swap    d0
        move.b  (a1)+,d1
        move.b  PAIR_FREE_SQUARES(a0,d1.w),d0
        lsl.w   #8,d0
        move.b  (a1),d1
        move.b  PAIR_FREE_SQUARES(a0,d1.w),d0
        rts

; Turn or reflect a layout.
; In:  d0.l = layout, discs in either order; d1.w = symmetry
; Out: d0.l = layout
transform_layout:
        lsl.w   #IMAGES_SHIFT,d1
        lea     symmetry_images,a0
        adda.w  d1,a0
        move.l  d0,-(sp)
        movea.l sp,a1
        moveq   #0,d1
        move.b  (a1),d1
        move.b  IMAGES_OF_PLACEMENTS(a0,d1.w),(a1)+
        move.b  (a1),d1
        move.b  IMAGES_OF_PLACEMENTS(a0,d1.w),(a1)+
        move.b  (a1),d1
        move.b  IMAGES_OF_SQUARES(a0,d1.w),(a1)+
        move.b  (a1),d1
        move.b  IMAGES_OF_SQUARES(a0,d1.w),(a1)
        move.l  (sp)+,d0
        move.w  d0,d1                   ; put the discs in order
        rol.w   #8,d1
        cmp.w   d0,d1
        bhi     .sorted
        move.w  d1,d0
.sorted:
        rts

; Turn a layout so that the mover's L stands upright.
; In:  d0.l = layout
; Out: d0.l = upright layout, d1.w = the symmetry that turns it back
stand_upright:
        move.l  d0,-(sp)
        moveq   #SYMMETRY_MASK,d1
        and.b   LAYOUT_MOVER(sp),d1
        move.w  d1,(sp)
        lea     inverse_symmetries,a0
        move.b  (a0,d1.w),d1
        bsr     transform_layout
        move.w  (sp),d1
        addq.l  #LAYOUT_SIZE,sp
        rts

; In:  d0.l = layout whose pieces do not overlap, discs in either order
; Out: d0.w = position
position_of:
        move.l  d2,-(sp)
        bsr     stand_upright
        move.w  d1,d2
        move.l  d0,-(sp)
        moveq   #0,d0
        moveq   #0,d1
        move.b  LAYOUT_MOVER(sp),d0
        mulu    #PLACEMENT_COUNT/8,d0   ; upright placements are 8 apart
        move.b  LAYOUT_OTHER(sp),d1
        add.w   d1,d0
        lea     pair_numbers,a0
        move.b  (a0,d0.w),d1
        move.w  d1,d0
        mulu    #8*FORMS_PER_PAIR,d0
        add.w   d0,d2

        lsl.w   #PAIR_SHIFT,d1
        lea     pairs+PAIR_SLOTS,a0
        adda.w  d1,a0
        moveq   #0,d0
        moveq   #0,d1
        move.b  LAYOUT_DISC_1(sp),d1
        move.b  (a0,d1.w),d0
        lsl.w   #3,d0
        move.b  LAYOUT_DISC_2(sp),d1
        add.b   (a0,d1.w),d0
        lea     disc_steps,a0
        move.b  (a0,d0.w),d0
        add.w   d2,d0
        addq.l  #LAYOUT_SIZE,sp
        move.l  (sp)+,d2
        rts

; Give the turn to the other player.
; In:  d0.l = layout
; Out: d0.l = layout
; Changes no other register.
swap_players:
        swap    d0
        rol.w   #8,d0
        swap    d0
        rts

; In:  d0.b = placement
; Out: d0.w = its squares, one bit each
; Changes only d0 and a0.
squares_of_placement:
        ext.w   d0
        add.w   d0,d0
        lea     placement_squares,a0
        move.w  (a0,d0.w),d0
        rts
