; How a style picks among the moves that a level rates equal.
;
; Offers: pick_found_move

        ROUTINES

; Pick uniformly among the found moves that come within the style's slack of its favourite.
; In:  d0.w = how many find_moves found, at least 1; d1.w = style
; Out: d0.w = move
pick_found_move:
        cmp.w   #STYLE_PLAIN,d1
        bne     .styled
        bsr     random_below
        bra     nth_found_move

.styled:
        movem.l d2-d4/a2-a3,-(sp)
        lea     -4*MOST_MOVES(sp),sp
        movea.l sp,a2                   ; the moves
        lea     2*MOST_MOVES(sp),a3     ; and their ratings
        subq.w  #1,d0
        move.w  d0,d2
        move.w  d1,d3
        movea.l a2,a1
        bsr     list_found_moves
        bsr     rate_moves

        add.w   d3,d3
        lea     style_slack,a0
        sub.w   (a0,d3.w),d4            ; the lowest rating that will do
        movea.l a2,a0
        movea.l a2,a1
.sift:  move.w  (a0)+,d0
        cmp.w   (a3)+,d4
        bgt     .next
        move.w  d0,(a1)+
.next:  dbra    d2,.sift
        move.w  a1,d0
        sub.w   a2,d0
        lsr.w   #1,d0
        bsr     random_below
        add.w   d0,d0
        move.w  (a2,d0.w),d0
        lea     4*MOST_MOVES(sp),sp
        movem.l (sp)+,d2-d4/a2-a3
        rts

; In:  a2 = moves, d2.w = how many less one, d3.w = style, a3 = room for their ratings
; Out: d4.w = the highest rating
rate_moves:
        movem.l a2-a3,-(sp)
        move.w  #$8000,d4
        move.w  d2,d1
        lea     trap_ratings,a0
        lea     field_scores,a1
.move:  move.w  (a2)+,d0
        lsr.w   #SYMMETRY_BITS,d0
        cmp.w   #STYLE_FIELD,d3
        beq     .field
        move.b  (a0,d0.w),d0
        and.w   #$ff,d0
        bra     .rated
.field: add.w   d0,d0
        move.w  (a1,d0.w),d0
.rated: move.w  d0,(a3)+
        cmp.w   d4,d0
        ble     .next
        move.w  d0,d4
.next:  dbra    d1,.move
        movem.l (sp)+,a2-a3
        rts
